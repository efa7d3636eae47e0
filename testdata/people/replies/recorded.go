package replies

import (
	"net/http"
	"net/http/httptest"
	"sync"
)

var pages, ownPages sync.Map

// What a library's recorder holds is the response to one tenant.
func ByPath(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if page, ok := pages.Load(r.URL.Path); ok { // want `\(cachekey\)`
			w.Write(page.([]byte))
			return
		}
		recorder := httptest.NewRecorder()
		next.ServeHTTP(recorder, r)
		pages.Store(r.URL.Path, recorder.Body.Bytes())
		w.Write(recorder.Body.Bytes())
	})
}

// The key has the tenant that the response was for.
func ByTenantAndPath(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		tenantID := r.Context().Value(tenantKey{}).(string)
		if page, ok := ownPages.Load(tenantID + ":" + r.URL.Path); ok { // proved
			w.Write(page.([]byte))
			return
		}
		recorder := httptest.NewRecorder()
		next.ServeHTTP(recorder, r)
		ownPages.Store(tenantID+":"+r.URL.Path, recorder.Body.Bytes()) // proved
		w.Write(recorder.Body.Bytes())
	})
}
