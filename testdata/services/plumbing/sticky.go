package plumbing

import "net/http"

type statusError struct{ status int }

func (*statusError) Error() string { return "failed" }

func fail(status int) *statusError { return &statusError{status} }

// An exchange fails by keeping an error.
type exchange struct {
	tenantID, taskID string
	err              *statusError
}

func (x *exchange) requireOwnTask() {
	if x.err != nil {
		return
	}
	var owns bool
	if err := db.QueryRow("SELECT EXISTS (SELECT 1 FROM tasks WHERE id = $1 AND tenant_id = $2)", x.taskID, x.tenantID).Scan(&owns); err != nil || !owns {
		x.err = fail(http.StatusNotFound)
	}
}

func HeedsKeptError(r *http.Request, tenantID string) {
	x := &exchange{tenantID: tenantID, taskID: r.PathValue("id")}
	if x.requireOwnTask(); x.err == nil {
		db.Exec("DELETE FROM comments WHERE task_id = $1", x.taskID) // proved
	}
}

func IgnoresKeptError(r *http.Request, tenantID string) {
	x := &exchange{tenantID: tenantID, taskID: r.PathValue("id")}
	x.requireOwnTask()
	db.Exec("DELETE FROM comments WHERE task_id = $1", x.taskID) // want `\(ownership\)`
}

type complaint struct{ text string }

func complain(has bool, before *complaint) *complaint {
	if has {
		return &complaint{"bad"}
	}
	return before
}

// A pointer that each of two ways may leave nil can be nil.
func GoesOnWithoutComplaint(r *http.Request, tenantID string) {
	c := complain(r.FormValue("a") == "", nil)
	if r.FormValue("b") == "" {
		c = complain(r.FormValue("c") == "", c)
	}
	if c == nil {
		db.Exec("DELETE FROM tasks WHERE id = $1", r.PathValue("id")) // want `\(ownership\)`
	}
}
