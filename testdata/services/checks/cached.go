package checks

import "net/http"

var bodyCache, checkedBodyCache = map[string]string{}, map[string]string{}

// A hit skips the guard that the load is behind.
func (a *API) GuardedOnMiss(r *http.Request, tenantID string) (body string) {
	id := r.PathValue("id")
	if hit, ok := bodyCache[id]; ok { // want `\(cachekey\)`
		return hit
	}
	if a.ownsTask(tenantID, id) != nil {
		return ""
	}
	a.repo.DB.QueryRow(`SELECT body FROM comments WHERE task_id = $1`, id).Scan(&body)
	bodyCache[id] = body
	return body
}

// A guard before the look-up covers hits too.
func (a *API) GuardedFirst(r *http.Request, tenantID string) (body string) {
	id := r.PathValue("id")
	if a.ownsTask(tenantID, id) != nil {
		return ""
	}
	if hit, ok := checkedBodyCache[id]; ok { // proved
		return hit
	}
	a.repo.DB.QueryRow(`SELECT body FROM comments WHERE task_id = $1`, id).Scan(&body)
	checkedBodyCache[id] = body
	return body
}
