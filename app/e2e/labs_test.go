package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"corro/app/text"
)

// labLinks are positions at the defaults, the corners and the limits of both labs.
var labLinks = []string{
	"circle/?utm_source=newsletter",
	"circle/?n=41&k=2&start=1&at=9&seat=21",
	"circle/?n=1",
	"circle/?n=2&k=1&at=1&seat=2",
	"circle/?n=41&k=3&at=40&seat=31",
	"circle/?n=64&k=100&start=64&at=17",
	"circle/?n=65&k=7&start=9&at=30&seat=1",
	"circle/?n=1000000000000000000&at=999999999999999990&seat=123456789012345678",
	"circle/?n=1000000000000000000&k=100000&start=77&at=500000000000000000",
	"circle/?n=100000&counts=1,2,3...&out=7&at=99990&seat=5",
	"circle/?n=8&from=0&rhyme=pito+pito+gor-go-ri-to&at=2&seat=0&place=3",
	"circle/?n=13&counts=3,5&keep=1&order=3,8",
	"play/?utm_source=newsletter",
	"play/?piles=3,4,5&take=any&last=wins&first=me&against=perfect&moves=1:2,3:1",
	"play/?piles=17&take=1-3&last=loses",
	"play/?piles=0,0&take=any&last=loses",
	"play/?piles=5&take=6",
	"play/?piles=20,9&take=1,3,4&against=friend&moves=2:3",
	"play/?piles=1,2,3,4,5,6,7,8,9,10,11,12&take=any&against=learner",
	"play/?piles=1000000000000000000,999999999999999999&take=3,20,42,45",
	"play/?race=100&take=1-10&moves=1:3,1:9",
	"play/?piles=10000&take=primes&last=loses",
	"play/?piles=1000000000000000000&take=double",
	"play/?piles=7,9&take=wythoff&against=friend&moves=both:2",
}

func TestLabLinksAgreeWithTheSolversOffline(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, language text.Language) {
		home := string(language) + "/"
		tab := newHost(t).openOffline(home + "circle/?n=5&at=2&show=answer")
		tab.expectHook("stage", "[1] 2 3 4 5", "1 3 [5]", "[3] 5", "[3]")
		tab.visit(home + "play/?piles=3,4,5&take=any&show=answer")
		tab.expectHook("winning-move", "1:2")

		for _, link := range labLinks {
			for _, show := range []string{"", "answer", "never"} {
				tab.follow(strings.TrimSuffix(home+link+"&show="+show, "&show="))
				tab.checkAnswers()
				tab.expectHook("error")
				if !tab.shows(hook("figure")) || tab.shows(hook("why")) != (show == "answer") {
					t.Errorf("%s lacks its figure, or its explanation does not follow show", tab.address())
				}
				if show == "never" && tab.shows(".hint, .answer, .rule, "+hook("review")) {
					t.Errorf("%s offers a hint or an answer", tab.address())
				}
			}
		}
	})
}

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	numbers := [][2]string{
		{" 41 ", "41"}, {"1.000", "1000"}, {"10^6", "1000000"}, {"1,000", "1000"},
		{"2^10", "1024"}, {"1 000", "1000"}, {"1e6", "1000000"},
	}
	amounts := [][2]string{{"1, 3, 4", "1,3,4"}, {"1–6", "1-6"}, {"1;3;4", "1,3,4"}, {"1..6", "1-6"}, {"4 1 3", "1,3,4"}, {"1-6", "1-6"}}
	inEachLanguage(t, func(t *testing.T, language text.Language) {
		tab := newHost(t).openHeld(string(language) + "/circle/?n=5&show=answer")
		typeEach := func(name string, forms [][2]string) {
			for _, form := range forms {
				tab.enter(name, form[0])
				tab.expectPosition(name + "=" + form[1])
			}
		}
		typeEach("n", numbers)
		typeEach("k", numbers[:2])
		typeEach("start", numbers[3:5])
		typeEach("at", numbers[4:6])
		typeEach("seat", numbers[5:])
		tab.follow(string(language) + "/play/?show=answer")
		typeEach("piles", numbers)
		typeEach("take", amounts)
	})
}

