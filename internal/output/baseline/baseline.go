// Package baseline records a project's findings so that only new ones fail.
//
// A finding is identified by its package, function, rule, kind and subject, and
// never by its line or file, so the record outlives moved code. It also outlives
// the analysis choosing another place or name for the same mistake; see Match.
package baseline

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// A Baseline is a set of accepted findings. It is immutable, and nil is the empty one.
type Baseline struct {
	entries []entry // sorted by compareEntries, without repeats
}

type identity struct {
	Package  string    `json:"package"`
	Function string    `json:"function"`
	Rule     rule.Name `json:"rule"`
	Kind     string    `json:"kind"`
	Subject  string    `json:"subject"`
}

type entry struct {
	identity
	// Message is for reviewers, and tells apart findings of one identity.
	Message string `json:"message"`
	Count   int    `json:"count"`
}

// recorded returns the message of a finding's entry, which ends as its line of text does.
func recorded(f finding.Finding) string { return f.Message + " (" + string(f.Rule) + ")" }

// isFromFirstRelease reports whether the entry is from the analysis that placed
// and named mistakes otherwise. That one recorded bare messages. A field of its
// own would make the file unreadable for those who still run it.
func (e entry) isFromFirstRelease() bool {
	return !strings.HasSuffix(e.Message, " ("+string(e.Rule)+")")
}

func identify(f finding.Finding) identity {
	return identity{f.Package, f.Function, f.Rule, f.Kind.String(), f.Subject}
}

func (a identity) compare(b identity) int {
	return cmp.Or(
		cmp.Compare(a.Package, b.Package), cmp.Compare(a.Function, b.Function),
		cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Subject, b.Subject),
	)
}

func compareEntries(a, b entry) int {
	return cmp.Or(a.compare(b.identity), cmp.Compare(a.Message, b.Message))
}

// New returns the baseline that accepts exactly these findings.
func New(findings []finding.Finding) *Baseline {
	return (*Baseline)(nil).Updated(nil, findings)
}

// Updated returns a baseline in which findings replace the entries of the given
// packages. It serves a run that saw only part of a project.
func (b *Baseline) Updated(packages []string, findings []finding.Finding) *Baseline {
	replaced := make(map[string]bool)
	for _, path := range packages {
		replaced[path] = true
	}
	var entries []entry
	for _, f := range findings {
		replaced[f.Package] = true
		entries = append(entries, entry{identify(f), recorded(f), 1})
	}
	for _, e := range b.all() {
		if !replaced[e.Package] {
			entries = append(entries, e)
		}
	}
	return fromEntries(entries)
}

// Keeping returns b with as many more entries of old as it takes to accept
// what old does in some functions.
func (b *Baseline) Keeping(old *Baseline, keep func(function string) bool) *Baseline {
	entries := slices.Clone(b.all())
	accepted := make(map[identity]int)
	for _, e := range entries {
		accepted[e.identity] += e.Count
	}
	for _, e := range old.all() {
		covered := min(e.Count, accepted[e.identity])
		accepted[e.identity] -= covered
		if e.Count -= covered; e.Count > 0 && keep(e.Function) {
			entries = append(entries, e)
		}
	}
	return fromEntries(entries)
}

func fromEntries(entries []entry) *Baseline {
	slices.SortFunc(entries, compareEntries)
	var merged []entry
	for _, e := range entries {
		if last := len(merged) - 1; last >= 0 && compareEntries(merged[last], e) == 0 {
			merged[last].Count += e.Count
		} else {
			merged = append(merged, e)
		}
	}
	return &Baseline{merged}
}

func (b *Baseline) all() []entry {
	if b == nil {
		return nil
	}
	return b.entries
}

// Len returns the number of findings that b accepts.
func (b *Baseline) Len() int {
	n := 0
	for _, e := range b.all() {
		n += e.Count
	}
	return n
}

// Digest returns a hash of the entries, for the cache keys of drivers.
func (b *Baseline) Digest() string {
	var text []byte
	for _, e := range b.all() {
		text = fmt.Appendf(e.appendTo(text), " %q %d\n", e.Message, e.Count)
	}
	return hash(text)
}

// Fingerprint returns a hash of what identifies f in a baseline.
func Fingerprint(f finding.Finding) string {
	return hash(identify(f).appendTo(nil))
}

func (a identity) appendTo(text []byte) []byte {
	return fmt.Appendf(text, "%q %q %q %q %q", a.Package, a.Function, a.Rule, a.Kind, a.Subject)
}

func hash(text []byte) string {
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:16])
}
