// Package allowed suppresses findings on lines, statements and functions.
package allowed

import "example.com/stores/vec"

func Line(ix vec.SearchIndex, q string) []vec.Passage {
	a := ix.Search("manual", q)  //tenantvet:allow retrieval the manual is public
	b := ix.Search("tickets", q) // want "\\(retrieval\\)"
	return append(a, b...)
}

func Statement(ix vec.SearchIndex, qs []string) (out []vec.Passage) {
	//tenantvet:allow retrieval,memory the manual is public
	for _, q := range qs {
		out = append(out, ix.Search("manual", q)...) // exempt
	}
	return append(out, ix.Search("tickets", "open")...) // want "\\(retrieval\\)"
}

// Function searches the public manual.
//
//tenantvet:allow retrieval the manual is public
func Function(ix vec.SearchIndex, q string) []vec.Passage {
	return ix.Search("manual", q) // exempt
}

func Caller(ix vec.SearchIndex, tenantID, q string) []vec.Passage {
	return Function(ix, q) // quiet
}
