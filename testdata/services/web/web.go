// Package web writes responses.
package web

import (
	"encoding/json"
	"net/http"
)

// Send writes v, or err if there is one.
func Send(w http.ResponseWriter, v any, err error) {
	if err != nil {
		http.Error(w, "failed", http.StatusInternalServerError)
		return
	}
	_ = json.NewEncoder(w).Encode(v)
}

// Deny writes a refusal. It does not stop the handler.
func Deny(w http.ResponseWriter) { http.Error(w, "forbidden", http.StatusForbidden) }

// Abort stops the handler.
func Abort(w http.ResponseWriter) {
	Deny(w)
	panic(http.ErrAbortHandler)
}
