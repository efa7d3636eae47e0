package isolationtest_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/isolationtest"
)

const probeCount = 12

func check(t *testing.T, config isolationtest.Config) []isolationtest.Failure {
	t.Helper()
	failures, err := isolationtest.Check(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	return failures
}

func leaky() isolationtest.Config {
	return (&store{matches: func(caller, string) bool { return true }}).config()
}

func TestSoundStorePasses(t *testing.T) {
	isolationtest.Run(t, new(store).config())
}

func TestSoundCachePassesWithAnySeedAndTenants(t *testing.T) {
	for seed, tenants := range [][2]string{{}, {}, {"1", "10"}, {"é", "all"}, {"acme", "acme-eu"}} {
		s := new(store)
		read := s.cached(1, func(c caller, question string) string { return fmt.Sprintf("%q%q", c.Tenant, question) })
		if failures := check(t, isolationtest.Config{Write: s.write, Read: read, Seed: uint64(seed), Tenants: tenants}); failures != nil {
			t.Errorf("tenants %q: %v", tenants, failures)
		}
	}
}

func TestStoreMayRefuseMadeUpTenants(t *testing.T) {
	s := new(store)
	config := s.config()
	config.Tenants = [2]string{"7", "8"}
	config.Write = func(ctx context.Context, c caller, doc isolationtest.Document) error {
		if id, err := strconv.Atoi(c.Tenant); err != nil || id > 8 {
			return errors.New("no such tenant")
		}
		return s.write(ctx, c, doc)
	}
	isolationtest.Run(t, config)
}

func TestEveryProbeFailsOnAStoreThatServesNothing(t *testing.T) {
	for want, config := range map[string]isolationtest.Config{
		"without its marker": {Write: new(store).write, Read: new(store).read},
		"got the error: no tenant": {Write: new(store).write, Read: func(context.Context, caller, string) (string, error) {
			return "", errNoTenant
		}},
		"cannot write its own document": {Read: new(store).read, Write: func(context.Context, caller, isolationtest.Document) error {
			return errNoTenant
		}},
	} {
		failures := check(t, config)
		other := func(f isolationtest.Failure) bool { return f.Leaked != "" || !strings.Contains(f.Message, want) }
		if len(failures) != probeCount || slices.ContainsFunc(failures, other) {
			t.Errorf("want %d failures with %q; got %v", probeCount, want, failures)
		}
	}
}

func TestMarkerInAnErrorInOtherCaseIsALeak(t *testing.T) {
	s := new(store)
	config := s.config()
	config.Read = func(ctx context.Context, c caller, question string) (string, error) {
		if answer, err := s.read(ctx, c, question); answer != "" {
			return answer, err
		}
		return "", errors.New("may not read " + strings.ToUpper(s.search(func(r row) bool { return r.Question == question })))
	}
	if failures := check(t, config); len(failures) == 0 || failures[0].Leaked == "" {
		t.Errorf("got %v; want a leak", failures)
	}
}

func TestSeedDeterminesTheRun(t *testing.T) {
	run := func(seed uint64, skip ...isolationtest.Probe) []isolationtest.Failure {
		config := leaky()
		config.Seed, config.Skip = seed, append(skip, isolationtest.Concurrent)
		return check(t, config)
	}
	if slices.Equal(run(1), run(2)) {
		t.Error("two seeds gave the same failures")
	}
	if all, rest := run(1), run(1, isolationtest.IdenticalQuestion); !slices.Equal(all[1:], rest) {
		t.Errorf("skipping the first probe changed the others from\n%v\nto\n%v", all, rest)
	}
}

func TestBadConfig(t *testing.T) {
	for want, change := range map[string]func(*isolationtest.Config){
		"needs both Write and Read": func(c *isolationtest.Config) { c.Read = nil },
		"two different ids":         func(c *isolationtest.Config) { c.Tenants = [2]string{"a", "a"} },
		"neither empty":             func(c *isolationtest.Config) { c.Tenants = [2]string{"a"} },
		`"cache", which is no`:      func(c *isolationtest.Config) { c.Skip = []isolationtest.Probe{"cache"} },
		"leaves no probe": func(c *isolationtest.Config) {
			for _, f := range check(t, isolationtest.Config{Write: new(store).write, Read: new(store).read}) {
				c.Skip = append(c.Skip, f.Probe)
			}
		},
	} {
		config := new(store).config()
		change(&config)
		if _, err := isolationtest.Check(t.Context(), config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error is %v; want %q", err, want)
		}
	}
}

func TestCancelledCheckIsNotClean(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := isolationtest.Check(ctx, leaky()); !errors.Is(err, context.Canceled) {
		t.Errorf("error is %v", err)
	}
}

// Run is meant to fail here, so it gets a process of its own.
func TestRunFailsTheTest(t *testing.T) {
	const variable = "ISOLATIONTEST_LEAK"
	if os.Getenv(variable) != "" {
		config := leaky()
		config.Seed, config.Skip = 7, []isolationtest.Probe{isolationtest.SharedUser}
		isolationtest.Run(t, config)
		return
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), variable+"=1")
	out, err := cmd.CombinedOutput()
	want := regexp.MustCompile(`--- FAIL: \w+/warm-cache .*\n\s+isolationtest_test.go:\d+: warm-cache: leak: .* marker mk\w+, .*\(seed 7\)`)
	if err == nil || !want.Match(out) || strings.Contains(string(out), "shared-user") {
		t.Errorf("the test ended with %v and printed\n%s", err, out)
	}
}
