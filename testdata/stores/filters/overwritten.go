package filters

import (
	"crypto/subtle"
	"encoding/json"
	"fmt"
	"net/http"
)

type ManualIndex interface {
	Add(text string, metadata map[string]string) error
	AddPages(pages []ManualPage) error
	Search(question string, filter map[string]string) ([]string, error)
}

type ManualPage struct {
	Text     string
	Metadata map[string]int
}

func layered(layers ...map[string]string) map[string]string {
	all := map[string]string{}
	for _, layer := range layers {
		for key, value := range layer {
			all[key] = value
		}
	}
	return all
}

func AddLabelled(index ManualIndex, tenantID string, labels map[string]string) {
	index.Add("text", layered(map[string]string{"tenant_id": tenantID}, labels)) // want "overwrite tenant"
	index.Add("text", layered(labels, map[string]string{"tenant_id": tenantID})) // proved
}

func AddNumbered(index ManualIndex, tenantID string, texts []string) error {
	var pages []ManualPage
	for n, text := range texts {
		pages = append(pages, ManualPage{text, map[string]int{"page": n}})
	}
	return index.AddPages(pages) // want "does not set tenant"
}

func SearchByParameters(index ManualIndex, tenantID string, r *http.Request) {
	filter := map[string]string{"tenant_id": tenantID}
	for key, values := range r.URL.Query() {
		filter[key] = values[0]
	}
	index.Search("question", filter) // want "can undo tenant"
}

func SearchByBody(index ManualIndex, tenantID string, r *http.Request) {
	var body struct{ Filter map[string]string }
	json.NewDecoder(r.Body).Decode(&body)
	if body.Filter == nil {
		body.Filter = map[string]string{"tenant_id": tenantID}
	}
	index.Search("question", body.Filter) // want "can undo tenant"
}

func SearchesByAllButTenant(index ManualIndex, r *http.Request, tenantID string) {
	filter := map[string]string{"tenant_id": tenantID}
	for key, values := range r.URL.Query() {
		if key != "tenant_id" {
			filter[key] = values[0]
		}
	}
	index.Search("text", filter) // unknown "unknown origin"
}

func SearchesAgainWithout(index ManualIndex, tenantID string) {
	filter := map[string]string{"tenant_id": tenantID}
	clear(filter)
	index.Search("text", filter) // want `\(retrieval\)`
}

func SearchesAmongOwn(index ManualIndex, r *http.Request, tenantID string) {
	if asked := r.FormValue("tenant"); subtle.ConstantTimeCompare([]byte(asked), []byte(tenantID)) == 1 {
		index.Search("text", map[string]string{"tenant_id": asked}) // proved
	}
}

type ExpressionIndex interface {
	Search(question, filter string) ([]string, error)
}

func AppendsClientsCondition(index ExpressionIndex, r *http.Request, tenantID string) {
	index.Search("text", fmt.Sprintf("tenant_id == %q && %s", tenantID, r.FormValue("where"))) // want `\(untrusted\)`
}
