package report

import (
	"fmt"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// An audit is the JSON output with the evidence behind it.
type audit struct {
	document
	Accesses     []jsonAccess      `json:"accesses"`
	Suppressions []jsonSuppression `json:"suppressions"`
}

type jsonAccess struct {
	place
	Package  string          `json:"package"`
	Function string          `json:"function"`
	Store    string          `json:"store"`
	Action   string          `json:"action"`
	Subject  string          `json:"subject"`
	Verdict  finding.Verdict `json:"verdict"`
	Reason   string          `json:"reason"`
	Entry    string          `json:"entry"`
	Actor    string          `json:"actor"`
	Steps    []jsonStep      `json:"steps"`
	Entries  []jsonEntry     `json:"entries"`
	Cause    finding.Cause   `json:"cause,omitempty"`
	Remedy   string          `json:"remedy,omitempty"`
	Guard    string          `json:"guard,omitempty"`
}

// A jsonEntry has the place of its route, if it is a registered handler.
type jsonEntry struct {
	Name  string `json:"name"`
	Actor string `json:"actor"`
	place
}

type jsonSuppression struct {
	place
	Rules  []rule.Name `json:"rules"`
	Reason string      `json:"reason"`
	Used   bool        `json:"used"`
}

func (r *Report) audit() audit {
	return audit{
		document: r.document(),
		Accesses: each(r.Accesses, r.jsonAccess),
		Suppressions: each(r.Suppressions, func(s finding.Suppression) jsonSuppression {
			return jsonSuppression{r.place(s.Pos), append([]rule.Name{}, s.Rules...), s.Reason, s.Used}
		}),
	}
}

func (r *Report) jsonAccess(a finding.Access) jsonAccess {
	return jsonAccess{
		place: r.place(a.Pos), Package: a.Package, Function: a.Function, Store: a.Store, Action: a.Action, Subject: a.Subject,
		Verdict: a.Verdict, Reason: a.Reason, Entry: a.Entry.Name, Actor: a.Entry.Actor, Steps: each(a.Steps, r.jsonStep),
		Entries: each(a.Entries, func(e finding.Entry) jsonEntry { return jsonEntry{e.Name, e.Actor, r.place(e.Route)} }),
		Cause:   a.Cause, Remedy: a.Remedy, Guard: a.Guard,
	}
}

// what names an access in a few words.
func what(a finding.Access) string {
	text := a.Action
	if a.Subject != "" {
		text += " on " + a.Subject
	}
	if a.Function != "" {
		text += " in " + a.Function
	}
	return text
}

// auditLines gives a line to each access and suppression, so that grep can filter them.
func (r *Report) auditLines() []string {
	var lines []string
	for _, a := range r.Accesses {
		line := fmt.Sprintf("%s: %s: %s: %s", r.place(a.Pos).Where(), a.Verdict, what(a), a.Reason)
		lines = append(lines, strings.TrimSuffix(line, ": "))
	}
	for _, s := range r.Suppressions {
		label := "suppression"
		if !s.Used {
			label = "unused suppression"
		}
		lines = append(lines, fmt.Sprintf("%s: %s: %s: %s", r.place(s.Pos).Where(), label, join(s.Rules, ","), s.Reason))
	}
	return lines
}
