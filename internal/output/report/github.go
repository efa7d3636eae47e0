package report

import (
	"fmt"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// annotations returns workflow commands for GitHub Actions.
func (r *Report) annotations() []string {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	sources := sources{}
	var lines []string
	add := func(level string, pos finding.Position, title, message string) {
		properties := ""
		if pos.File != "" {
			properties += "file=" + property.Replace(r.place(pos).File) + ","
		}
		if pos.Line > 0 {
			properties += fmt.Sprintf("line=%d,", pos.Line)
		}
		if pos.Column > 0 {
			properties += fmt.Sprintf("col=%d,", sources.utf16(pos))
		}
		lines = append(lines, fmt.Sprintf("::%s %stitle=%s::%s", level, properties, property.Replace(title), data.Replace(message)))
	}
	for _, f := range r.Findings {
		add("error", f.Pos, fmt.Sprintf("tenantvet (%s)", f.Rule), f.Message)
	}
	for _, s := range r.Skipped {
		add("error", finding.Position{}, "tenantvet", fmt.Sprintf("skipped %s: %s", s.Package, s.Reason))
	}
	for _, h := range r.Hints {
		add("notice", h.Pos, "tenantvet", h.Message)
	}
	for _, p := range r.Problems {
		add("warning", p.Pos, "tenantvet", describe(p))
	}
	return lines
}
