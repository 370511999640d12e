package e2e

import (
	"corro/app/address"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// interruption leaves the page and ends on it again.
type interruption struct {
	name string
	do   func(*tab)
	// restarts is set when only the address and the saved progress survive it.
	restarts bool
}

var interruptions = []interruption{
	{name: "Back and Forward", do: func(b *tab) { b.travel(-1); b.expectRest(); b.travel(1) }},
	{name: "a link and Back", do: func(b *tab) { b.tap("header > a"); b.expectRest(); b.travel(-1) }},
	{name: "a change of language", do: func(b *tab) { b.tap("header a[hreflang]") }},
	{name: "a change of language and Back", do: func(b *tab) { b.tap("header a[hreflang]"); b.travel(-1) }},
	{name: "a reload", do: func(b *tab) { b.reload(); b.settle() }, restarts: true},
}

func (b *tab) expectRest() {
	b.t.Helper()
	if b.pending() {
		b.t.Errorf("at %s, something is still waiting to happen", b.address())
	}
}

// eachInterruption runs a test for each, on a page opened afresh from the home page.
func eachInterruption(t *testing.T, address string, test func(*tab, interruption)) {
	t.Parallel()
	tab := newHost(t).openHeld("es/")
	for i, interrupt := range interruptions {
		tab.subtest(interrupt.name, func(*testing.T) {
			tab.follow("es/")
			tab.follow(address + "&visit=" + quote(i))
			test(tab, interrupt)
		})
	}
}

func TestAGameInTheLabSurvivesInterruptions(t *testing.T) {
	eachInterruption(t, "es/play/?piles=37", func(tab *tab, interrupt interruption) {
		tab.tap(`[data-pick="1:1"]`)
		interrupt.do(tab)
		tab.expectPosition("moves=1:1")
		// The pending move is made once: the only one that leaves 35.
		tab.rest()
		tab.expectPosition("moves=1:1,1:1")
		interrupt.do(tab)
		tab.expectRest()
		tab.tap(`[data-pick="1:3"]`)
		tab.rest()
		tab.expectPosition("moves=1:1,1:1,1:3,1:4")
	})
}

func TestAGameInALessonSurvivesInterruptions(t *testing.T) {
	eachInterruption(t, "es/lessons/matches/?from=class", func(tab *tab, interrupt interruption) {
		tab.tap("#more")
		tab.tap(hook("afresh"))
		tab.reach(`[data-pick="1:1"]`).tap(`[data-pick="1:1"]`)
		interrupt.do(tab)
		tab.expectHook("pile", "36")
		tab.rest()
		interrupt.do(tab)
		tab.expectHook("pile", "35")
	})
}

func TestAPlayingRingSurvivesInterruptions(t *testing.T) {
	eachInterruption(t, "es/circle/?n=12", func(tab *tab, interrupt interruption) {
		tab.prefer("prefers-reduced-motion", "no-preference")
		tab.tap(hook("play"))
		tab.tick()
		tab.tick()
		interrupt.do(tab)
		tab.expectPosition("n=12&at=2")
		if interrupt.restarts {
			tab.tap(hook("play"))
		}
		tab.tick()
		tab.expectPosition("at=3")
		tab.tap(hook("pause"))
		tab.expectRest()
	})
}

func TestAPendingMoveNeverLandsInAnotherGame(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("en/play/")
	for _, leave := range []func(){
		func() { tab.tapOn(labelled("Undo")) },
		func() { tab.tapOn(labelled("Restart")) },
		func() { tab.enter("piles", "20") },
	} {
		before := tab.texts(hook("pile"))
		tab.tap(`[data-pick="1:1"]`)
		leave()
		tab.rest()
		if game, _ := address.ReadGame(address.Parse(tab.address()).Query); game.Game.Played() > 0 {
			t.Errorf("from %s, the game has gone on to %s", before, tab.address())
		}
		tab.checkAnswers()
	}
}

// doubleClick clicks twice on one spot, with time between for the page to change under the mouse.
func (b *tab) doubleClick(selector string) {
	b.t.Helper()
	x, y := b.aim(selector)
	for count := 1; count <= 2; count++ {
		b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(count)))
		b.settle()
	}
}

