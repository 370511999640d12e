package josephus

import (
	"corro/app/address"
	"corro/app/game"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/view"
)

func legendBeats(v *lesson.Visit) []lesson.Beat {
	v.Fill("others", cave.N()-1)
	return []lesson.Beat{
		v.Tell("notice", cavePicture(0)).With(func(scene *game.Scene) {
			scene.Controls = view.Link("a.button", address.Lesson("josephus", "four"), view.Text(v.Say("skip")))
		}),
		v.Tell("cave", cavePicture(cave.N())),
		v.Tell("companion", cavePicture(2)),
		v.Tell("emperor", timeline(2)),
		v.Tell("record", timeline(3)),
		v.Tell("puzzle", timeline(5)),
	}
}

// timeline lists the first few dates of the story.
func timeline(dates int) game.Drawing {
	return func() *view.Node {
		list := view.El("ol")
		for _, date := range []text.Phrase{
			words.Say("date.siege"), words.Say("date.emperor"), words.Say("date.book"), words.Say("date.cardano"), words.Say("date.euler"),
		}[:dates] {
			list.Add(view.Say("li", date))
		}
		return view.El("div.timeline", list)
	}
}
