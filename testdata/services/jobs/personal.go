package jobs

import "context"

type userKey struct{}

// Where only a person is signed in, a job without a tenant may be that person's.
func (w *Worker) QueuedByPerson(ctx context.Context) {
	if ctx.Value(userKey{}).(string) != "" {
		w.queue <- Job{Status: "done"} // quiet
	}
}
