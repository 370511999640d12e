//go:build browsers

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// TestOtherBrowsers is run by "./build.sh browsers".
func TestOtherBrowsers(t *testing.T) {
	for _, engine := range []struct {
		name  string
		start func(*testing.T) transport
	}{{"firefox", startFirefox}, {"webkit", startWebKit}} {
		t.Run(engine.name, func(t *testing.T) {
			h := newHost(t)
			s := newSession(t, engine.start(t), h.root)
			s.followLesson()
			s.stepAndScrub()
			s.winGame()
			if *shotsFolder != "" {
				s.photograph(engine.name)
			}

			s.waitFor(`document.querySelector("[data-offline=ready]")`)
			h.switchOff()
			s.visit("en/circle/?n=41&k=3&show=answer")
			s.waitForText(hook("survivor"), "31")
			s.waitFor(`document.documentElement.hasAttribute("data-shell")`)
			s.winGame()
			s.visit("es/")
			s.waitFor(`document.querySelector(` + quote(hook("resume")) + `)`)
		})
	}
}

func (s *session) followLesson() {
	steps := stepsOf("es/lessons/josephus/")
	s.visit(steps[0])
	for _, step := range steps[1:] {
		s.click("a[rel=next]")
		s.waitFor("document.title === " + quote(documentAt(step).Title) + ` && document.activeElement.matches("h1")`)
		for range strings.Count(documentAt(step).Body, `data-turn="forward"`) {
			s.run(`window.before = document.querySelector(".beat").id`)
			s.click("[data-turn=forward]")
			s.waitFor(`document.querySelector(".beat").id !== before`)
		}
	}
	s.run("history.back()")
	s.waitFor("document.title === " + quote(documentAt(steps[len(steps)-2]).Title))
}

func (s *session) stepAndScrub() {
	const arrowRight, end = "\ue014", "\ue010"
	s.visit("en/circle/")
	s.run(`addEventListener("transitionend", ({ target }) => window.travelled ||= target.matches(".hand"))`)
	s.click(hook("next"))
	s.waitForText(hook("last-out"), "2")
	s.waitFor("window.travelled")
	s.send(`[name="moment"]`, arrowRight)
	s.waitForText(hook("last-out"), "4")
	s.send(`[name="moment"]`, end)
	s.waitForText(hook("last-out"), "35")

	const enter = "\ue007"
	s.send(`[name="seat"]`, " 1e1 "+enter)
	s.waitFor(`location.search.includes("seat=10")`)
}

// winGame leaves a multiple of 7 each time, against the perfect computer.
func (s *session) winGame() {
	s.visit("en/play/?piles=16&show=answer")
	for range 3 {
		s.click(hook("winning-move") + ":not([aria-disabled])")
		s.waitFor(`document.querySelector("[data-test=pile]").textContent % 7 === 0`)
	}
	s.waitForText(hook("pile"), "0")
	s.waitFor(`document.querySelector(` + quote(hook("review")) + `)`)
}

// photograph saves pages that between them hold every kind of figure and control.
func (s *session) photograph(browserName string) {
	folder := *shotsFolder
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(source.Dir, folder)
	}
	must(s.t, os.MkdirAll(folder, 0o755))
	for name, address := range map[string]string{
		"home":      "es/",
		"lesson":    stepsOf("es/lessons/josephus/")[2],
		"strip":     stepsOf("es/lessons/matches/")[1],
		"circle":    "en/circle/?at=9&seat=21&show=answer",
		"vast":      "en/circle/?n=1000000&k=3&at=400000&show=answer",
		"bundles":   "en/play/?show=answer",
		"nim":       "en/play/?piles=3,4,5&take=any&show=answer",
		"worksheet": "es/worksheet/?lesson=mix&level=2&seed=7",
	} {
		s.visit(address)
		s.waitFor("document.getAnimations().length === 0")
		must(s.t, os.WriteFile(filepath.Join(folder, name+"-"+browserName+".png"), command[[]byte](s, screenshot, arguments{"full": false}), 0o644))
	}
}
