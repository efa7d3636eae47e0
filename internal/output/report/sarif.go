package report

import (
	"cmp"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// sarifWriter builds the log of one report.
type sarifWriter struct {
	*Report
	sources sources
}

func (r *Report) sarif() sarifLog {
	w := sarifWriter{r, sources{}}
	results := each(r.Findings, w.result)
	for i, fingerprint := range fingerprints(r.Findings) {
		results[i].PartialFingerprints = map[string]string{"tenantvet/v1": fingerprint}
		if hash := w.sources.lineHash(r.Findings[i].Pos); hash != "" {
			results[i].PartialFingerprints["primaryLocationLineHash"] = hash
		}
	}
	return sarifLog{
		Schema:  "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
		Version: "2.1.0",
		Runs: []sarifRun{{
			Tool: sarifTool{sarifDriver{
				Name:           "tenantvet",
				Version:        r.Version,
				InformationURI: "https://github.com/tenantvet/tenantvet",
				Rules:          each(rule.Names(), w.rule),
			}},
			Invocations: []sarifInvocation{w.invocation()},
			ColumnKind:  "utf16CodeUnits",
			Results:     results,
		}},
	}
}

func (w sarifWriter) rule(name rule.Name) sarifRule {
	doc := string(name)
	if i := slices.IndexFunc(w.Rules, func(r rule.Rule) bool { return r.Name == name }); i >= 0 {
		doc = cmp.Or(strings.TrimSpace(w.Rules[i].Doc), doc)
	}
	summary, rest, _ := strings.Cut(doc, "\n")
	paragraph, _, _ := strings.Cut(strings.TrimSpace(rest), "\n\n")
	return sarifRule{
		ID:               name,
		ShortDescription: sarifMessage{summary},
		FullDescription:  sarifMessage{cmp.Or(strings.Join(strings.Fields(paragraph), " "), summary)},
		Help:             sarifMessage{doc},
		HelpURI:          name.URL(),
		Properties:       properties(name),
	}
}

// properties rates a rule on GitHub's scale, where 7 is high and 4 medium.
func properties(name rule.Name) sarifProperties {
	p := sarifProperties{Tags: []string{"security", "multi-tenancy"}, Severity: "8.1"}
	switch name {
	case rule.Namespace, rule.Signature:
		p.Severity = "4.0"
	case rule.Directive:
		p.Severity = "2.0"
	}
	return p
}

func (w sarifWriter) invocation() sarifInvocation {
	run := sarifInvocation{ExecutionSuccessful: len(w.Skipped) == 0}
	for _, s := range w.Skipped {
		run.Notifications = append(run.Notifications, sarifNotification{
			Level: "error", Message: plainMessage(fmt.Sprintf("skipped %s: %s", s.Package, s.Reason)),
		})
	}
	for _, p := range w.Problems {
		run.Notifications = append(run.Notifications, sarifNotification{
			Level: "warning", Message: plainMessage(describe(p)), Locations: []sarifLocation{w.location(p.Pos, p.Package, "")},
		})
	}
	return run
}

func (w sarifWriter) result(f finding.Finding) sarifResult {
	result := sarifResult{
		RuleID:    f.Rule,
		RuleIndex: f.Rule.Rank(),
		Level:     "error",
		Message:   plainMessage(f.Message),
		Locations: []sarifLocation{w.location(f.Pos, f.Package, f.Function)},
	}
	if len(f.Trace) > 0 {
		result.CodeFlows = []sarifCodeFlow{{[]sarifThreadFlow{{each(f.Trace, w.step)}}}}
	}
	if f.Fix != nil && len(f.Fix.Edits) > 0 {
		result.Fixes = []sarifFix{w.fix(f.Fix)}
	}
	return result
}

func (w sarifWriter) step(s finding.Step) sarifStep {
	location := w.location(s.Pos, s.Package, s.Function)
	location.Message = plainMessage(s.Message)
	return sarifStep{location}
}

func (w sarifWriter) fix(fix *finding.Fix) sarifFix {
	out := sarifFix{Description: plainMessage(fix.Message)}
	for _, edit := range fix.Edits {
		at := w.physical(edit.Start)
		at.Region.EndLine, at.Region.EndColumn = edit.End.Line, w.sources.utf16(edit.End)
		i := slices.IndexFunc(out.Changes, func(c sarifChange) bool { return c.Artifact == at.Artifact })
		if i < 0 {
			i = len(out.Changes)
			out.Changes = append(out.Changes, sarifChange{Artifact: at.Artifact})
		}
		out.Changes[i].Replacements = append(out.Changes[i].Replacements, sarifReplacement{at.Region, sarifContent{edit.Text}})
	}
	return out
}

func (w sarifWriter) location(pos finding.Position, pkg, function string) sarifLocation {
	var location sarifLocation
	if pos.File != "" {
		location.Physical = w.physical(pos)
	}
	if _, ok := w.sources.line(pos); ok && pos.Column > 0 {
		_, end := w.sources.extent(pos)
		location.Physical.Region.EndLine, location.Physical.Region.EndColumn = end.Line, w.sources.utf16(end)
	}
	if function != "" {
		location.Logical = []sarifLogical{{strings.TrimPrefix(pkg+"."+function, "."), "function"}}
	} else if pkg != "" {
		location.Logical = []sarifLogical{{pkg, "namespace"}}
	}
	return location
}

func (w sarifWriter) physical(pos finding.Position) sarifPhysical {
	file := w.place(pos).File
	artifact := sarifArtifact{(&url.URL{Path: file}).String(), "%SRCROOT%"}
	if filepath.IsAbs(file) {
		artifact = sarifArtifact{URI: (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(file, "/")}).String()}
	}
	if pos.Line == 0 {
		return sarifPhysical{Artifact: artifact}
	}
	return sarifPhysical{artifact, sarifRegion{StartLine: pos.Line, StartColumn: w.sources.utf16(pos)}}
}

// plainMessage escapes what SARIF would read as a placeholder, {0}, or as a link, [text](target).
func plainMessage(text string) sarifMessage {
	text = strings.NewReplacer("{", "{{", "}", "}}").Replace(text)
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	return sarifMessage{text}
}