func TestARefusalNamesFieldCauseAndLimitAndLosesNothing(t *testing.T) {
	t.Parallel()
	const circle, game = "n=41&k=3&at=9&seat=21", "piles=37&take=1-6&moves=1:2,1:3"
	tab := newHost(t).openHeld("en/")
	for _, c := range []struct{ path, position, name, typed, says string }{
		{"circle/", circle, "n", "1.5", "People (n)|not a whole number|from 1 to"},
		{"circle/", circle, "n", "1,00", "People (n)|not a whole number"},
		{"circle/", circle, "n", "-3", "People (n)|too small"},
		{"circle/", circle, "n", "0", "People (n)|too small|from 1"},
		{"circle/", circle, "k", "100001", "Count (k)|too large|100 000"},
		{"circle/", circle, "at", "41", "Exits so far|too large|40"},
		{"circle/", circle, "seat", "42", "Seat to follow|too large|41"},
		{"play/", game, "piles", "10^19", "Piles|too large"},
		{"play/", game, "piles", "many", "Piles|do not understand"},
		{"play/", game, "take", "2, 10001", "Amounts|too large"},
		{"play/", game, "take", "6-1", "Amounts|backwards"},
	} {
		// Each case gets a page of its own, with no refusal left from the last.
		tab.follow("en/" + c.path + "?" + c.position + "&case=" + c.typed)
		tab.enter(c.name, c.typed)
		tab.expectRefusal(strings.Split(c.says, "|")...)
		tab.expectPosition(c.position)
		tab.waitUntil("document.activeElement.value", c.typed)
		tab.enter(c.name, "5")
		tab.expectHook("error")
		tab.expectPosition(c.name + "=5")
	}
}

func TestTheCircleLabAppliesAFieldThatIsLeft(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("en/circle/")
	tab.run(`document.querySelector("[name=k]").select()`)
	tab.run(`document.querySelector("[name=k]").focus()`)
	tab.key("3")
	tab.tapOn(labelled("Show the answer"))
	tab.expectHook("survivor", "31")
	tab.enter("k", "many")
	tab.expectHook("survivor")
}

// A field that is used moves out of its fold while it has the focus.
func TestTheCircleLabFitsAPhoneAndTakesAFurtherRule(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("es/circle/")
	tab.resize(phone)
	for _, rule := range []string{"rhyme=pito+pito+gor-go-ri-to+dónde+vas+tú+tan+bonito", "out=3&counts=1,2...", "n=4&turns=1,4,2,3", "keep=1-4", "k=3"} {
		tab.follow("es/circle/?" + rule)
		tab.waitFor(`document.querySelector(".counting").getBoundingClientRect().bottom <= 640`)
	}
	const sliderShows = `document.querySelector("[name=moment]").checkVisibility()`
	tab.waitUntil(sliderShows, false)
	tab.tap(hook("more"))
	tab.waitUntil(sliderShows, true)
	tab.tapOn(labelled("Otras reglas"))
	tab.enter("counts", "1, 2, 3…")
	tab.expectPosition("counts=1,2,3...&k=")
	tab.waitFor(`document.activeElement.querySelector("[name=counts]").getBoundingClientRect().top >= 0`)
}

func TestARulesVerdictComesIntoSight(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("en/")
	tab.resize(phone)
	for _, lab := range []string{"en/play/", "en/circle/"} {
		tab.follow(lab)
		tab.tapOn(labelled("Spotted a pattern?"))
		tab.run(firstVisible(hook("test-rule")) + `.scrollIntoView({ block: "end", behavior: "instant" })`)
		tab.run(firstVisible(hook("test-rule")) + ".click()")
		tab.settle()
		tab.waitFor(firstVisible(hook("rule-verdict")) + `?.getBoundingClientRect().bottom <= 641`)
	}
}

func TestTheGameLabFitsAPhoneWithTwelvePiles(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("es/play/?piles=1,2,3,4,5,6,7,8,9,10,11,12&take=any&last=loses")
	tab.resize(phone)
	tab.waitFor(`document.querySelector(".scene-tools").getBoundingClientRect().bottom <= 640`)
}

