package searches

import (
	"context"
	"sync"

	"example.com/stores/vec"
)

type Reranker interface {
	Rerank(ctx context.Context, q string, hits []vec.Passage) ([]vec.Passage, error)
}

type Service struct {
	index       KeywordIndex
	reranker    Reranker
	shared, own sync.Map
}

func (s *Service) Ask(ctx context.Context, tenantID, q string) (any, any) {
	return s.cachedByQuery(ctx, tenantID, q), s.cachedByBoth(ctx, tenantID, q)
}

func (s *Service) cachedByQuery(ctx context.Context, t, q string) any {
	if hits, ok := s.shared.Load(q); ok { // want `\(cachekey\)`
		return hits
	}
	hits := s.index.Search(ctx, q, map[string]string{"tenant_id": t}) // proved
	s.shared.Store(q, hits)
	return hits
}

func (s *Service) cachedByBoth(ctx context.Context, t, q string) any {
	if hits, ok := s.own.Load(t + ":" + q); ok {
		return hits
	}
	hits := s.index.Search(ctx, q, map[string]string{"tenant_id": t}) // proved
	s.own.Store(t+":"+q, hits)
	return hits
}

// The reranker gets the tenant's own hits too, but checks nothing.
func (s *Service) RerankAll(ctx context.Context, r vec.Retriever, tenantID, q string) ([]vec.Passage, error) {
	dense, _ := r.Retrieve(ctx, tenantID, q) // proved
	sparse := s.index.Search(ctx, q, nil)    // want `\(retrieval\)`
	return s.reranker.Rerank(ctx, q, append(dense, sparse...))
}

func (s *Service) RerankOwn(ctx context.Context, r vec.Retriever, tenantID, q string) ([]vec.Passage, error) {
	dense, _ := r.Retrieve(ctx, tenantID, q)                                   // proved
	sparse := s.index.Search(ctx, q, map[string]string{"tenant_id": tenantID}) // proved
	return s.reranker.Rerank(ctx, q, append(dense, sparse...))
}
