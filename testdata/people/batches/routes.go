package batches

import (
	"context"
	"net/http"
)

func (s *Server) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var tenantID string
		if s.db.QueryRow("SELECT tenant_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&tenantID) == nil { // unknown `a secret`
			next(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
		}
	}
}

func (s *Server) Routes(mux *http.ServeMux) {
	mux.HandleFunc("/byValue", s.signIn(s.ByValue))
	mux.HandleFunc("/byValueReversed", s.signIn(s.ByValueReversed))
	mux.HandleFunc("/byPointer", s.signIn(s.ByPointer))
	mux.HandleFunc("/byPointerOfOtherID", s.signIn(s.ByPointerOfOtherID))
	mux.HandleFunc("/ownGroup", s.signIn(s.OwnGroup))
	mux.HandleFunc("/everyGroup", s.signIn(s.EveryGroup))
	mux.HandleFunc("/moveToChecked", s.signIn(s.MoveToChecked))
	mux.HandleFunc("/moveToUnchecked", s.signIn(s.MoveToUnchecked))
	mux.HandleFunc("/errorReplaced", s.signIn(s.ErrorReplaced))
	mux.HandleFunc("/errorCleared", s.signIn(s.ErrorCleared))
	mux.HandleFunc("/panics", s.signIn(s.Panics))
	mux.HandleFunc("/recovers", s.signIn(s.Recovers))
	mux.HandleFunc("/rejected", s.signIn(s.Rejected))
	mux.HandleFunc("/rejectedReversed", s.signIn(s.RejectedReversed))
	mux.HandleFunc("/rejectedReset", s.signIn(s.RejectedReset))
	mux.HandleFunc("/flag", s.signIn(s.Flag))
	mux.HandleFunc("/flagReset", s.signIn(s.FlagReset))
}
