package strict

type Options struct{ tenantID string }

type Option func(*Options)

func WithTenant(tenantID string) Option { return func(o *Options) { o.tenantID = tenantID } }

type Retriever interface {
	Search(query string) []string                        // want `^method Retriever.Search takes no tenant; add it as a parameter or bind the receiver to one$`
	SearchWith(query string, opts ...Option) []string    // want `^method Retriever.SearchWith takes its tenant optionally, through opts; make it a plain parameter$`
	SearchMaybe(tenantID *string, query string) []string // want `^method Retriever.SearchMaybe takes its tenant optionally, through tenantID; make it a plain parameter$`
	SearchOwn(tenantID, query string) []string
	Close() error
}

// Its receiver is bound to a tenant.
type BoundRetriever struct{ tenantID string }

func (r *BoundRetriever) Search(query string) []string { return []string{r.tenantID, query} }

// The web is no store.
type WebSearcher interface {
	Search(query string) []string
}