func TestTheGamesSentenceTakesTwoLinesOfAPhoneAndKeepsItsStops(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, language text.Language) {
		tab := newHost(t).openHeld(string(language) + "/play/")
		tab.resize(phone)
		for _, game := range []string{"piles=37&take=double", "piles=1000&take=10-40", "piles=37,3", "piles=3,4,5&take=any", "race=100&take=double"} {
			tab.follow(string(language) + "/play/?last=loses&" + game)
			tab.waitFor(`document.querySelector(".sentence").offsetHeight < 100 &&
				[...document.querySelectorAll(".blank")].every((blank) => blank.getClientRects().length === 1)`)
		}
	})
}

func TestTheQueensGridFillsWhatAPhoneHasLeft(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("es/play/?take=wythoff")
	tab.resize(phone)
	tab.waitFor(`(() => {
		const [grid, piles, tools] = [".grid .squares", ".from", ".scene-tools"].map((part) => document.querySelector(part).getBoundingClientRect());
		return grid.width >= 200 && grid.right <= piles.left + 5 && tools.bottom <= 640;
	})()`)
}

func TestAFewPilesButtonsStandClearOfTheirFigure(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("es/play/")
	tab.resize(phone)
	for _, game := range []string{"piles=1,1,1&take=any", "piles=999,2&take=wythoff", "piles=9,10,14&take=squares"} {
		tab.follow("es/play/?" + game)
		tab.waitFor(`(() => {
			const [tray, piles, note] = [".tray", ".from > :last-child", ".tally"].map((part) => document.querySelector(part).getBoundingClientRect());
			return tray.width >= 240 && tray.right <= piles.left && piles.bottom <= note.top;
		})()`)
	}
}

func TestTheHalvingsMovePeopleRoundTheRing(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("en/circle/?show=answer")
	tab.prefer("prefers-reduced-motion", "no-preference")
	tab.tapOn(labelled("See it happen, step by step"))
	tab.tap(hook("story"))
	// Seat 19 is caught halfway to the top: a straight path would take it through the middle.
	tab.run(`{
		const seat = document.querySelector(".story .seats").children[18];
		const reach = () => { const m = new DOMMatrix(getComputedStyle(seat).transform); return [Math.hypot(m.e, m.f), m.b, m.f]; };
		const [before] = reach();
		new MutationObserver(() => {
			const [move] = seat.getAnimations();
			move.pause();
			move.currentTime = 270;
			const [radius, tilt, height] = reach();
			window.halfway = radius > 0.9 * before && Math.abs(tilt) < 0.01 && Math.abs(height) < before / 2;
		}).observe(seat, { attributeFilter: ["transform"] });
	}`)
	tab.tap(hook("story"))
	tab.waitUntil("window.halfway", true)
}

func TestTheAddressFollowsThePositionWithoutFillingHistory(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("en/")
	entries := eval[float64](tab, "history.length")
	tab.follow("en/circle/")
	tab.tap(hook("next"))
	tab.tap(hook("next"))
	tab.tap(hook("back"))
	tab.tap(`[data-pick="21"]`)
	tab.expectPosition("n=41&k=2&start=1&at=1&seat=21")
	tab.tapOn(labelled("Show the answer"))
	tab.expectHook("survivor", "19")
	// More changes in a row than a browser lets a page write to its history.
	tab.enter("n", "200")
	pupil{tab: tab}.set("moment", "150")
	tab.expectPosition("n=200&at=150&show=answer")

	tab.follow("en/play/?piles=3,4,5&take=any&against=friend")
	tab.tap(`[data-pick="1:2"]`)
	tab.tap(`[data-pick="3:1"]`)
	tab.expectPosition("piles=3,4,5&moves=1:2,3:1")
	tab.tapOn(labelled("Undo"))
	tab.expectPosition("moves=1:2,3:1&at=1")

	tab.waitUntil("history.length", entries+2)
	tab.travel(-1)
	tab.expectPosition("n=200&at=150")
	tab.travel(-1)
	tab.waitForPage("en/")
}

