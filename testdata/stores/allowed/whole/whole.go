// Package whole serves the public site.
//
//tenantvet:allow retrieval everything here is public
package whole

import "example.com/stores/vec"

func Blog(ix vec.SearchIndex, q string) []vec.Passage {
	return ix.Search("blog", q) // exempt
}
