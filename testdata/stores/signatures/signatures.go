// Package signatures has store methods whose tenant is absent or optional.
package signatures

type Option func(*string)

func WithTenant(id string) Option { return func(s *string) { *s = id } }

type FAQRetriever struct{}

func (FAQRetriever) Retrieve(query string) []string { return nil } // strict "\\(signature\\)"

func (FAQRetriever) Search(tenantID *string, query string) []string { return nil } // strict "\\(signature\\)"

func (FAQRetriever) Query(query string, opts ...Option) []string { return nil } // strict "\\(signature\\)"

func (FAQRetriever) SearchTenant(tenantID, query string) []string { return nil } // quiet

func (FAQRetriever) Close() error { return nil } // quiet

type BoundMemory struct{ tenantID string }

func (BoundMemory) Recall(query string) []string { return nil } // quiet

type PageCache struct{}

func (PageCache) Get(path string) (string, bool) { return "", false } // strict "\\(signature\\)"
