package quick

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"corro/app/pagetest"
	"corro/app/view"
)

func pictures(r *pagetest.Reader) int {
	return len(r.Find(func(n *view.Node) bool { return n.Tag == "svg" }))
}

func TestTheArticlesCasesAreToldInFivePictures(t *testing.T) {
	circle, matches := pagetest.Open(t, Routes[0], "quick/josephus/"), pagetest.Open(t, Routes[1], "quick/matches/")
	circle.Sees("That takes 9: seats 2, 4… 18", "41 = 2⁵ + 9", "2 · 9 + 1 = 19")
	matches.Sees("make it up to 7", "2 + 5 = 7", "37 = 5 · 7 + 2", "take 2. That leaves 35", "— 2 35 3 4 28 5 2 21 2 5 14 4 3 7 6 1 0")
	if pictures(circle) != 5 || pictures(matches) != 5 || len(circle.Hooks("stage")) != 7 {
		t.Errorf("%d and %d pictures, and %d stages", pictures(circle), pictures(matches), len(circle.Hooks("stage")))
	}
}

func TestEveryCircleNamesTheSeatThatCountingLeaves(t *testing.T) {
	r := pagetest.Open(t, Routes[0], "quick/josephus/")
	for n := 2; n <= 64; n++ {
		var queue []int
		for seat := range n {
			queue = append(queue, seat+1)
		}
		for len(queue) > 1 {
			queue = append(queue[2:], queue[0])
		}
		r.Enter("n", strconv.Itoa(n))
		r.Wait()
		r.Sees(fmt.Sprintf("Why does seat %d win among %d?", queue[0], n), fmt.Sprintf("is left: %d wins", queue[0]))
	}
}

func TestFollowingEveryPlanWinsAgainstEveryReply(t *testing.T) {
	opening, bundle := regexp.MustCompile(`tart, and take (?:all )?(\d+)|let your opponent start\. \d`), regexp.MustCompile(`The key is (\d+)`)
	for pile := 2; pile <= 100; pile += 1 + pile/15 {
		for limit := 2; limit <= 12; limit++ {
			said := pagetest.Open(t, Routes[1], fmt.Sprintf("quick/matches/?pile=%d&limit=%d", pile, limit)).Text()
			first, _ := strconv.Atoi(opening.FindStringSubmatch(said)[1])
			if first == pile && pile <= limit {
				continue
			}
			size, _ := strconv.Atoi(bundle.FindStringSubmatch(said)[1])
			// Finishing a bundle is legal after any move, and the bundles end at 0.
			if first > limit || size-1 > limit || size-limit < 1 || (pile-first)%size != 0 {
				t.Errorf("%d by %d: take %d, then bundles of %d", pile, limit, first, size)
			}
		}
	}
}

func TestARefusedNumberShowsNoAnswerAndLosesNothing(t *testing.T) {
	r := pagetest.Open(t, Routes[1], "quick/matches/?pile=20")
	r.Enter("limit", "13")
	if r.Hook("error") == "" || r.Hook("why") != "" || r.Screen.Query.String() != "pile=20&limit=6" {
		t.Errorf("at %s:\n%s", r.Screen.Query, r.Text())
	}
	r.Enter("limit", " 3 ")
	r.Sees("20 = 5 · 4")
	r.Wait()
	r.Sees("You leave 1 3 16")

	r = pagetest.Open(t, Routes[1], "quick/matches/?pile=x")
	r.Enter("pile", "37")
	r.Sees("37 = 5 · 7 + 2")
}

func labLink(r *pagetest.Reader) string {
	for _, link := range r.Find(func(n *view.Node) bool { return n.Attr("data-test") == "lab" }) {
		return link.Target.String()
	}
	return ""
}

func TestTheLabOpensWhatWasTypedOnTheSideThatWins(t *testing.T) {
	for _, c := range []struct {
		page        int
		query, want string
	}{
		{0, "n=20", "circle/?n=20&k=2&start=1&at=0"},
		{0, "n=100", "circle/?n=100&k=2&start=1&at=0"},
		{0, "n=1", "circle/?n=1&k=2&start=1&at=0"},
		{0, "n=0", ""},
		{0, "n=10^19", ""},
		{1, "pile=22&limit=2", "play/?piles=22&take=1-2&last=wins&first=me&against=perfect"},
		{1, "pile=21&limit=2", "play/?piles=21&take=1-2&last=wins&first=computer&against=perfect"},
		{1, "pile=1000&limit=99", "play/?piles=1000&take=1-99&last=wins&first=computer&against=perfect"},
		{1, "pile=10^18&limit=10^18", "play/?piles=1000000000000000000&take=1-1000000000000000000&last=wins&first=me&against=perfect"},
		{1, "pile=500&limit=x", ""},
	} {
		r := pagetest.Open(t, Routes[c.page], Routes[c.page].Paths[0]+"?"+c.query)
		if got := labLink(r); got != c.want {
			t.Errorf("%s leads to %q, want %q", c.query, got, c.want)
		}
		if offered := strings.Contains(r.Text(), "The lab does take"); offered != (c.want != "" && r.Hook("error") != "") {
			t.Errorf("%s says:\n%s", c.query, r.Text())
		}
	}
}
