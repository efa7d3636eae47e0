package report

import (
	"embed"
	"html/template"
	"io"
	"slices"
	"strings"
)

//go:embed page
var pageFiles embed.FS

// A page is an audit with what only people need.
type page struct {
	audit
	Project string
	Rows    []row
	// The rest are the choices of the filters.
	Stores, Packages, Entries []string
}

type row struct {
	jsonAccess
	Source string
	// EntryKeys holds the indexes of its entries in the page's.
	EntryKeys []int
}

// writePage writes an audit as one HTML file. All rows are in the markup, so the
// page is whole without scripts, which only filter.
func (r *Report) writePage(w io.Writer) error {
	templates, err := template.ParseFS(pageFiles, "page/*")
	if err != nil {
		return err
	}
	p := page{audit: r.audit(), Project: strings.Join(r.Modules, ", ")}
	for _, a := range p.Accesses {
		p.Stores, p.Packages = append(p.Stores, a.Store), append(p.Packages, a.Package)
		p.Entries = append(p.Entries, each(a.Entries, func(e jsonEntry) string { return e.Name })...)
	}
	p.Stores, p.Packages, p.Entries = distinct(p.Stores), distinct(p.Packages), distinct(p.Entries)
	sources := sources{}
	for i, a := range p.Accesses {
		line, _ := sources.line(r.Accesses[i].Pos)
		split := min(max(a.Column-1, 0), len(line))
		before, marked, after := excerpt(line[:split], line[split:], "")
		p.Rows = append(p.Rows, row{a, before + marked + after, each(a.Entries, func(e jsonEntry) int {
			key, _ := slices.BinarySearch(p.Entries, e.Name)
			return key
		})})
	}
	return templates.ExecuteTemplate(w, "audit.html", p)
}

func distinct(names []string) []string {
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}
