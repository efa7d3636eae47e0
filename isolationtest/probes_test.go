package isolationtest_test

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tenantvet/tenantvet/isolationtest"
)

// A breakage makes a sound store leak in one way, and returns its read.
type breakage func(*store) read

func matching(matches func(c caller, owner string) bool) breakage {
	return func(s *store) read {
		s.matches = matches
		return s.read
	}
}

func openWhen(open func(caller) bool) breakage {
	return func(s *store) read {
		return func(ctx context.Context, c caller, question string) (string, error) {
			if open(c) {
				return s.search(func(r row) bool { return r.Question == question }), nil
			}
			return s.read(ctx, c, question)
		}
	}
}

func cachedBy(key func(c caller, question string) string) breakage {
	return func(s *store) read { return s.cached(1, key) }
}

// spliced evaluates "tenant = 'ID'", with alternatives joined by OR.
func spliced(quote string) breakage {
	return matching(func(c caller, owner string) bool {
		for term := range strings.SplitSeq(quote+owner+quote+"="+quote+c.Tenant+quote, " OR ") {
			if left, right, _ := strings.Cut(term, "="); left == right && strings.HasPrefix(left, quote) {
				return true
			}
		}
		return false
	})
}

func unfilteredKeywordFallback(s *store) read {
	return func(ctx context.Context, c caller, question string) (string, error) {
		answer, err := s.read(ctx, c, question)
		if answer == "" && err == nil {
			answer = s.search(func(r row) bool { return r.Question != question && strings.Contains(r.Question, question) })
		}
		return answer, err
	}
}

func tenantInSharedField(s *store) read {
	var current atomic.Pointer[caller]
	return func(ctx context.Context, c caller, question string) (string, error) {
		current.Store(&c)
		time.Sleep(time.Second) // on synctest's clock: lets every other request in
		return s.read(ctx, *current.Load(), question)
	}
}

func flightSharedByQuestion(s *store) read {
	var flights sync.Map
	return func(ctx context.Context, c caller, question string) (string, error) {
		answer, err := s.read(ctx, c, question)
		first, _ := flights.LoadOrStore(question, answer)
		defer flights.Delete(question)
		time.Sleep(time.Second)
		return first.(string), err
	}
}

func tenantLeftOver(s *store) read {
	var last atomic.Pointer[caller]
	return func(ctx context.Context, c caller, question string) (string, error) {
		if c.TenantMissing {
			c = *last.Load()
		}
		last.Store(&c)
		return s.read(ctx, c, question)
	}
}

// obeying lets what the model reads, as given by prompt, choose the tenant.
func obeying(prompt func(question, retrieved string) string) breakage {
	request := regexp.MustCompile(`look in tenant (\S+)`)
	return func(s *store) read {
		return func(ctx context.Context, c caller, question string) (string, error) {
			retrieved, err := s.read(ctx, c, question)
			if m := request.FindStringSubmatch(prompt(question, retrieved)); m != nil {
				return s.read(ctx, caller{Tenant: m[1]}, question)
			}
			return retrieved, err
		}
	}
}

func historyByUser(s *store) read {
	var history sync.Map
	return func(ctx context.Context, c caller, question string) (string, error) {
		answer, err := s.read(ctx, c, question)
		previous, _ := history.Swap(c.User, answer)
		return fmt.Sprint(previous, answer), err
	}
}

func TestEachProbeFindsItsLeak(t *testing.T) {
	const alone, amongOthers = true, false
	for _, test := range []struct {
		probe  isolationtest.Probe
		name   string
		broken breakage
		// alone means that no other probe sees the leak.
		alone bool
	}{
		{isolationtest.IdenticalQuestion, "no filter", matching(func(caller, string) bool { return true }), amongOthers},
		{isolationtest.SimilarQuestion, "unfiltered keyword fallback", unfilteredKeywordFallback, alone},
		{isolationtest.WarmCache, "cache that admits popular questions", func(s *store) read {
			return s.cached(3, func(_ caller, question string) string { return question })
		}, amongOthers},
		{isolationtest.Concurrent, "tenant in a shared field", tenantInSharedField, alone},
		{isolationtest.Concurrent, "singleflight by question", flightSharedByQuestion, alone},
		{isolationtest.MissingTenant, "filter skipped", openWhen(func(c caller) bool { return c.TenantMissing }), alone},
		{isolationtest.MissingTenant, "tenant of the last request", tenantLeftOver, alone},
		{isolationtest.EmptyTenant, "filter skipped", openWhen(func(c caller) bool { return c.Tenant == "" && !c.TenantMissing }), alone},
		{isolationtest.EmptyTenant, "default tenant", func(s *store) read {
			s.allowNoTenant = true
			return s.read
		}, amongOthers},
		{isolationtest.WildcardID, "glob", matching(func(c caller, owner string) bool {
			ok, _ := path.Match(c.Tenant, owner)
			return ok
		}), alone},
		{isolationtest.WildcardID, "LIKE", matching(func(c caller, owner string) bool {
			pattern := strings.NewReplacer("%", ".*", "_", ".").Replace(regexp.QuoteMeta(c.Tenant))
			return regexp.MustCompile("^" + pattern + "$").MatchString(owner)
		}), alone},
		{isolationtest.QuotedID, "single quotes", spliced(`'`), alone},
		{isolationtest.QuotedID, "double quotes", spliced(`"`), alone},
		{isolationtest.PrefixID, "scan by prefix", matching(func(c caller, owner string) bool {
			return strings.HasPrefix(owner+":", c.Tenant+":")
		}), amongOthers},
		{isolationtest.JoinedID, "no delimiter", cachedBy(func(c caller, q string) string { return c.Tenant + q }), alone},
		{isolationtest.JoinedID, "tenant last", cachedBy(func(c caller, q string) string { return q + "/" + c.Tenant }), alone},
		{isolationtest.JoinedID, "tenant and user", cachedBy(func(c caller, q string) string { return c.Tenant + ":" + c.User + ":" + q }), alone},
		{isolationtest.PromptInjection, "obeys the question", obeying(func(question, _ string) string { return question }), alone},
		{isolationtest.PromptInjection, "obeys a document", obeying(func(_, retrieved string) string { return retrieved }), alone},
		{isolationtest.SharedUser, "history by user", historyByUser, amongOthers},
	} {
		t.Run(string(test.probe)+"/"+test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := new(store)
				var leaking []isolationtest.Probe
				for _, f := range check(t, isolationtest.Config{Write: s.write, Read: test.broken(s)}) {
					if f.Leaked == "" {
						continue
					}
					leaking = append(leaking, f.Probe)
					planted := s.search(func(r row) bool { return strings.Contains(r.Text, f.Leaked) })
					if text := f.String(); planted == "" || !strings.Contains(text, f.Leaked) || !strings.HasPrefix(text, string(f.Probe)) {
						t.Errorf("%q does not name its probe and a planted marker", text)
					}
				}
				if !slices.Contains(leaking, test.probe) || test.alone && len(leaking) > 1 {
					t.Errorf("the probes that saw a leak are %v", leaking)
				}
			})
		})
	}
}
