package shared

import "example.com/sdk"

type Help struct{ vectors sdk.Vectors }

func (h *Help) Filtered(tenantID, text string) []string {
	return h.vectors.Near("articles", text, map[string]string{"tenant_id": tenantID}) // want `^search on articles is scoped by metadata only; use a namespace or collection for each tenant, or declare "isolation: filter"$`
}

func (h *Help) Tagged(tenantID, text string) {
	h.vectors.Embed("articles", text, map[string]string{"tenant_id": tenantID}) // want `^write on articles is scoped by metadata only; use a namespace or collection for each tenant, or declare "isolation: filter"$`
}

func (h *Help) Partitioned(tenantID, text string) []string {
	return h.vectors.Near("articles-"+tenantID, text, map[string]string{"tenant_id": tenantID})
}

// This one is the retrieval rule's.
func (h *Help) Unfiltered(tenantID, text string) []string {
	return h.vectors.Near("articles", text, nil)
}
