package e2e

import "fmt"

// onPaper measures the lightest and the heaviest discovery sheet, and a game between two named people.
func (r *bench) onPaper() {
	r.openSite("en/")
	for _, name := range []string{"matches", "josephus"} {
		for range 3 {
			r.visit("en/teach/" + name + "/")
			r.record(name+": the discovery sheet", "", r.timeClick(`a[href$="/sheet/"]`))
			r.record(name+": its key", "", r.timeClick(`a[href$="/sheet/key/"]`))
		}
	}
	for _, pile := range []int64{r.between(20, 40), r.hugeSize()} {
		r.visit(fmt.Sprint("en/play/?against=friend&piles=", pile))
		r.click(hook("names"))
		r.record("two people: name one", "", r.timeEnter("name-a", fmt.Sprint("Ana ", pile%10)))
		for range 5 {
			r.record("two people: a move", "", r.timeClick(takeOne))
		}
	}
}
