package jobs

import (
	"net/http"

	"example.com/services/auth"
)

// The worker trusts the tenant in a job, so the client must not choose it.
func (w *Worker) QueuedForClientsTenant(r *http.Request, tenantID string) {
	w.queue <- Job{TenantID: r.FormValue("tenant_id")} // want `is queued in .*\(untrusted\)`
}

func (w *Worker) QueuedForComparedTenant(r *http.Request) {
	if wanted := r.FormValue("tenant_id"); wanted == auth.Must(r.Context()) {
		w.queue <- Job{TenantID: wanted} // quiet
	}
}

// Where nobody is signed in, there is no better tenant to give the job.
func (w *Worker) QueuedByVisitor(out http.ResponseWriter, r *http.Request) {
	out.Header().Set("X-Tenant", r.Header.Get("X-Tenant-ID"))
	w.queue <- Job{TenantID: r.FormValue("tenant_id")} // quiet
}

type Planner interface {
	ScheduleJob(Job)
	PrintWeeklyScheduleLine(Job)
}

// A verb makes a queue only at the start or the end of a name.
func Planned(p Planner, tenantID string) {
	p.ScheduleJob(Job{Status: "due"})             // want `\(handoff\)`
	p.PrintWeeklyScheduleLine(Job{Status: "due"}) // quiet
}
