// Package jobs hands work to goroutines, queues and sub-agents.
package jobs

import (
	"context"
	"log"
	"time"

	"example.com/stores/authn"
	"example.com/stores/vec"
)

type Worker struct {
	docs  vec.Retriever
	queue chan Job
}

func (w *Worker) warm(ctx context.Context, topic string) {
	log.Println(w.docs.Retrieve(ctx, authn.Must(ctx), topic))
}

func (w *Worker) Fresh(ctx context.Context, topic string) {
	log.Println("warming for", authn.Must(ctx))
	go w.warm(context.Background(), topic) // want "\\(handoff\\)"
}

func (w *Worker) FreshTimeout(ctx context.Context, tenantID, topic string) {
	go func() {
		bg, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		w.warm(bg, topic) // want "\\(handoff\\)"
	}()
}

func (w *Worker) Detached(ctx context.Context, topic string) {
	go w.warm(context.WithoutCancel(ctx), topic) // quiet
}

func (w *Worker) Reattached(ctx context.Context, topic string) {
	go w.warm(authn.Attach(context.Background(), authn.Must(ctx)), topic) // quiet
}

func ping(ctx context.Context) { log.Println(ctx.Err()) }

func (w *Worker) NoData(tenantID string) {
	go ping(context.Background()) // quiet
}

type Job struct{ TenantID, Topic string }

func (w *Worker) Queue(tenantID, topic string) {
	w.queue <- Job{Topic: topic} // want "\\(handoff\\)"
}

func (w *Worker) QueueOwn(tenantID, topic string) {
	w.queue <- Job{TenantID: tenantID, Topic: topic} // quiet
}

func (w *Worker) Drain(ctx context.Context) {
	for job := range w.queue {
		log.Println(w.docs.Retrieve(ctx, job.TenantID, job.Topic))
	}
}

type Agent struct {
	OrgID string
	Docs  vec.Retriever
}

func (a *Agent) Run(ctx context.Context, task string) ([]vec.Passage, error) {
	return a.Docs.Retrieve(ctx, a.OrgID, task)
}

func (a *Agent) Delegate(ctx context.Context, task string) ([]vec.Passage, error) {
	sub := &Agent{Docs: a.Docs}
	return sub.Run(ctx, task) // want "\\(handoff\\)"
}

func (a *Agent) DelegateCopy(ctx context.Context, task string) ([]vec.Passage, error) {
	sub := *a
	return sub.Run(ctx, task) // quiet
}
