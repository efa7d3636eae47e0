package parts

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
)

type Exports struct{ states sync.Map }

type Export struct{ ID, TenantID, State string }

func (e *Exports) Start(tenantID, name string) {
	export := &Export{ID: tenantID + "/" + name, TenantID: tenantID}
	e.states.Store("export:"+export.ID, export)
}

// An id may begin with its tenant, so comparing that piece may check the whole.
func (e *Exports) PieceCompared(w http.ResponseWriter, r *http.Request, tenantID string) {
	if id := r.PathValue("export_id"); strings.Split(id, "/")[0] == tenantID {
		export, _ := e.states.Load("export:" + id) // unknown `no proof`
		fmt.Fprint(w, export)
	}
}

func (e *Exports) OtherPieceCompared(w http.ResponseWriter, r *http.Request, tenantID string) {
	if strings.Split(r.FormValue("after"), "/")[0] == tenantID {
		export, _ := e.states.Load("export:" + r.PathValue("export_id")) // want `\(cachekey\)`
		fmt.Fprint(w, export)
	}
}

func ownerIn(id string) string {
	pieces := strings.Split(id, "/")
	if len(pieces) < 2 {
		return ""
	}
	return pieces[0]
}

// The piece is empty for an id that does not parse.
func (e *Exports) ParsedPieceCompared(w http.ResponseWriter, r *http.Request, tenantID string) {
	if id := r.PathValue("export_id"); ownerIn(id) == tenantID {
		export, _ := e.states.Load("export:" + id) // unknown `no proof`
		fmt.Fprint(w, export)
	}
}
