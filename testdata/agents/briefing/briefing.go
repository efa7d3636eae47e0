// Package briefing caches what it recalls and searches.
package briefing

import (
	"sync"

	"example.com/agents/handbook"
	"example.com/agents/recall"
)

type Service struct {
	memory   recall.Memory
	kb       handbook.KnowledgeBase
	personal sync.Map
	shared   sync.Map
	policies map[string][]string
}

func (s *Service) Personal(tenantID, userID, q string) any {
	k := tenantID + "|" + userID + "|" + q
	if v, ok := s.personal.Load(k); ok { // proved
		return v
	}
	v := s.memory.Recall(recall.Scope{TenantID: tenantID, UserID: userID}, q)
	s.personal.Store(k, v) // proved
	return v
}

func (s *Service) Shared(tenantID, userID, q string) any {
	k := tenantID + "|" + q
	if v, ok := s.shared.Load(k); ok { // want "\\(cachekey\\)"
		return v
	}
	v := s.memory.Recall(recall.Scope{TenantID: tenantID, UserID: userID}, q)
	s.shared.Store(k, v)
	return v
}

func (s *Service) Policy(tenantID, userID, q string) []string {
	k := tenantID + "|" + q
	if _, ok := s.policies[k]; !ok { // proved
		s.policies[k] = s.kb.Search(tenantID, q) // proved
	}
	return s.policies[k]
}
