package class

import (
	"net/url"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"corro/app/pagetest"
	"corro/app/view"
)

func wrapped(link string, width int, joint string) string {
	var lines []string
	for line := range slices.Chunk([]byte(link), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, joint)
}

func TestALinkIsFoundHoweverItWasSent(t *testing.T) {
	fragment := sealed(did("Ana", "nim", "RWRRRRRW"))
	link := site + fragment
	forms := []string{
		link, fragment, "Hola profe:\n\n" + link + ".\n\nUn saludo", "<" + link + ">", "(" + link + "),", "[mi tarea](" + link + ")",
		`<a href="` + link + `">here</a>`, link + "Gracias", "aquí:" + link, link + "," + link, link + link, strings.Replace(link, "-", "–", 1),
		"http://192.168.1.4:8080/en/class/index.html?utm=1#" + fragment,
		"https://eur01.safelinks.example/?url=" + url.QueryEscape(link) + "&data=05%7C01&reserved=0",
		"https://out.example/?q=" + url.QueryEscape(url.QueryEscape(link)),
		"https://out.example/?q=" + strings.ReplaceAll(url.QueryEscape(link), "-", "%2D"),
		"https://urldefense.example/v2/url?u=https-3A__school.example_es_class_-23" + strings.ReplaceAll(fragment, "-", "-2D") + "&d=Dw",
		"https://urldefense.example/v3/__" + strings.ReplaceAll(link, "#", "*") + "__;Iw!!",
	}
	for width := 9; width < 80; width++ {
		for _, joint := range []string{"\n", "\r\n", " \n> > ", "=\r\n", "\u200b", "\n    ", "<wbr>", "<br>\r\n"} {
			forms = append(forms, "El lunes, Ana escribió:\n> "+wrapped(link, width, joint)+"\n> Adiós")
		}
	}
	for _, form := range forms {
		if in := readInbox(form); !slices.Equal(slices.Compact(in.fragments), []string{fragment}) || in.strays != nil {
			t.Errorf("%q gives %q and %v", form, in.fragments, in.strays)
		}
	}
}

func TestALinkThatGivesNoResultIsNamedWithWhoseItIs(t *testing.T) {
	fragment := sealed(did("Luis", "nim", "RRRRRRRR"))
	changed := []byte(fragment)
	changed[30], changed[31] = 'A', 'A'
	unknown := did("Luis", "nim", "R")
	unknown.Topic = "chess"
	for _, c := range []struct{ link, fault string }{
		{site + fragment[:len(fragment)-3], "Cut short"},
		{site + fragment[:20], "Cut short"},
		{site + "resu", "Cut short"},
		{strings.TrimSuffix(site, "#"), "Cut short"},
		{site + string(changed), "Changed on the way"},
		{site + strings.Replace(fragment, "result1", "result2", 1), "another version of Corro"},
		{site + sealed(unknown), "Does not fit"},
		{site + "progress1-0AAAAAAAAAA", "Not a result"},
		{"https://school.example/es/practice/?lesson=nim&level=1&seed=7", "The link to the work"},
		{"https://school.example/en/lessons/nim/?key=no", "The link to the work"},
		{"https://safelinks.example/?url=https%3A%2F%2Fdocs.example%2Fd%2F1&data=05", "Not a result’s link. https://docs.example/d/1"},
	} {
		for _, message := range []string{
			"De: Luis Gil <luis@school.example>\nAsunto: tarea\n\nAquí va:\nLINK\n\nUn saludo y hasta el lunes\n",
			"[12:03] Luis Gil: LINK\n", "LINK (Luis Gil)\n",
		} {
			r := pagetest.Open(t, Routes, "class/")
			paste(r, "Ana: "+links(did("Ana", "nim", "R"))+"\n"+strings.Replace(message, "LINK", c.link, 1)+links(did("Eva", "nim", "R")))
			r.Sees("2 new results. 1 message gave no result")
			if said := pagetest.Reopen(t, r.Stored, Routes, "class/").Hook("stray"); !strings.Contains(said, c.fault) || !strings.Contains(said, "Luis Gil") {
				t.Errorf("%s in %q is named %q", c.link, message, said)
			}
		}
	}
}

func pasteRich(r *pagetest.Reader, plain, markup string) {
	box := r.Find(func(n *view.Node) bool { return n.Tag == "textarea" })[0]
	*box.Field = plain
	r.Fire(box, "paste", view.Event{Markup: markup})
	r.Wait()
}

func TestALinkBehindWordsIsReadOnce(t *testing.T) {
	r, ana, luis := pagetest.Open(t, Routes, "class/"), links(did("Ana", "nim", "R")), links(did("Luis", "nim", "R"))
	pasteRich(r, "Mine Our school "+luis, `<a href="`+ana+`">Mine</a> <a href="https://school.example/">Our school</a> <a href="`+luis+`">`+luis+"</a>")
	expect(t, r, "outcome", "2 new results.")
}

func TestACutLinkIsKnownOnceItArrivesWhole(t *testing.T) {
	r, link := pagetest.Open(t, Routes, "class/"), links(did("Luis", "nim", "R"))
	paste(r, link[:len(site)+30])
	r.SeesNo("Luis")
	paste(r, link)
	r.Sees("The whole link is in the table: Luis")
	r.Press("forget-strays")
	count(t, r, "stray", 0)
}

func TestALinkBeingTypedIsNotTakenForACutOne(t *testing.T) {
	r, link := pagetest.Open(t, Routes, "class/"), links(did("Luis", "nim", "R"))
	for i := range link {
		r.Fill("results", link[:i+1])
	}
	r.Press("add")
	expect(t, r, "outcome", "1 new result.")
}

func FuzzInbox(f *testing.F) {
	ana := links(did("Ana", "nim", "RW"))
	for _, seed := range []string{"", ana, ana[:60], "From: x\nresu\nlt2-0 http://a/?u=http%zz", "result1-", "r", "http://"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, around string) {
		in := readInbox(around + "\n" + ana + "\n" + around)
		if !slices.Contains(in.fragments, ana[len(site):]) && !in.overflows() {
			t.Fatal("the text around a link hides it")
		}
		for i := range in.fragments {
			in.strays = append(in.strays, in.refused(i, nil))
		}
		for _, stray := range in.strays {
			if said := stray.Link + stray.Near; !utf8.ValidString(said) || utf8.RuneCountInString(said) > 400 {
				t.Fatalf("a stray is named %q", said)
			}
		}
	})
}
