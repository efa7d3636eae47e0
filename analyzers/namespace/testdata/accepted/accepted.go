package accepted

import "example.com/sdk"

type Help struct{ vectors sdk.Vectors }

func (h *Help) Filtered(tenantID, text string) []string {
	return h.vectors.Near("articles", text, map[string]string{"tenant_id": tenantID})
}
