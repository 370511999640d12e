package site

import (
	"encoding/xml"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// ParsePublic reads the address at which the site will be published, and gives
// it its last slash. An empty one stays empty.
func ParsePublic(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return "", nil
	}
	address, err := url.Parse(typed)
	if err != nil || address.Scheme != "https" && address.Scheme != "http" || address.Hostname() == "" {
		return "", fmt.Errorf("the public address %q must be whole, like https://example.org/corro/", typed)
	}
	if address.User != nil || strings.ContainsAny(typed, "?#") {
		return "", fmt.Errorf("the public address %q must name only the site's folder: no user, query or fragment", typed)
	}
	return strings.TrimRight(strings.TrimSuffix(address.String(), "/index.html"), "/") + "/", nil
}

// addSitemap lists the pages for search engines, which take only whole addresses.
func (b *builder) addSitemap() error {
	if b.Public == "" {
		return nil
	}
	type entry struct {
		Address string `xml:"loc"`
	}
	var sitemap struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Pages   []entry  `xml:"url"`
	}
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		if address, isPage := strings.CutSuffix(name, "index.html"); isPage {
			sitemap.Pages = append(sitemap.Pages, entry{b.Public + address})
		}
	}
	content, err := xml.MarshalIndent(sitemap, "", " ")
	b.files["sitemap.xml"] = append([]byte(xml.Header), content...)
	return err
}
