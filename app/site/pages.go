package site

import (
	"bytes"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"

	"corro/app/shell"
	"corro/app/text"
)

//go:embed templates words
var sources embed.FS

var (
	words     = text.Open(sources, "site")
	templates = template.Must(template.New("").Funcs(template.FuncMap{
		"languages": text.Languages,
		"join":      strings.Join,
		"say":       func(key string, language text.Language) string { return words.Say(key).Plain(language) },
		"paper":     func() string { return paper },
		"darkPaper": func() string { return darkPaper },
	}).ParseFS(sources, "templates/*.html"))
)

// page is what the templates see.
type page struct {
	shell.Document

	site *builder
	// Root leads from the page to the site's folder, and Address back again.
	Root, Address string
	Script        template.JS
	// Style is inlined. Where it is not the whole stylesheet, the boot script adds that.
	Style template.CSS
}

func (p page) Public() string           { return p.site.Public }
func (p page) Asset(name string) string { return p.site.assets[name] }
func (p page) Body() template.HTML      { return template.HTML(p.Document.Body) }

// Inlined returns an SVG asset as an address that works at any depth.
func (p page) Inlined(name string) template.URL {
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(p.site.files[p.Asset(name)]))
}

// Policy allows the page's own inline script and stylesheets, files of the same
// origin, and nothing else.
func (p page) Policy() template.HTMLAttr {
	return template.HTMLAttr(fmt.Sprintf(`content="default-src 'none';script-src 'self' 'wasm-unsafe-eval' '%s';`+
		`style-src '%s' '%s';img-src 'self' data:;connect-src 'self';worker-src 'self';manifest-src 'self';`+
		`base-uri 'none';form-action 'self'"`, digest([]byte(p.Script)), digest([]byte(p.Style)), digest([]byte(p.site.style))))
}

func (p page) render(name string) ([]byte, error) {
	var html bytes.Buffer
	err := templates.ExecuteTemplate(&html, name, p)
	return html.Bytes(), err
}

// newPage returns a page of no one language, with a script of web/js inlined.
func (b *builder) newPage(script string) (page, error) {
	code, err := b.bundle(script, constants{"SERVED_LANGUAGES": text.Served()})
	document := shell.Document{Language: text.Languages()[0], Title: "Corro", Description: inEveryLanguage("about")}
	return page{Document: document, site: b, Script: template.JS(code), Style: template.CSS(b.style)}, err
}

// failureClasses style the notice that a page shows if its boot script never arrives.
const failureClasses = `class="notice failure button primary"`

func (b *builder) addPages() error {
	p, err := b.newPage("early.js")
	if err != nil {
		return err
	}
	for _, p.Document = range shell.Documents() {
		p.Address = string(p.Language) + "/" + p.Path
		p.Root = strings.Repeat("../", strings.Count(p.Address, "/"))
		p.Style = template.CSS(styleFor(p.Document.Body+failureClasses, b.style))
		if b.files[p.Address+"index.html"], err = p.render("page.html"); err != nil {
			return err
		}
	}
	for name, kind := range map[string]string{"index.html": "entrance", "404.html": "missing"} {
		if p, err = b.newPage(kind + ".js"); err != nil {
			return err
		}
		if b.files[name], err = p.render(kind + ".html"); err != nil {
			return err
		}
	}
	return nil
}

// shellPage returns the empty page that the worker serves for every address,
// once it has filled in the two words in capitals.
func (b *builder) shellPage() ([]byte, error) {
	p, err := b.newPage("early.js")
	if err != nil {
		return nil, err
	}
	p.Language, p.Root = "LANGUAGE", "ROOT/"
	return p.render("shell.html")
}

func inEveryLanguage(key string) string {
	var versions []string
	for _, language := range text.Languages() {
		versions = append(versions, words.Say(key).Plain(language))
	}
	return strings.Join(versions, " ")
}
