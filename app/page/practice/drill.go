package practice

import (
	"cmp"

	"corro/app/address"
	"corro/app/course"
	"corro/app/game"
	"corro/app/page"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// drill is a run of exercises. The address holds all that chooses the current
// one, and whether it has counted, so a reload neither loses it nor counts it twice.
type drill struct {
	visit   *page.Visit
	run     address.Exercises
	refusal error

	attempt *attempt
	// news tells of a change of level, and passed whether it was upwards.
	news   text.Phrase
	passed bool
}

func newDrill(visit *page.Visit, run address.Exercises, refusal error) *drill {
	d := &drill{visit: visit, run: run, refusal: refusal}
	if run.Fixed {
		d.run.Level = cmp.Or(run.Level, 1)
	} else if run.Seed == 0 {
		// The first exercise is not in the address yet, so it must come from what a reload keeps.
		tried := int64(0)
		for _, skill := range visit.Progress.Record().Skills {
			tried += int64(uint16(skill.Tried))
		}
		d.run.Seed, d.run.Index = tried+1, tried%game.SetSize
	}
	d.run.Level = cmp.Or(d.run.Level, levelOf(d.skill()))
	d.deal()
	return d
}

func (d *drill) lesson() string { return course.LessonAt(d.run.Lesson, d.run.Index).Name }

func (d *drill) skill() progress.Skill { return d.visit.Progress.Record().Skills[d.lesson()] }

func (d *drill) deal() {
	d.attempt = &attempt{Exercise: course.Exercise(d.run.Lesson, d.run.Level, d.run.Seed, d.run.Index), visit: d.visit, count: d.count}
}

func (d *drill) save(change func(progress.Skill) progress.Skill) {
	lesson := d.lesson()
	d.visit.Progress.Update(func(r *progress.Record) { r.Skills[lesson] = change(r.Skills[lesson]) })
}

// count takes note of an exercise's first answer.
func (d *drill) count(right bool) {
	if d.run.Counted {
		return
	}
	d.run.Counted = true
	run, before := d.run, d.skill()
	d.save(func(skill progress.Skill) progress.Skill { return counted(skill, run.Level, run.Fixed, right) })
	after := d.skill()
	d.passed = after.Mastered > before.Mastered
	if d.passed {
		d.news = words.Say("news.passed", "n", run.Level)
	}
	if !run.Fixed && after.Level != run.Level {
		d.news = text.Join(" ", d.news, words.Say("news.level", "n", after.Level))
	}
}

func (d *drill) next() {
	// Skipping keeps a level that the link asked for.
	follow := !d.run.Fixed && (d.run.Counted || d.run.Lesson == address.Mix)
	d.run.Index++
	if follow {
		d.run.Level = levelOf(d.skill())
	}
	// Pupils drift apart, but only between sets, which keeps each set free of repeats.
	if !d.run.Fixed && d.run.Index%game.SetSize == 0 {
		d.reseed()
	}
	d.restart()
	d.visit.Focus("exercise")
}

func (d *drill) chooseLevel(level int) {
	if level == d.run.Level {
		return
	}
	d.save(func(skill progress.Skill) progress.Skill { return atLevel(skill, level) })
	d.run.Level = level
	d.reseed()
	d.restart()
}

func (d *drill) reseed() { d.run.Seed = 1 + d.visit.Random.Int64N(99_999) }

func (d *drill) restart() {
	d.run.Counted, d.refusal, d.news = false, nil, nil
	d.deal()
}

func (d *drill) screen() page.Screen {
	a, shared := d.attempt, d.run
	shared.Fixed, shared.Counted = true, false
	onward := words.Say("skip")
	if d.run.Counted {
		onward = words.Say("next")
	}
	// Each exercise gets new elements, so that no piece slides over from the last.
	key := shared.Query().String()
	return page.Screen{
		Title:       text.Join(" · ", words.Say("title"), course.Title(d.run.Lesson)),
		Description: words.Say("summary"),
		Query:       d.run.Query(),
		Shared:      shared.Query(),
		Body: view.El("article.spread.drill",
			view.El("div.lead", ui.Refusal(d.refusal), d.standing(),
				view.Say("h1", a.Title).Set("id", "exercise").Set("tabindex", "-1"), view.Say("p", a.Setting)),
			ui.Stage(a.stage().Key(key)),
			view.El("div.task",
				a.task().Key(key),
				ui.Status("div", view.If(d.news != nil, view.Say("p.reply", d.news).Class("passed", d.passed))),
				ui.Row(a.hintTool(), a.againButton(),
					ui.Button(onward, d.next).Class("primary", a.solved || a.told()).Class("quiet", !d.run.Counted).
						Hook("next").Clicker(view.Forward)),
				d.choices())),
	}
}

// standing says where the pupil is, and how near to passing the level.
func (d *drill) standing() *view.Node {
	skill, streak := d.skill(), 0
	if levelOf(skill) == d.run.Level {
		streak = min(max(skill.Streak, 0), passingStreak)
	}
	status := words.Say("streak", "n", streak, "of", passingStreak)
	if skill.Mastered >= d.run.Level && streak == 0 {
		status, streak = words.Say("streak.passed"), passingStreak
	}
	var number text.Phrase
	if d.run.Fixed {
		number = words.Say("number", "n", d.run.Index+1)
	}
	return view.El("p.note.standing",
		view.Say("span", text.Join(" · ", course.Title(d.lesson()), game.LevelName(d.run.Level), number)),
		bar(streak, passingStreak), view.Say("span", status)).Hook("standing")
}

func (d *drill) choices() *view.Node {
	levels := ui.Group(words.Say("level"))
	for level := 1; level <= progress.Levels; level++ {
		levels.Add(ui.Toggle(text.Number(level), level == d.run.Level, func() { d.chooseLevel(level) }).
			Label(game.LevelName(level)))
	}
	link := func(key string, to address.Address) *view.Node { return view.Link("a", to, view.Text(words.Say(key))) }
	return view.El("div.ending.stack", view.If(!d.run.Fixed, levels), view.El("div.row.links",
		// A lab would give the answer to an exercise that has yet to count.
		view.If(d.run.Counted, link("lab", d.attempt.Lab)),
		link("lesson", address.Lesson(d.lesson(), "")),
		link("paper", address.Worksheet(d.run.Lesson, d.run.Level, d.run.Seed)),
		link("others", address.Practice(""))))
}
