package unused

type Retriever interface {
	//tenantvet:allow signature only strict reports this
	Search(query string) []string
}

func Articles(r Retriever, query string) []string {
	//tenantvet:allow retrieval the articles are public
	return r.Search(query)
}

func Greet(tenantID string) string {
	//tenantvet:allow query there used to be one // want `^suppression of query suppresses nothing; remove it \(directive\)$`
	return "hello " + tenantID
}
