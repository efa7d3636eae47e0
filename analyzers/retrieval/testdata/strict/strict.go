package strict

import "example.com/sdk"

type Help struct {
	vectors sdk.Vectors
	where   func() map[string]string
}

func (h *Help) ByID(id string) string {
	return h.vectors.Point("articles", id) // want `^read on articles selects by id, whose owner is not proved; add tenant to the filter or allow it with a reason$`
}

func (h *Help) OwnByID(tenantID, id string) string {
	return h.vectors.Point("articles-"+tenantID, id)
}

func (h *Help) InFolder(folderID, text string) []string {
	return h.vectors.Near("articles", text, map[string]string{"folder_id": folderID}) // want `^search on articles selects by folderID, whose owner is not proved; add tenant to the filter or allow it with a reason$`
}

func (h *Help) Unreadable(text string) []string {
	return h.vectors.Near("articles", text, h.where()) // want `^search on articles is not proved to be restricted by tenant; add it to the filter or allow it with a reason$`
}
