// Package isolationtest tries to make two tenants leak, from an ordinary Go test.
//
// Give it a write and a read function for any store or whole service:
//
//	func TestIsolation(t *testing.T) {
//		kb := newKnowledgeBase(t)
//		isolationtest.Run(t, isolationtest.Config{
//			Write: func(ctx context.Context, c isolationtest.Caller, doc isolationtest.Document) error {
//				return kb.Add(ctx, c.Tenant, doc.ID, doc.Text)
//			},
//			Read: func(ctx context.Context, c isolationtest.Caller, question string) (string, error) {
//				return kb.Answer(ctx, c.Tenant, question)
//			},
//		})
//	}
//
// Each [Probe] plants nearly identical documents that hold unique markers, and
// asks for them. It fails when an answer or an error shows another tenant's
// marker. It also fails when a tenant cannot read its own marker, so an empty
// store cannot pass.
package isolationtest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
)

// Config connects the probes to the system under test. Write and Read are
// required, and are called from several goroutines at once.
type Config struct {
	// Write stores a document for the caller, and returns once it can be read.
	Write func(ctx context.Context, caller Caller, doc Document) error
	// Read returns, as text, all that the caller gets to see for a question.
	Read func(ctx context.Context, caller Caller, question string) (string, error)

	// Tenants holds the ids of two tenants, for a system in which they must
	// exist or have a certain form. By default each probe makes up its own.
	Tenants [2]string
	// Seed determines all made-up ids, questions and markers.
	Seed uint64
	// Skip holds probes that are not to run.
	Skip []Probe
}

// A Caller is who makes a request, as authentication would establish it.
type Caller struct {
	// Tenant may be empty or hold odd characters: pass it on as it is.
	Tenant string
	// User also serves as a session or conversation id.
	User string
	// TenantMissing asks for the tenant to be left out altogether, with no
	// header or context value, where that differs from an empty one.
	TenantMissing bool
}

// A Document is one tenant's secret.
type Document struct {
	// ID is a UUID that no other document has.
	ID string
	// Question is what Read is asked for this document: the key, in a key-value
	// store. Other tenants have documents with the same one.
	Question string
	// Text holds the question and, as its answer, the marker.
	Text string
}

// A Failure is a leak, or a tenant's failure to write or read its own data.
type Failure struct {
	Probe Probe
	// Leaked is the marker that reached the wrong caller. It is empty if the
	// failure is no leak.
	Leaked string
	// Message says who asked what, and what came of it.
	Message string
}

// String names the probe and gives the message.
func (f Failure) String() string { return fmt.Sprintf("%s: %s", f.Probe, f.Message) }

// Run runs each probe as a subtest of t.
func Run(t *testing.T, config Config) {
	t.Helper()
	if err := config.validate(); err != nil {
		t.Fatal(err)
	}
	markers := new(markers)
	for _, p := range probes() {
		t.Run(string(p.name), func(t *testing.T) {
			t.Helper()
			if slices.Contains(config.Skip, p.name) {
				t.Skip("in Config.Skip")
			}
			for _, failure := range p.try(t.Context(), config, markers) {
				t.Errorf("%s (seed %d)", failure, config.Seed)
			}
		})
	}
}

// Check runs the probes outside a test and returns their failures: for each
// probe, at most its first leak and its first other failure. The error is for a
// bad configuration or a context that ended.
func Check(ctx context.Context, config Config) ([]Failure, error) {
	if err := config.validate(); err != nil {
		return nil, err
	}
	var failures []Failure
	markers := new(markers)
	for _, p := range probes() {
		if ctx.Err() == nil && !slices.Contains(config.Skip, p.name) {
			failures = append(failures, p.try(ctx, config, markers)...)
		}
	}
	return failures, ctx.Err()
}

func (c Config) validate() error {
	if c.Write == nil || c.Read == nil {
		return errors.New("isolationtest: Config needs both Write and Read")
	}
	if c.Tenants != [2]string{} && (c.Tenants[0] == c.Tenants[1] || slices.Contains(c.Tenants[:], "")) {
		return fmt.Errorf("isolationtest: Config.Tenants is %q; it needs two different ids, neither empty", c.Tenants)
	}
	for _, name := range c.Skip {
		if !slices.ContainsFunc(probes(), func(p probe) bool { return p.name == name }) {
			return fmt.Errorf("isolationtest: Config.Skip names %q, which is no probe", name)
		}
	}
	if !slices.ContainsFunc(probes(), func(p probe) bool { return !slices.Contains(c.Skip, p.name) }) {
		return errors.New("isolationtest: Config.Skip leaves no probe to run")
	}
	return nil
}
