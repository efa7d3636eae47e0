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
		Accesses: each(r.Accesses, func(a finding.Access) jsonAccess {
			return jsonAccess{r.place(a.Pos), a.Package, a.Function, a.Store, a.Action, a.Subject, a.Verdict, a.Reason}
		}),
		Suppressions: each(r.Suppressions, func(s finding.Suppression) jsonSuppression {
			return jsonSuppression{r.place(s.Pos), append([]rule.Name{}, s.Rules...), s.Reason, s.Used}
		}),
	}
}

// auditLines gives a line to each access and suppression, so that grep can filter them.
func (r *Report) auditLines() []string {
	var lines []string
	for _, a := range r.Accesses {
		what := a.Action
		if a.Subject != "" {
			what += " on " + a.Subject
		}
		if a.Function != "" {
			what += " in " + a.Function
		}
		line := fmt.Sprintf("%s: %s: %s: %s", r.place(a.Pos).Where(), a.Verdict, what, a.Reason)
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
