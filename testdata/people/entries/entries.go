// Package entries keeps a tenant's data in memory that outlives the request.
package entries

import (
	"database/sql"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
)

type Server struct{ db *sql.DB }

type tenantKey struct{}

func tenantID(r *http.Request) string { return r.Context().Value(tenantKey{}).(string) }

type Board struct{ TenantID, Title string }

func (s *Server) load(r *http.Request) *Board {
	var board Board
	row := s.db.QueryRow("SELECT tenant_id, title FROM boards WHERE tenant_id = $1 AND title = $2", tenantID(r), r.FormValue("title")) // proved
	row.Scan(&board.TenantID, &board.Title)
	return &board
}

type entry struct {
	once  sync.Once
	board *Board
}

var (
	byTitle  = map[string]*entry{}
	byTenant = map[string]*entry{}

	syncByTitle, syncByTenant sync.Map
)

func (s *Server) FilledLater(w http.ResponseWriter, r *http.Request) {
	key := r.FormValue("title")
	e, ok := byTitle[key] // want `\(cachekey\)`
	if !ok {
		e = &entry{}
		byTitle[key] = e
		e.board = s.load(r)
	}
	w.Write([]byte(e.board.Title))
}

func (s *Server) FilledLaterByTenant(w http.ResponseWriter, r *http.Request) {
	key := tenantID(r) + ":" + r.FormValue("title")
	e, ok := byTenant[key] // proved
	if !ok {
		e = &entry{}
		byTenant[key] = e
		e.board = s.load(r) // proved
	}
	w.Write([]byte(e.board.Title))
}

func (s *Server) FilledOnce(w http.ResponseWriter, r *http.Request) {
	v, _ := syncByTitle.LoadOrStore(r.FormValue("title"), &entry{}) // want `\(cachekey\)`
	e := v.(*entry)
	e.once.Do(func() { e.board = s.load(r) })
	w.Write([]byte(e.board.Title))
}

func (s *Server) FilledOnceByTenant(w http.ResponseWriter, r *http.Request) {
	v, _ := syncByTenant.LoadOrStore(tenantID(r)+":"+r.FormValue("title"), &entry{}) // proved
	e := v.(*entry)
	e.once.Do(func() { e.board = s.load(r) })
	w.Write([]byte(e.board.Title))
}

var (
	lastID   atomic.Int64
	numbered = map[string]*Board{}
	named    = map[string]*Board{}
)

func (s *Server) KeepByCounter(w http.ResponseWriter, r *http.Request) {
	numbered[strconv.FormatInt(lastID.Add(1), 10)] = s.load(r) // proved
}

func (s *Server) KeepByName(w http.ResponseWriter, r *http.Request) {
	named[r.FormValue("name")] = s.load(r) // want `\(cachekey\)`
}

var tenantSnapshot, titleSnapshot atomic.Value

func (s *Server) CopyByTenant(w http.ResponseWriter, r *http.Request) {
	old, _ := tenantSnapshot.Load().(map[string]*Board)
	next := map[string]*Board{}
	for key, board := range old {
		next[key] = board
	}
	next[tenantID(r)] = s.load(r)
	tenantSnapshot.Store(next) // quiet
	w.Write([]byte(next[tenantID(r)].Title))
}

func (s *Server) CopyByTitle(w http.ResponseWriter, r *http.Request) {
	old, _ := titleSnapshot.Load().(map[string]*Board)
	next := map[string]*Board{}
	for key, board := range old {
		next[key] = board
	}
	next[r.FormValue("title")] = s.load(r)
	titleSnapshot.Store(next) // want `\(cachekey\)`
	w.Write([]byte(next[r.FormValue("title")].Title))
}

var current string

func (s *Server) TenantInPackage(w http.ResponseWriter, r *http.Request) {
	current = tenantID(r) // want `\(cachekey\)`
	s.db.Exec("DELETE FROM boards WHERE tenant_id = $1", current)
}

func (s *Server) TenantInLocal(w http.ResponseWriter, r *http.Request) {
	current := tenantID(r)                                        // quiet
	s.db.Exec("DELETE FROM boards WHERE tenant_id = $1", current) // proved
}
