package nimlesson

import (
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

func openBundles(visit *lesson.Visit) func() lesson.Scene {
	const pile int64 = 13
	values := []any{"n", pile, "split", piles.SaySplit(pile)}
	tying := widget.Proof{Conclusion: words.Say("bundles.done", values...)}
	loose := pile
	for _, size := range nim.Split(pile) {
		tying.Blanks = append(tying.Blanks, bundleLine(loose, size))
		loose -= size
	}
	tying.OnLine = func(int) {
		if tying.Solved() {
			visit.Solved()
		}
	}
	var only ui.Reveal
	return func() lesson.Scene {
		layout := figure.Rows()
		switch {
		case tying.Done() > 1 || only.Open:
			layout = figure.Split()
		case tying.Done() == 1:
			layout = figure.Bundles(tying.Blanks[0].Answer)
		}
		return showing(plain.At(pile), layout, tying.View(), words.Say("bundles.prose", values...), finding(&only, visit, "bundles", values))
	}
}

func bundleLine(loose, size int64) widget.Blank {
	return widget.Blank{
		Before: words.Say("bundles.line", "left", loose), Answer: size,
		Help: func(given int64) text.Phrase {
			key := "bundles.small"
			switch {
			case len(nim.Split(given)) != 1:
				key = "bundles.size"
			case given > loose:
				key = "bundles.large"
			}
			return words.Say(key, "given", given, "left", loose)
		},
	}
}

// evidence are safe positions. The last one refutes "two piles add up to the third".
var evidence = []nim.Position{smallest, plain.At(0, 5, 5), plain.At(2, 4, 6), plain.At(3, 5, 6)}

// evenButUnsafe refutes "the total is even".
var evenButUnsafe = plain.At(1, 1, 2)

func openPattern(visit *lesson.Visit) func() lesson.Scene {
	var (
		shown int
		rule  widget.Choice
	)
	rule.Judge = func(option int) ui.Reply {
		switch option {
		case 0:
			return ui.TryAgain(say("pattern.total.reply", evenButUnsafe))
		case 1:
			return visit.Right(words.Say("pattern.partners.reply"))
		}
		shown = len(evidence) - 1
		return ui.TryAgain(say("pattern.sum.reply", evidence[shown]))
	}
	return func() lesson.Scene {
		layout := figure.Split()
		if rule.Solved() {
			layout = figure.Binary()
		}
		// The table lets all four be compared at once, and without the program.
		rows := view.El("tbody")
		for i, p := range evidence {
			row := view.El("tr", view.El("th", tab(sayPosition(p), i, shown, func(i int) { shown = i })).Set("scope", "row"))
			for _, pile := range p.Piles {
				row.Add(view.Say("td", piles.SaySplit(pile)))
			}
			rows.Add(row)
		}
		scene := showing(evidence[shown], layout, view.El("table", rows), words.Say("pattern.prose"),
			rule.View(words.Say("pattern.ask"), sayEach("pattern.total", "pattern.partners", "pattern.sum")...),
			visit.Hints())
		scene.Stage.Class("board", true) // whose smaller figure leaves room for the table
		return scene
	}
}
