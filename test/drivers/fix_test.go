package drivers

import (
	"strings"
	"testing"
)

// The editor's quick fix is part of TestNeovim.
func TestCertainFixIsApplied(t *testing.T) {
	for name, fix := range map[string]func(*project) output{
		"golangci-lint": func(p *project) output {
			p.useGolangciExample()
			return p.run("custom-gcl", "run", "--allow-parallel-runners", "--default=none", "--fix")
		},
		"vet": func(p *project) output { return p.vet("-fix", "./...") },
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, smallFixture)
			p.replace("store/store.go", `FROM articles")`, `FROM articles") //tenantvet:allow qeury articles are public`)
			out := fix(p)
			if text := p.read(p.path("store/store.go")); !strings.Contains(text, "//tenantvet:allow query articles are public\n") {
				t.Errorf("%s\nleft the file as\n%s", out, text)
			}
		})
	}
}
