package plain

// The rule reports nothing by default.
type Retriever interface {
	Search(query string) []string
	SearchMaybe(tenantID *string, query string) []string
}
