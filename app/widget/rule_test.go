package widget_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/view"
	"corro/app/widget"
)

func circleRule(t *testing.T, k int64) *pagetest.Reader {
	t.Helper()
	return pagetest.Show(t, func(visit *page.Visit) func() *view.Node {
		tester := widget.NewCircleRule(visit)
		return func() *view.Node { return tester.View(k) }
	})
}

func ruleLink(reader *pagetest.Reader) string {
	return reader.Find(func(n *view.Node) bool { return n.Target != nil })[0].Target.String()
}

func TestCircleRulesAreRefutedOrProved(t *testing.T) {
	reader := circleRule(t, 2)
	reader.Press("Test my rule")
	reader.Sees("It fails with 3 people. Your rule says seat 1, but seat 3 stays.")
	if got := ruleLink(reader); got != "circle/?n=3&k=2&start=1&at=0&seat=1" {
		t.Errorf("the counterexample is at %s", got)
	}
	reader.Fill("rule-sizes", "power")
	reader.SeesNo("It fails")
	reader.Press("Test my rule")
	reader.Sees("always right", "comes back to seat 1")
	reader.Enter("rule-seat", "0")
	reader.Sees("“0” is too small")

	reader.Fill("rule-sizes", "all")
	reader.Enter("rule-stayer", "last-odd")
	reader.Sees("It fails with 4 people. Your rule says seat 3")
}

// The reader checks each verdict's sentences in every language.
func TestEveryVerdictIsAWholeSentence(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	var readers []*pagetest.Reader
	for _, k := range []int64{1, 2, 3, 100_000} {
		readers = append(readers, circleRule(t, k))
	}
	for i, reader := range readers {
		verdicts := 0
		for range 150 {
			if reader.Wander(random); reader.Hook("rule-verdict") != "" {
				verdicts++
			}
		}
		if verdicts == 0 {
			t.Error("no verdict from tester " + strconv.Itoa(i))
		}
	}
}
