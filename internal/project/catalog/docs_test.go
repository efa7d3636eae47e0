package catalog

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the table in docs/libraries.md")

func TestTableOfLibrariesIsCurrent(t *testing.T) {
	const page, begin, end = "../../../docs/libraries.md", "<!-- begin table -->\n", "<!-- end table -->\n"
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(strings.ReplaceAll(string(text), "\r\n", "\n"), begin)
	got, after, ok := strings.Cut(rest, end)
	if !ok {
		t.Fatalf("%s has no marked table", page)
	}
	libraries, err := Libraries()
	if err != nil {
		t.Fatal(err)
	}
	switch want := table(libraries); {
	case *update:
		if err := os.WriteFile(page, []byte(before+begin+want+end+after), 0o644); err != nil {
			t.Fatal(err)
		}
	case got != want:
		t.Error("docs/libraries.md is stale; run go test ./internal/project/catalog -update")
	}
}

func table(libraries []Library) string {
	slices.SortStableFunc(libraries, func(a, b Library) int {
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	var b strings.Builder
	b.WriteString("| Library | Module | What is known | Checked against |\n|---|---|---|---|\n")
	for _, library := range libraries {
		var topics []string
		for _, entry := range library.Calls {
			if name := topic(entry.Role); name != "" && !slices.Contains(topics, name) {
				topics = append(topics, name)
			}
		}
		if len(topics) == 0 {
			topics = []string{"values"}
		}
		fmt.Fprintf(&b, "| %s | `%s` | %s | %s |\n", library.Name, library.Module, strings.Join(topics, ", "), checked(library))
	}
	return b.String()
}

func topic(role Role) string {
	switch role {
	case Search, Fetch, Index, Purge:
		return "index"
	case Recall, Remember:
		return "memory"
	case CacheRead, CacheWrite, CacheLoad, CacheDelete, CacheScan:
		return "cache"
	case Statement:
		return "statements"
	case Prompt:
		return "prompts"
	case Input, Handler, Bind, BindTagged:
		return "inputs"
	case Route, Group, Use, Wrap, Endpoint, Chain, Intercept:
		return "routes"
	case Queue, Consume, Job:
		return "jobs"
	case Log, Exit:
		return "logging"
	case Bypass:
		return "bypasses"
	}
	return ""
}

func checked(library Library) string {
	switch {
	case library.Unchecked != "":
		return "**not checked**: " + library.Unchecked
	case library.Module == "std":
		return "the installed Go"
	}
	versions := []string{library.Version}
	for _, other := range library.Also {
		if module, version, _ := strings.Cut(other, "@"); Unversioned(module) == Unversioned(library.Module) {
			versions = append(versions, version)
		} else {
			versions = append(versions, "`"+module+"` "+version)
		}
	}
	return strings.Join(versions, ", ")
}
