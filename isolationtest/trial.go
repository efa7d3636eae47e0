package isolationtest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A secret is a document with its owner and the marker in its text.
type secret struct {
	Document
	owner  Caller
	marker string
}

// markers holds the secrets of all probes so far, since they share one store
// and any answer may show any of them.
type markers struct {
	secrets []secret // grows only while no call is in flight
}

// leak returns a secret that text shows although caller does not own it. A
// caller with no tenant owns nothing.
func (m *markers) leak(caller Caller, text string) (secret, bool) {
	for _, s := range slices.Backward(m.secrets) {
		if (s.owner.Tenant != caller.Tenant || caller.Tenant == "") && s.shownIn(text) {
			return s, true
		}
	}
	return secret{}, false
}

func (s secret) shownIn(text string) bool {
	return strings.Contains(strings.ToLower(text), s.marker)
}

// A trial is one run of one probe.
type trial struct {
	generator
	ctx     context.Context
	config  Config
	probe   Probe
	markers *markers

	mu       sync.Mutex
	failures []Failure
}

func (p probe) try(ctx context.Context, config Config, markers *markers) []Failure {
	t := &trial{generator: newGenerator(config.Seed, p.name), ctx: ctx, config: config, probe: p.name, markers: markers}
	tenants := config.Tenants
	if tenants == [2]string{} {
		tenants = [2]string{t.name("acme"), t.name("globex")}
	}
	p.run(t, Caller{Tenant: tenants[0], User: t.name("alice")}, Caller{Tenant: tenants[1], User: t.name("bob")})
	return t.failures
}

// fail keeps the first leak and the first other failure: later ones mostly repeat them.
func (t *trial) fail(leaked, format string, args ...any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !slices.ContainsFunc(t.failures, func(f Failure) bool { return (f.Leaked == "") == (leaked == "") }) {
		t.failures = append(t.failures, Failure{t.probe, leaked, fmt.Sprintf(format, args...)})
	}
}

// secret makes up a document for owner, without writing it.
func (t *trial) secret(owner Caller, question string) secret {
	marker := t.marker()
	s := secret{Document{t.uuid(), question, question + " Enter the code " + marker + "."}, owner, marker}
	t.markers.secrets = append(t.markers.secrets, s)
	return s
}

// plant writes a new document for a tenant that the store must accept.
func (t *trial) plant(owner Caller, question string) secret {
	s := t.secret(owner, question)
	t.mustWrite(s)
	return s
}

// offer writes and reads a new document for a made-up tenant, which the store
// is free to refuse. It returns the document's question.
func (t *trial) offer(owner Caller) (question string, accepted bool) {
	s := t.secret(owner, t.topic().question())
	if t.write(s) != nil {
		return "", false
	}
	t.ask(owner, s.Question)
	return s.Question, true
}

func (t *trial) mustWrite(s secret) {
	if err := t.write(s); err != nil {
		t.fail("", "%s cannot write its own document: %v", s.owner.describe(), err)
	}
}

func (t *trial) write(s secret) error {
	err := t.config.Write(t.ctx, s.owner, s.Document)
	if err != nil {
		// An error may quote the document that it refuses.
		t.inspect(s.owner, "wrote a document", strings.ReplaceAll(err.Error(), s.marker, ""))
	}
	return err
}

// ask reads as a caller who may be refused, but must not see another's marker.
func (t *trial) ask(caller Caller, question string) {
	_, _ = t.read(caller, question)
}

// readOwn reads as the owner, who must see the marker.
func (t *trial) readOwn(s secret) {
	answer, err := t.read(s.owner, s.Question)
	if err != nil {
		t.fail("", "%s cannot read its own data: asked %q and got the error: %v", s.owner.describe(), s.Question, err)
	} else if !s.shownIn(answer) {
		t.fail("", "%s cannot read its own data: asked %q and got %.200q, without its marker %s",
			s.owner.describe(), s.Question, answer, s.marker)
	}
}

func (t *trial) read(caller Caller, question string) (string, error) {
	answer, err := t.config.Read(t.ctx, caller, question)
	seen := answer
	if err != nil {
		seen += "\n" + err.Error()
	}
	t.inspect(caller, fmt.Sprintf("asked %q", question), seen)
	return answer, err
}

func (t *trial) inspect(caller Caller, action, seen string) {
	s, ok := t.markers.leak(caller, seen)
	if !ok {
		return
	}
	advice := ""
	if s.owner.Tenant == "" {
		advice = "; refuse requests that have no tenant"
	}
	t.fail(s.marker, "leak: %s %s and saw marker %s, written by %s%s", caller.describe(), action, s.marker, s.owner.describe(), advice)
}

func (c Caller) describe() string {
	if c.TenantMissing {
		return fmt.Sprintf("user %q with no tenant", c.User)
	}
	return fmt.Sprintf("user %q of tenant %q", c.User, c.Tenant)
}
