package jobs

import "encoding/json"

type Outbox interface {
	Enqueue(kind string, payload []byte) error
}

type shelving struct{ TenantID, Folder string }

func Shelve(outbox Outbox, tenantID, folder string) error {
	payload, _ := json.Marshal(shelving{Folder: folder})
	return outbox.Enqueue("shelve", payload) // want "\\(handoff\\)"
}

func ShelveOwn(outbox Outbox, tenantID, folder string) error {
	payload, _ := json.Marshal(shelving{tenantID, folder})
	return outbox.Enqueue("shelve", payload)
}
