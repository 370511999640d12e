package josephus

import (
	"corro/app/lesson"
	"corro/app/ui"
	"corro/app/view"
)

func openLegend(visit *lesson.Visit) func() lesson.Scene {
	var record ui.Reveal
	return func() lesson.Scene {
		return lesson.Scene{
			Prose: prose("legend"),
			Stage: ui.Stack(cavePicture().Hook("figure"), view.Text(words.Say("legend.timeline"))),
			Task: record.View(words.Say("legend.doubt"), view.Text(words.Say("legend.record"))).
				OnToggle(func(bool) { visit.Solved() }),
		}
	}
}
