package docexamples

import (
	"fmt"
	"regexp"
	"strings"
)

// An example is a Go file from a page, with the blocks that belong to it.
type example struct {
	config, schema, source string
	// fixes holds the source after each diff that follows it.
	fixes []string
	// want holds the marked findings, as "line rule".
	want []string
}

var (
	fence  = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$")
	marker = regexp.MustCompile(`\s*// reported( below)?: (\w+)$`)
)

func parsePage(text string) ([]example, error) {
	var (
		examples []example
		next     example
	)
	for _, block := range fence.FindAllStringSubmatch(strings.ReplaceAll(text, "\r\n", "\n"), -1) {
		switch language, body := block[1], block[2]; language {
		case "yaml":
			next.config = body
		case "sql":
			next.schema = body
		case "go":
			next.source, next.want = takeMarkers(body)
			examples, next = append(examples, next), example{}
		case "diff":
			if len(examples) == 0 {
				return nil, fmt.Errorf("no example precedes the diff\n%s", body)
			}
			last := &examples[len(examples)-1]
			fixed, err := applyDiff(last.source, body)
			if err != nil {
				return nil, err
			}
			last.fixes = append(last.fixes, fixed)
		}
	}
	return examples, nil
}

func takeMarkers(source string) (plain string, want []string) {
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		if m := marker.FindStringSubmatch(line); m != nil {
			number := i + 1
			if m[1] != "" {
				number++
			}
			want = append(want, fmt.Sprint(number, " ", m[2]))
			lines[i] = strings.TrimSuffix(line, m[0])
		}
	}
	return strings.Join(lines, "\n"), want
}

// applyDiff applies one hunk, which must fit in exactly one place.
func applyDiff(source, diff string) (string, error) {
	var before, after string
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	if n := strings.Count(source, before); n != 1 {
		return "", fmt.Errorf("the diff fits its example in %d places:\n%s", n, diff)
	}
	return strings.Replace(source, before, after, 1), nil
}
