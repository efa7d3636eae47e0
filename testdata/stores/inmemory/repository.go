package inmemory

import (
	"crypto/rand"
	"errors"
	"net/http"
	"slices"
	"sort"
	"strings"
)

type Doc struct{ ID, TenantID, Body, Folder string }

type DocRequest struct{ TenantID, ID string }

var errNoDoc = errors.New("no such document")

// DocRepo keeps its rows in a map, which is then a table and no cache.
type DocRepo struct{ docs map[string]Doc }

func (r *DocRepo) Get(req DocRequest) (Doc, error) {
	doc, ok := r.docs[req.ID] // proved
	if !ok || doc.TenantID != req.TenantID {
		return Doc{}, errNoDoc
	}
	return doc, nil
}

func (r *DocRepo) GetUnchecked(req DocRequest) (Doc, error) {
	if req.TenantID == "" {
		return Doc{}, errNoDoc
	}
	return r.docs[req.ID], nil // want "goes by ID alone although req.TenantID is available"
}

func (r *DocRepo) Remove(tenantID, id string) {
	if doc, ok := r.docs[id]; ok && doc.TenantID == tenantID {
		delete(r.docs, id) // proved
	}
}

func (r *DocRepo) RemoveUnchecked(tenantID, id string) {
	delete(r.docs, id) // want "delete on docs goes by id alone"
}

func (r *DocRepo) Create(tenantID, id string) error {
	if _, taken := r.docs[id]; taken { // unknown "unique"
		return errNoDoc
	}
	r.docs[id] = Doc{ID: id, TenantID: tenantID} // unknown "unique"
	return nil
}

func (r *DocRepo) All(tenantID string) (docs []Doc) {
	for _, doc := range r.docs { // proved
		if doc.TenantID == tenantID {
			docs = append(docs, doc)
		}
	}
	return docs
}

func (r *DocRepo) InFolder(tenantID, folder string) (docs []Doc) {
	for _, doc := range r.docs { // want "not restricted by tenant.*the loop's test"
		if doc.Folder == folder {
			docs = append(docs, doc)
		}
	}
	return docs
}

func (r *DocRepo) ByKey(tenantID string) (docs []Doc) {
	for key, doc := range r.docs { // unknown "unique"
		if strings.HasPrefix(key, tenantID+"/") {
			docs = append(docs, doc)
		}
	}
	return docs
}

type Match struct {
	Doc   *Doc
	Score int
}

// shelves has no telling name, but its methods serve several tenants.
type shelves struct{ docs map[string]*Doc }

func (s *shelves) Ranked(tenantID string, folders []string) (matches []*Match) {
	for _, doc := range s.docs { // proved
		if doc.TenantID != tenantID {
			continue
		}
		if !slices.Contains(folders, doc.Folder) {
			continue
		}
		matches = append(matches, &Match{Doc: doc})
	}
	sort.Slice(matches, func(i, j int) bool { return matches[i].Score > matches[j].Score })
	return matches
}

func (s *shelves) Open(tenantID, id string) *Doc {
	return s.docs[id] // want "goes by id alone"
}

func (s *shelves) Add(r *http.Request, tenantID string) {
	id := rand.Text()
	s.docs[id] = &Doc{ID: id, TenantID: r.FormValue("tenant")} // want "comes from the query string"
}
