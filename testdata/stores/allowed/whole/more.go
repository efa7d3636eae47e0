package whole

import "example.com/stores/vec"

func Pricing(ix vec.SearchIndex, q string) []vec.Passage {
	return ix.Search("pricing", q) // exempt
}
