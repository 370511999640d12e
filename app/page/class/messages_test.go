package class

import (
	"strings"
	"testing"

	"corro/app/pagetest"
)

const task = "https://school.example/es/practice/?lesson=nim&level=1&seed=7"

// mailForms are replies to a teacher as mail programs copy them, each from NAME and with a BODY.
var mailForms = map[string]string{
	"marked": "De: NAME <NAME@x.example>\nAsunto: Re: tarea\n\nBODY\n\n-- \nIES Sol https://sol.example/\nhttps://social.example/sol\n\n" +
		"El lunes, Profe escribió:\n> Haced esto:\n> TASK\n>\n> https://sol.example/mates\n\n",
	"answered below":    "From: NAME <NAME@x.example>\nSubject: Re: work\n\nOn Monday, Profe wrote:\n> TASK\n\nBODY\n\nSent from Mail <https://mail.example/app>\n\n",
	"gmail":             "NAME <NAME@x.example>\n10:32 (hace 2 horas)\npara mí\n\nBODY\n\nEl lun, 4 ene a las 9:00, Profe (<p@x.example>)\nescribió:\nHaced esto: TASK\n\nhttps://sol.example/\n\n",
	"gmail, no address": "NAME\n10:32 AM\nto me\n\nBODY\n\nOn Monday, Profe wrote:\nTASK\n\n",
	"outlook": "De: NAME <NAME@x.example>\nEnviado: martes\nPara: Profe <p@x.example>\nAsunto: RE: tarea\n\nBODY\n\nObtener Outlook para iOS<https://aka.example/o0>\n" +
		"De: Profe <p@x.example>\nEnviado: lunes\nPara: NAME <NAME@x.example>\nAsunto: tarea\n\nTASK\n\n",
	"ruled":    "From: NAME\nSubject: RE: work\n\nBODY\n\n________________________________\nFrom: Profe\nTo: NAME\nSubject: work\n\nTASK\n\n",
	"original": "De: NAME\nAsunto: RE: tarea\n\nBODY\n\n-----Mensaje original-----\nDe: Profe\n\nTASK\n\n",
}

func mail(form, name, body string) string {
	return strings.NewReplacer("NAME", name, "BODY", body, "TASK", task).Replace(form)
}

func TestOnlyTheMailThatGaveNoResultIsNamed(t *testing.T) {
	ana, eva := links(did("Ana", "nim", "R")), links(did("Eva", "nim", "R"))
	for program, form := range mailForms {
		for body, fault := range map[string]string{
			task: "The link to the work", site: "Cut short", ana[:len(site)+20]: "Cut short", "No me sale": "No result’s link in this message",
			"https://files.example/1\n\nLuis\nhttps://sol.example/": "Not a result’s link. https://files.example/1",
		} {
			r := pagetest.Open(t, Routes, "class/")
			paste(r, mail(form, "Ana", "Aquí va:\n"+ana+"\n\nAna\nhttps://blog.example/ana")+mail(form, "Luis", body)+mail(form, "Eva", eva))
			said := pagetest.Reopen(t, r.Stored, Routes, "class/").Hooks("stray")
			if len(said) != 1 || !strings.Contains(said[0], fault) || !strings.Contains(said[0], "Luis") {
				t.Errorf("%s, with %q: %q", program, body, said)
			}
		}
	}
}

func TestTextWithNoHeadingsHidesNobody(t *testing.T) {
	fill := strings.NewReplacer("RESULT", links(did("Ana", "nim", "R")), "TASK", task, "OTHER", "https://files.example/1")
	for pasted, want := range map[string]string{
		"RESULT\n\n-- \nOTHER\n\nEl lunes, Profe escribió:\n> TASK\n\nRESULT\n\nEl lunes, Profe escribió:\n> TASK": "",
		"RESULT\nOn Monday, Profe wrote:\nTASK\n\nRESULT\nOn Monday, Profe wrote:\nTASK":                           "",
		"RESULT\n> TASK\n\nSoy Luis y no me sale\n\nEl lunes, Profe escribió:\n> TASK":                             "none",
		"Ana: RESULT\nLuis: OTHER":                           "foreign",
		"Ana\nRESULT\n--\nLuis\nOTHER":                       "foreign",
		"> Ana: RESULT\n> Luis: TASK":                        "task",
		"Ana escribió:\n> RESULT\n\nLuis escribió:\n> OTHER": "foreign",
		"Ana wrote:\nRESULT\n\nLuis wrote:\nTASK":            "task",
		"De: Ana\nRESULT\n\nLuis: TASK":                      "task",
		"De: Ana\nRESULT\n\nLuis: https://docs.example/d/1":  "foreign",
		"De: Ana\nRESULT\n4/1/27, 12:03 - Luis: OTHER":       "foreign",
		"De: Ana\nRESULT\n__________\nDe: Luis\nOTHER":       "foreign",
	} {
		strays := readInbox(fill.Replace(pasted)).strays
		if want == "" && strays != nil || want != "" && (len(strays) != 1 || strays[0].Fault != want || !strings.Contains(strays[0].Near, "Luis")) {
			t.Errorf("%q gives %v, want %q", pasted, strays, want)
		}
	}
}

func TestAResultBehindWordsAnswersItsOwnMail(t *testing.T) {
	form, r := mailForms["marked"], pagetest.Open(t, Routes, "class/")
	plain := mail(form, "Luis", "No tengo mi tarea") + mail(form, "Ana", "mi tarea") + mail(form, "Jon", "Hola")
	markup := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\n", "<br>").Replace(plain)
	markup = strings.Replace(markup, "<br>mi tarea", `<br><a href="`+links(did("Ana", "nim", "R"))+`"><b>mi tarea</b></a>`, 1)
	pasteRich(r, plain, "<div>"+markup)
	r.Sees("1 new result. 2 messages gave no result", "De: Luis", "De: Jon")
	r.SeesNo("De: Ana")
}

func TestALinkThatIsPassedOverIsStillNamedOnce(t *testing.T) {
	r := pagetest.Open(t, Routes, "class/")
	paste(r, mail(mailForms["marked"], "Ana", links(did("Ana", "nim", "R")))+mail(mailForms["marked"], "Eva", links(did("Eva", "nim", "R"))+"\nhttps://files.example/1"))
	for _, link := range []string{task, "https://social.example/sol", "https://files.example/1"} {
		if said := r.Hook("outcome"); strings.Count(said, link) != 1 {
			t.Errorf("%s should be named once in %q", link, said)
		}
	}
}
