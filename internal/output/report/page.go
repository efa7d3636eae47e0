package report

import (
	"embed"
	"html/template"
	"io"
	"slices"
)

//go:embed page
var pageFiles embed.FS

// writePage writes an audit as one HTML file. All rows are in the markup, so the
// page is whole without scripts, which only filter.
func writePage(w io.Writer, a audit) error {
	page, err := template.ParseFS(pageFiles, "page/*")
	if err != nil {
		return err
	}
	return page.ExecuteTemplate(w, "audit.html", a)
}

// Stores returns the kinds of store that are accessed, for the page's filter.
func (a audit) Stores() []string {
	return distinct(each(a.Accesses, func(a jsonAccess) string { return a.Store }))
}

// Packages returns the packages that make accesses, for the page's filter.
func (a audit) Packages() []string {
	return distinct(each(a.Accesses, func(a jsonAccess) string { return a.Package }))
}

func distinct(names []string) []string {
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}
