package plain

import (
	"context"

	"example.com/sdk"
)

type tenantKey struct{}

func TenantID(ctx context.Context) string {
	id, _ := ctx.Value(tenantKey{}).(string)
	return id
}

type Job struct{ TenantID, Topic string }

type Service struct {
	db   sdk.DB
	jobs chan Job
}

func (s *Service) Tidy(ctx context.Context) {
	s.db.Exec("DELETE FROM notes WHERE tenant_id = $1 AND body = ''", TenantID(ctx))
}

func (s *Service) Fresh(ctx context.Context) {
	println(TenantID(ctx))
	go s.Tidy(context.Background()) // want `^delete on notes through Service.Tidy reads its tenant from a fresh context although TenantID\(\) is available; derive the context with context.WithoutCancel or pass the tenant$`
}

func (s *Service) Derived(ctx context.Context) {
	println(TenantID(ctx))
	go s.Tidy(context.WithoutCancel(ctx))
}

func (s *Service) Queue(tenantID, topic string) {
	s.jobs <- Job{Topic: topic} // want `^job is queued with Job.TenantID empty although tenantID is available; set it$`
}

func (s *Service) QueueOwn(tenantID, topic string) {
	s.jobs <- Job{TenantID: tenantID, Topic: topic}
}

type ResearchAgent struct{ db sdk.DB }

func (a *ResearchAgent) Run(job Job) []string {
	return a.db.Query("SELECT body FROM notes WHERE tenant_id = $1", job.TenantID)
}

func Delegate(agent *ResearchAgent, tenantID, topic string) []string {
	return agent.Run(Job{Topic: topic}) // want `^query on notes through ResearchAgent.Run is started with an empty tenant_id although tenantID is available; pass the tenant on$`
}

func DelegateOwn(agent *ResearchAgent, tenantID, topic string) []string {
	return agent.Run(Job{TenantID: tenantID, Topic: topic})
}
