// Package faulty has suppressions that suppress nothing.
package faulty

import (
	"context"

	"example.com/stores/vec"
)

func NoReason(ix vec.SearchIndex, q string) []vec.Passage {
	//tenantvet:allow retrieval // want "\\(directive\\)"
	return ix.Search("tickets", q) // want "\\(retrieval\\)"
}

func UnknownRule(ix vec.SearchIndex, q string) []vec.Passage {
	//tenantvet:allow retreival tickets are public // want "\\(directive\\)"
	return ix.Search("tickets", q) // want "\\(retrieval\\)"
}

func OtherRule(ix vec.SearchIndex, q string) []vec.Passage {
	//tenantvet:allow cachekey tickets are public // want "\\(directive\\)"
	return ix.Search("tickets", q) // want "\\(retrieval\\)"
}

func Unused(ix vec.SearchIndex, tenantID, q string) []vec.Passage {
	//tenantvet:allow retrieval left from an older version // want "\\(directive\\)"
	return ix.Search(tenantID, q)
}

func NeededUnderStrict(r vec.Retriever) ([]vec.Passage, error) {
	//tenantvet:allow retrieval the demo tenant holds sample data
	return r.Retrieve(context.Background(), "globex", "hello") // exempt
}
