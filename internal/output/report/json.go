package report

import (
	"encoding/json"
	"io"
	"strconv"

	"github.com/tenantvet/tenantvet/internal/output/baseline"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// A document is the JSON output. Fields may be added, but never changed or removed.
type document struct {
	Findings  []jsonFinding `json:"findings"`
	Summary   summary       `json:"summary"`
	Unknown   causes        `json:"unknown"`
	Skipped   []Skipped     `json:"skipped"`
	Problems  []jsonProblem `json:"problems"`
	LeftOut   []string      `json:"leftOut"`
	Baselined int           `json:"baselined"`
	Stale     int           `json:"stale"`
	Hints     []jsonHint    `json:"hints"`
	Earlier   int           `json:"earlier"`
	Strict    bool          `json:"strict"`
	Version   string        `json:"version"`
}

type jsonFinding struct {
	Rule rule.Name `json:"rule"`
	place
	Message     string     `json:"message"`
	Package     string     `json:"package"`
	Function    string     `json:"function"`
	Fingerprint string     `json:"fingerprint"`
	Trace       []jsonStep `json:"trace"`
	Fix         *jsonFix   `json:"fix,omitempty"`
}

type jsonStep struct {
	place
	Package  string `json:"package"`
	Function string `json:"function"`
	Message  string `json:"message"`
}

type jsonFix struct {
	Message string     `json:"message"`
	Edits   []jsonEdit `json:"edits"`
}

type jsonEdit struct {
	place
	EndLine   int    `json:"endLine"`
	EndColumn int    `json:"endColumn"`
	Text      string `json:"text"`
}

type jsonProblem struct {
	Kind finding.ProblemKind `json:"kind"`
	place
	Package string `json:"package"`
	Reason  string `json:"reason"`
}

type jsonHint struct {
	place
	Message string `json:"message"`
}

func (r *Report) document() document {
	doc := document{
		Findings: each(r.Findings, r.jsonFinding),
		Skipped:  append([]Skipped{}, r.Skipped...),
		Problems: each(r.Problems, func(p finding.Problem) jsonProblem {
			return jsonProblem{p.Kind, r.place(p.Pos), p.Package, p.Reason}
		}),
		LeftOut:   r.leftOut(),
		Baselined: r.Baselined,
		Stale:     r.Stale,
		Hints:     each(r.Hints, func(h finding.Hint) jsonHint { return jsonHint{r.place(h.Pos), h.Message} }),
		Earlier:   r.Earlier,
		Strict:    r.Strict,
		Version:   r.Version,
	}
	doc.Summary, doc.Unknown = r.counts()
	for i, fingerprint := range fingerprints(r.Findings) {
		doc.Findings[i].Fingerprint = fingerprint
	}
	return doc
}

func (r *Report) jsonFinding(f finding.Finding) jsonFinding {
	out := jsonFinding{
		Rule: f.Rule, place: r.place(f.Pos), Message: f.Message, Package: f.Package, Function: f.Function,
		Trace: each(f.Trace, r.jsonStep),
	}
	if f.Fix != nil {
		out.Fix = &jsonFix{f.Fix.Message, each(f.Fix.Edits, func(e finding.Edit) jsonEdit {
			return jsonEdit{r.place(e.Start), e.End.Line, e.End.Column, e.Text}
		})}
	}
	return out
}

func (r *Report) jsonStep(s finding.Step) jsonStep {
	return jsonStep{r.place(s.Pos), s.Package, s.Function, s.Message}
}

// fingerprints names each finding in a way that outlives moved lines. Findings
// that a baseline cannot tell apart are numbered.
func fingerprints(findings []finding.Finding) []string {
	seen := make(map[string]int)
	return each(findings, func(f finding.Finding) string {
		id := baseline.Fingerprint(f)
		seen[id]++
		return id + ":" + strconv.Itoa(seen[id])
	})
}

func writeJSON[T document | audit | sarifLog](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