// hold presses a key, and lets it repeat so many times before letting go.
func (b *tab) hold(key string, repeats int) {
	b.t.Helper()
	events := kb.Encode([]rune(key)[0])
	down, up := events[0], events[len(events)-1]
	// The text goes with the key, as from a real keyboard, so that the page can stop both.
	down.Text = events[1].Text
	for i := range 1 + repeats {
		down.AutoRepeat = new(i > 0)
		call(b, input.DispatchKeyEvent, *down)
		b.settle()
	}
	call(b, input.DispatchKeyEvent, *up)
}

func TestADoubleClickDoesNoHarm(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("en/play/")
	tab.doubleClick(`button[data-pick="1:1"]`)
	tab.rest()
	tab.expectPosition("moves=1:1,1:1")

	// Between friends, the second click would be the other's move.
	tab.follow("en/play/?against=friend")
	tab.doubleClick(`button[data-pick="1:2"]`)
	tab.expectPosition("moves=1:2")

	// Quick clicks on the ring's buttons all count, up to its end.
	tab.follow("en/circle/?n=4")
	tab.doubleClick(hook("next"))
	tab.expectPosition("at=2")
	tab.doubleClick(hook("next"))
	tab.expectPosition("at=3")

	tab.follow("en/lessons/josephus/")
	tab.doubleClick("header a[hreflang]")
	tab.waitForPage("es/lessons/josephus/")

	tab.follow("en/lessons/josephus/why/")
	tab.doubleClick("[data-turn=forward]")
	if tab.beat() != tab.beatsOf("en/lessons/josephus/why/")[1] {
		t.Errorf("a double click skips a beat, to %s", tab.beat())
	}
	tab.follow("en/")
	tab.doubleClick(hook("new-pupil"))
	if len(tab.record().Steps) == 0 {
		t.Error("a double click forgot the progress without asking")
	}
}

func TestAHeldKeyDoesNoHarm(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("en/circle/?n=9")
	holdEnterOn := func(selector string) {
		tab.run(firstVisible(selector) + ".focus()")
		tab.hold(kb.Enter, 12)
		tab.waitFor(focusKept)
	}
	holdEnterOn(hook("next"))
	tab.expectPosition("at=8")

	for _, against := range []string{"perfect", "friend"} {
		tab.follow("en/play/?against=" + against)
		holdEnterOn(`button[data-pick="1:2"]`)
		tab.expectPosition("moves=1:2")
	}

	tab.follow("en/lessons/josephus/")
	holdEnterOn(nextStep)
	tab.waitForPage(stepsOf("en/lessons/josephus/")[1])
}

func TestNoTimerFiresOnAnIdlePage(t *testing.T) {
	t.Parallel()
	tab := newHost(t).newHeldTab()
	tab.beforeEachPage(`for (const name of ["setInterval", "requestAnimationFrame", "requestIdleCallback"]) {
		const start = window[name];
		window[name] = (act, ...rest) => start((...what) => { clock.fired++; act(...what); }, ...rest);
	}`)
	tab.visit("en/")
	tab.waitForOffline("ready")
	for _, document := range documents {
		if document.Language == "en" {
			tab.follow(addressOf(document))
			tab.expectRest()
		}
	}
	tab.follow("en/circle/?n=12&seat=2&show=answer")
	tab.tap(hook("play"))
	tab.rest()
	// The one wait for time in these tests: a busy machine can only make it stricter.
	if fired := eval[int](tab, "clock.firedWithin(10_000)"); fired > 0 {
		t.Errorf("%d timers fired in ten idle seconds", fired)
	}
}
