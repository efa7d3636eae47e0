// Package generics uses a generic cache from another package.
package generics

import (
	"example.com/stores/backend"
	"example.com/stores/lru"
)

type reportKey struct{ owner, name string }

type Service struct {
	src    backend.Source
	byName *lru.Cache[string, string]
	byPair *lru.Cache[reportKey, string]
	drafts *lru.Cache[reportKey, string]
	perOrg map[string]*lru.Cache[string, string]
}

func (s *Service) ByName(orgID, name string) string {
	return s.byName.GetOrLoad(name, func() string { return s.src.Report(orgID, name) }) // want "\\(cachekey\\)"
}

func (s *Service) ByPair(orgID, name string) string {
	return s.byPair.GetOrLoad(reportKey{orgID, name}, func() string { return s.src.Report(orgID, name) }) // proved
}

func (s *Service) HalfKey(orgID, name string) {
	s.drafts.Put(reportKey{name: name}, s.src.Report(orgID, name)) // want "\\(cachekey\\)"
}

func (s *Service) PerOrg(orgID, name string) {
	c := s.perOrg[orgID]
	if c == nil {
		c = lru.New[string, string]()
		s.perOrg[orgID] = c
	}
	c.Put(name, s.src.Report(orgID, name)) // proved
}

func (s *Service) PerCall(orgID string, names []string) (out []string) {
	c := lru.New[string, string]()
	for _, name := range names {
		out = append(out, c.GetOrLoad(name, func() string { return s.src.Report(orgID, name) }))
	}
	return out
}
