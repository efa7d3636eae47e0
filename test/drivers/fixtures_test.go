package drivers

import (
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var (
	compile = flag.Bool("compile", false, "run golangci-lint and go vet on the fixtures of libraries too, which compiles those")
	large   = flag.Bool("large", false, "include the fixtures of the large libraries")
	modules = flag.String("modules", "", "compare the drivers on the modules that this glob matches, in place of the fixtures")
)

const (
	sdkPath   = "example.com/sdk"
	sdkConfig = checkout + "/internal/testkit/ruletest/sdk.yml"
	// rulePath is the module path that the fixtures of the rules share.
	rulePath = "example.com/app"
)

// fixtureGroups returns the fixture modules in the groups that are checked in
// one run. Those that download nothing form one workspace, which is far quicker.
func fixtureGroups(t *testing.T) map[string][]string {
	globs := []string{checkout + "/testdata/*", checkout + "/analyzers/*/testdata", checkout + "/analyzers/*/testdata/*"}
	if *modules != "" {
		globs = []string{*modules}
	}
	groups := map[string][]string{}
	for _, glob := range globs {
		goMods, err := filepath.Glob(glob + "/go.mod")
		if err != nil {
			t.Fatal(err)
		}
		for _, goMod := range goMods {
			dir, group := filepath.Dir(goMod), "workspace"
			if _, err := os.Stat(filepath.Join(dir, "go.sum")); err == nil {
				group = filepath.Base(dir)
			}
			if *large || !strings.HasSuffix(group, "-large") {
				groups[group] = append(groups[group], dir)
			}
		}
	}
	return groups
}

// takesMinutesToCompile reports whether a project depends on more than a few modules.
func (p *project) takesMinutesToCompile() bool {
	const fewSums = 10
	sums, _ := os.ReadFile(p.path("go.sum")) // there may be none
	return strings.Count(string(sums), "\n") > fewSums
}

// assemble copies a group of fixtures into a project.
func assemble(t *testing.T, fixtures []string) *project {
	p := emptyProject(t)
	if len(fixtures) == 1 {
		p.adopt(fixtures[0], ".")
		return p
	}
	p.patterns = nil
	work := "go 1.26.0\n"
	for i, fixture := range fixtures {
		dir := fmt.Sprintf("%s%d", strings.Trim(strings.NewReplacer(checkout, "", "testdata", "", "/", "").Replace(fixture), "."), i)
		p.adopt(fixture, dir)
		p.patterns, work = append(p.patterns, "./"+dir+"/..."), work+"use ./"+dir+"\n"
	}
	p.write("go.work", work)
	return p
}

// adopt copies a module without those nested in it, and makes it work in its new place.
func (p *project) adopt(fixture, dir string) {
	p.t.Helper()
	fixture, err := filepath.Abs(fixture)
	p.must(err)
	p.must(fs.WalkDir(os.DirFS(fixture), ".", func(name string, entry fs.DirEntry, err error) error {
		if _, noModule := os.Stat(filepath.Join(fixture, name, "go.mod")); name != "." && noModule == nil {
			return fs.SkipDir
		}
		if err == nil && !entry.IsDir() {
			p.write(filepath.Join(dir, name), strings.ReplaceAll(p.read(filepath.Join(fixture, name)), rulePath, rulePath+"/"+dir))
		}
		return err
	}))
	module := p.below(dir)
	var goMod struct {
		Replace []struct {
			Old, New struct{ Path, Version string }
		}
	}
	p.must(json.Unmarshal([]byte(module.succeed("go", "mod", "edit", "-json")), &goMod))
	for _, r := range goMod.Replace {
		if r.New.Version == "" {
			module.succeed("go", "mod", "edit", "-replace="+r.Old.Path+"="+filepath.Join(fixture, r.New.Path))
		}
		if r.Old.Path == sdkPath {
			module.write(".tenantvet.yml", p.read(sdkConfig))
		}
	}
}

// makeStrict turns strict on in every module.
func (p *project) makeStrict() {
	for _, pattern := range p.patterns {
		file := filepath.Join(strings.TrimSuffix(pattern, "..."), ".tenantvet.yml")
		text, _ := os.ReadFile(p.path(file)) // there may be none
		if !strings.Contains(string(text), "strict: true") {
			p.write(file, "strict: true\n"+string(text))
		}
	}
}

func (p *project) removeBaselines() {
	for _, pattern := range p.patterns {
		p.must(os.RemoveAll(p.path(filepath.Join(strings.TrimSuffix(pattern, "..."), ".tenantvet-baseline.json"))))
	}
}

// allow writes a suppression above the declaration of each finding, and takes out
// those that are findings themselves.
func (p *project) allow(findings []finding) {
	const directive = "//tenantvet:allow"
	byFile := map[string][]finding{}
	for _, f := range findings {
		byFile[f.File] = append(byFile[f.File], f)
	}
	for file, found := range byFile {
		lines := strings.Split(p.read(p.path(file)), "\n")
		above := map[int][]string{}
		for _, f := range found {
			at := f.Line - 1
			if f.Rule == "directive" {
				lines[at], _, _ = strings.Cut(lines[at], directive)
				continue
			}
			for at > 0 && !slices.Contains([]string{"func", "type", "var"}, strings.Split(lines[at], " ")[0]) {
				at--
			}
			above[at] = append(above[at], f.Rule)
		}
		for at, rules := range above {
			slices.Sort(rules)
			lines[at] = fmt.Sprintf("%s %s it is a fixture\n%s", directive, strings.Join(slices.Compact(rules), ","), lines[at])
		}
		p.write(file, strings.Join(lines, "\n"))
	}
}
