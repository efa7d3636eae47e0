package plain

import "example.com/sdk"

type Help struct{ vectors sdk.Vectors }

func (h *Help) Anyones(text string) []string {
	return h.vectors.Near("articles", text, nil) // want `^search on articles is not restricted by tenant; add it to the filter$`
}

func (h *Help) InTextOnly(tenantID, text string) []string {
	return h.vectors.Near("articles", tenantID+" "+text, nil) // want `^search on articles is not restricted by tenant although tenantID is available; add it to the filter$`
}

func (h *Help) Filtered(tenantID, text string) []string {
	return h.vectors.Near("articles", text, map[string]string{"tenant_id": tenantID})
}

func (h *Help) Partitioned(tenantID, text string) []string {
	return h.vectors.Near("articles-"+tenantID, text, nil)
}

func (h *Help) OneBranch(tenantID, text string, narrow bool) []string {
	where := map[string]string{"lang": "en"}
	if narrow {
		where["tenant_id"] = tenantID
	}
	return h.vectors.Near("articles", text, where) // want `^search on articles has tenant in only some of its alternatives; make it restrict every one$`
}

func (h *Help) DropDrafts() {
	h.vectors.Drop("articles", map[string]string{"status": "draft"}) // want `^delete on articles is not restricted by tenant; add it to the filter$`
}

func (h *Help) Untagged(tenantID, text string) {
	h.vectors.Embed("articles", text, map[string]string{"lang": "en"}) // want `^write on articles does not set tenant although tenantID is available; store it with the data$`
}

func (h *Help) TagFirst(tenantID, text string, labels map[string]string) {
	metadata := map[string]string{"tenant_id": tenantID}
	for name, value := range labels {
		metadata[name] = value
	}
	h.vectors.Embed("articles", text, metadata) // want `^write on articles lets labels overwrite tenant; set it after merging$`
}

func (h *Help) TagLast(tenantID, text string, labels map[string]string) {
	metadata := map[string]string{}
	for name, value := range labels {
		metadata[name] = value
	}
	metadata["tenant_id"] = tenantID
	h.vectors.Embed("articles", text, metadata)
}

// Only strict reports it.
func (h *Help) ByID(id string) string {
	return h.vectors.Point("articles", id)
}
