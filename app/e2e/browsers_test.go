//go:build browsers

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"corro/app/game"
)

// WebDriver's codes for keys.
const arrowRight, controlKey, endKey, enterKey, tabKey = "\ue014", "\ue009", "\ue010", "\ue007", "\ue004"

// TestOtherBrowsers is run by "./build.sh browsers".
func TestOtherBrowsers(t *testing.T) {
	for _, engine := range []struct {
		name  string
		start func(*testing.T) transport
	}{{"firefox", startFirefox}, {"webkit", startWebKit}} {
		t.Run(engine.name, func(t *testing.T) {
			h := newHost(t)
			s := newSession(t, engine.start(t), h.root)
			s.followLesson("josephus")
			s.followLesson("wythoff")
			s.stepAndScrub()
			s.winGame()
			s.bringProblems()
			s.seatClass()
			if *shotsFolder != "" {
				s.photograph(engine.name)
			}

			s.waitFor(`document.querySelector("[data-offline=ready]")`)
			h.switchOff()
			s.visit("en/circle/?n=41&k=3&show=answer")
			s.waitForText(hook("survivor"), "31")
			s.waitFor(`document.documentElement.hasAttribute("data-shell")`)
			s.winGame()
			s.setAndSeeWork()
			s.visit("es/")
			s.waitFor(`document.querySelector(` + quote(hook("resume")) + `)`)
		})
	}
}

func (s *session) followLesson(name string) {
	steps := stepsOf("es/lessons/" + name + "/")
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
	s.visit("en/circle/")
	s.run(`addEventListener("transitionend", ({ target }) => window.travelled ||= target.matches(".hand"))`)
	s.click(hook("next"))
	s.waitForText(hook("last-out"), "2")
	s.waitFor("window.travelled")
	s.send(`[name="moment"]`, arrowRight)
	s.waitForText(hook("last-out"), "4")
	s.send(`[name="moment"]`, endKey)
	s.waitForText(hook("last-out"), "35")

	s.send(`[name="seat"]`, " 1e1 "+enterKey)
	s.waitFor(`location.search.includes("seat=10")`)
	s.send(`[name="n"]`, endKey+"0"+tabKey)
	s.waitFor(`location.search.includes("n=410")`)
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

// bringProblems tries the further rules against their published answers.
func (s *session) bringProblems() {
	s.visit("es/circle/?n=100&counts=1,2,3…&show=answer")
	s.waitForText(hook("survivor"), "31")
	s.visit("en/circle/?n=8&keep=1-4&show=answer")
	s.waitForText(hook("saving-count"), "30")
	for link, take := range map[string]string{"piles=40&take=la+mitad": "9", "race=100&take=1-10": "1", "piles=7,9&take=wythoff": "4"} {
		s.visit("es/play/?show=answer&" + link)
		s.waitFor(`document.querySelector(` + quote(hook("winning-move")+`[data-take="`+take+`"]`) + `)`)
	}
	s.visit("en/problems/one-or-four/")
	s.send(field("answer"), "809"+enterKey)
	s.waitFor(`document.body.textContent.includes("That’s right!")`)
	s.visit("en/code/?n=41&k=3")
	s.waitForText(hook("survivor"), "30") // counted from 0
}

func (s *session) seatClass() {
	s.visit("es/circle/?show=names")
	s.paste("names", "Apellidos;Nombre\nGarcía;Ana\nPérez;Luis\n")
	s.waitFor(`document.querySelectorAll("[data-test=name-row][aria-pressed=true]").length === 2`)
}

// setAndSeeWork goes from a teacher's link to a pupil's card, and on to the class's table.
func (s *session) setAndSeeWork() {
	s.visit("es/teach/set/?lesson=mix")
	s.run(`location.assign(document.getElementById("work-link").value)`)
	for range game.SetSize + 1 {
		s.waitFor(`document.querySelector("[data-app=ready] [data-test=skip]")`)
		s.run(`window.before = document.querySelector("main").textContent`)
		s.click(hook("skip"))
		s.waitFor(`document.querySelector("main").textContent !== before`)
	}
	s.run(`window.before = document.querySelector("[data-test=result-link]").href`)
	s.paste("pupil", "Ana")
	s.waitFor(`document.querySelector("[data-test=result-link]").href !== before`)
	link := command[string](s, execute, arguments{"script": `return document.querySelector("[data-test=result-link]").href`, "args": []any{}})

	s.visit("en/class/")
	s.paste("results", "Aquí va: <"+link+">.")
	s.waitFor(`document.querySelector("[data-test=pupil-row]").textContent.includes("Ana")`)
}

// paste goes through the clipboard, as the page may take a paste by itself.
func (s *session) paste(name, text string) {
	s.run(`document.body.append(Object.assign(document.createElement("textarea"), { id: "copied", value: ` + quote(text) + ` }))`)
	s.send("#copied", controlKey+"ac")
	s.run(`document.getElementById("copied").remove()`)
	s.send(field(name), controlKey+"v")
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
		"race":      "es/play/?race=100&take=1-10",
		"queen":     "es/play/?take=wythoff&show=answer",
		"rhyme":     "es/circle/?n=9&rhyme=pito+pito+gor-go-ri-to&at=1",
		"set":       "es/teach/set/",
		"code":      "en/code/",
		"worksheet": "es/worksheet/?lesson=mix&level=2&seed=7",
	} {
		s.visit(address)
		s.waitFor("document.getAnimations().length === 0")
		must(s.t, os.WriteFile(filepath.Join(folder, name+"-"+browserName+".png"), command[[]byte](s, screenshot, arguments{"full": false}), 0o644))
	}
}