func TestAReviewedGameSurvivesAReload(t *testing.T) {
	t.Parallel()
	const moves = "moves=1:1,1:1,1:3,1:4,1:2,1:5"
	tab := newHost(t).openHeld("en/play/?piles=16&" + moves)
	tab.tap(hook("review") + " li button")
	tab.reload()
	tab.rest()
	tab.expectPosition(moves + "&at=1")
}

func TestTheGameLabAnswersForWhatItsFieldsSay(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("en/play/")
	typeIn := func(typed string) {
		tab.run(firstVisible(field("take")) + ".select()")
		tab.key(typed)
	}
	typeIn("1-3")
	tab.tapOn(labelled("Show the answer, and why"))
	tab.expectPosition("take=1-3&show=answer")
	typeIn("1-4")
	tab.waitUntil("getComputedStyle(document.querySelector(`"+hook("verdict")+"`)).visibility", "hidden")
	tab.key(kb.Tab)
	tab.expectPosition("take=1-4")
	tab.expectHook("winning-move", "1:2")
}

func TestNamesStayOnThePage(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	tab := h.openHeld("en/circle/?show=answer")
	tab.tap(`details:has([name=names]) > summary`)
	tab.enter("names", "Ana\rBruno\r<b>Zoraida</b>\rDídac\rEva")
	tab.tap(`form:has([name=names]) .primary`)
	tab.expectPosition("n=5")
	if said := tab.text(".results"); !strings.Contains(said, "<b>Zoraida</b>") {
		t.Errorf("the answer is %q, want the third name as it was typed", said)
	}
	tab.tap("a[hreflang=es]")
	tab.tap("#share")
	tab.tap(".share .tick")
	tab.tap(".share a.button")
	tab.expectPosition("n=5&view=projector")
	if ring := tab.text(".spokes"); !strings.Contains(ring, "Dídac") {
		t.Errorf("in Spanish and at the projector, the ring reads %q", ring)
	}
	tab.waitFor(`!document.querySelector("[name=names]")`)
	tab.tap(hook("edit-names"))
	tab.waitFor(`document.activeElement.value?.includes("Dídac")`)
	tab.tap("#share")
	kept := eval[string](tab, `JSON.stringify([location, document.title, document.cookie, history.state, localStorage, sessionStorage,
		link.value, [...document.links].map((a) => a.href)])`)
	if strings.Contains(kept, "Zoraida") {
		t.Errorf("a name has left the page: %s", kept)
	}
	tab.reload()
	if strings.Contains(eval[string](tab, `document.body.textContent + document.querySelector("[name=names]").value`), "Zoraida") {
		t.Error("a name outlives a reload")
	}
}

// recordPositions notes each position that is visible, on every frame and every change.
var recordPositions = `{
	window.painted = new Set();
	const note = () => { for (const e of ` + visible(hook("remaining")+","+hook("pile")) + `) painted.add(e.textContent); };
	new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
	(function everyFrame() { note(); requestAnimationFrame(everyFrame); })();
}`

func TestALinkWithAPositionNeverPaintsTheDefault(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.allowCaching(time.Hour)
	tab := h.newTab()
	tab.beforeEachPage(recordPositions)
	// The first comes from the host's prerendered page, the rest from the worker's shell.
	for _, link := range []string{"es/circle/?n=12", "en/play/?piles=12", "en/circle/?n=12"} {
		tab.visit(link)
		if painted := eval[[]string](tab, "[...painted]"); !slices.Equal(painted, []string{"12"}) {
			t.Errorf("%s showed %q", link, painted)
		}
		tab.waitForOffline("ready")
		h.switchOff()
	}
}

func TestALinkWithAnIllegalMoveShowsTheGameUpToIt(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("en/")
	for move, cause := range map[string]string{
		"1:2": "had only 1 left", "4:1": "only 3 piles", "2:4": "does not allow", "2:": "pile:amount", "<b>": "pile:amount",
	} {
		tab.follow("en/play/?piles=3,4,5&take=1-3&moves=1:2,3:1," + move + ",2:1")
		tab.expectRefusal("3rd move", cause)
		tab.expectHook("pile", "1", "4", "4")
		tab.tap(`[data-pick="2:1"]`)
		tab.expectHook("error")
		tab.expectPosition("moves=1:2,3:1,2:1")
	}
}
