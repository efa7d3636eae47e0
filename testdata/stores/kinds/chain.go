// Package kinds has fields, loops and keys that are easily taken for a cache's mistakes.
package kinds

import (
	"crypto/sha256"
	"fmt"
	"sync"
)

type Record struct{ TenantID, Text, Previous string }

type AuditService struct {
	mu       sync.Mutex
	lastHash string
	lastText string
}

// The last hash links each record to the one before, whoever's that was.
func (s *AuditService) Seal(tenantID, text string) Record {
	s.mu.Lock()
	defer s.mu.Unlock()
	record := Record{TenantID: tenantID, Text: text, Previous: s.lastHash}
	s.lastHash = fmt.Sprintf("%x", sha256.Sum256([]byte(record.Previous+tenantID+text))) // quiet
	return record
}

func (s *AuditService) Quote(tenantID, text string) Record {
	s.mu.Lock()
	defer s.mu.Unlock()
	record := Record{TenantID: tenantID, Text: text, Previous: s.lastText}
	s.lastText = tenantID + ": " + text // want `\(cachekey\)`
	return record
}
