package allowed

import (
	"context"
	"sync"
)

type tenantKey struct{}

var drafts sync.Map

func keepDraft(tenantID, name string) {
	key := "draft:" + name
	if tenantID != "" {
		key += ":" + tenantID
	}
	//tenantvet:allow alltenants drafts of visitors are shared
	drafts.Store(key, "draft of "+tenantID)
}

// A caller that may pass an empty tenant keeps its suppression beside that of the key.
func KeepDraft(ctx context.Context, name string) {
	tenantID, _ := ctx.Value(tenantKey{}).(string)
	//tenantvet:allow alltenants visitors have no tenant
	keepDraft(tenantID, name) // quiet
}
