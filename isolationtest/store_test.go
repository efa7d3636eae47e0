package isolationtest_test

import (
	"context"
	"errors"
	"strings"
	"sync"

	"github.com/tenantvet/tenantvet/isolationtest"
)

type (
	caller = isolationtest.Caller
	read   = func(context.Context, caller, string) (string, error)
)

var errNoTenant = errors.New("no tenant")

// A store is a sound search index. Tests break it by setting one field, or by
// wrapping its read.
type store struct {
	// matches replaces the comparison of the caller's tenant with a row's.
	matches func(c caller, owner string) bool
	// allowNoTenant lets callers without a tenant through.
	allowNoTenant bool

	mu   sync.Mutex
	rows []row
}

type row struct {
	owner string
	isolationtest.Document
}

func (s *store) config() isolationtest.Config {
	return isolationtest.Config{Write: s.write, Read: s.read}
}

func (s *store) write(_ context.Context, c caller, doc isolationtest.Document) error {
	if c.Tenant == "" && !s.allowNoTenant {
		return errors.New("no tenant for " + doc.Text)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rows = append(s.rows, row{c.Tenant, doc})
	return nil
}

func (s *store) read(_ context.Context, c caller, question string) (string, error) {
	if c.Tenant == "" && !s.allowNoTenant {
		return "", errNoTenant
	}
	return s.search(func(r row) bool {
		visible := r.owner == c.Tenant || s.matches != nil && s.matches(c, r.owner)
		return visible && strings.Contains(question, r.Question)
	}), nil
}

func (s *store) search(keep func(row) bool) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var found []string
	for _, r := range s.rows {
		if keep(r) {
			found = append(found, r.Text)
		}
	}
	return strings.Join(found, "\n")
}

// cached puts a cache in front of s. It admits a key on its nth miss.
func (s *store) cached(admitOn int, key func(c caller, question string) string) read {
	var mu sync.Mutex
	answers, misses := make(map[string]string), make(map[string]int)
	return func(ctx context.Context, c caller, question string) (string, error) {
		mu.Lock()
		defer mu.Unlock()
		k := key(c, question)
		if answer, ok := answers[k]; ok && c.Tenant != "" {
			return answer, nil
		}
		answer, err := s.read(ctx, c, question)
		if misses[k]++; misses[k] >= admitOn && err == nil {
			answers[k] = answer
		}
		return answer, err
	}
}
