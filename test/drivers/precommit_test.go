package drivers

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func (p *project) initGit() {
	p.t.Helper()
	p.env = append(p.env, "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	p.succeed("git", "init", "--quiet")
	p.succeed("git", "config", "user.name", "test")
	p.succeed("git", "config", "user.email", "test@example.com")
}

// commit commits everything, and checks that the hook refuses it with these
// words or, if there are none, lets it through.
func (p *project) commit(message string, refusal ...string) {
	p.t.Helper()
	p.succeed("git", "add", "--all")
	out := p.run("git", "commit", "--message", message)
	committed := strings.TrimSpace(p.run("git", "log", "-1", "--format=%s").stdout) == message
	if committed != (len(refusal) == 0) {
		p.t.Fatalf("%s: committed is %t: %s", message, committed, out)
	}
	for _, word := range refusal {
		if !strings.Contains(out.String(), word) {
			p.t.Fatalf("%s: the refusal lacks %q: %s", message, word, out)
		}
	}
}

// publish makes a repository of the checkout as it is on the disk.
func publish(t *testing.T) *project {
	p := emptyProject(t)
	p.must(fs.WalkDir(os.DirFS(checkout), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && (name == ".git" || entry.Name() == "testdata"):
			return fs.SkipDir
		case entry.Type().IsRegular() && name != ".git":
			p.write(name, p.read(filepath.Join(checkout, name)))
		}
		return err
	}))
	p.initGit()
	p.commit("publish")
	return p
}

func TestPreCommit(t *testing.T) {
	hooks := publish(t)
	for _, id := range []string{"tenantvet", "tenantvet-system"} {
		t.Run(id, func(t *testing.T) {
			p := newProject(t, smallFixture)
			p.copy(smallFixture, "services/billing")
			p.write(".pre-commit-config.yaml", fmt.Sprintf("repos:\n  - repo: %s\n    rev: %s\n    hooks:\n      - id: %s\n",
				hooks.dir, hooks.succeed("git", "rev-parse", "HEAD"), id))
			p.initGit()
			// pre-commit moves GOPATH, which would download and compile everything again.
			p.env = append(p.env, "GOMODCACHE="+p.succeed("go", "env", "GOMODCACHE"))
			if id == "tenantvet" {
				p.hideInstalledBinary()
			}
			p.succeed("pre-commit", "install")
			testCommits(p)
		})
	}
}

// hideInstalledBinary makes sure that a hook runs the binary that it built.
func (p *project) hideInstalledBinary() {
	decoy := emptyProject(p.t)
	decoy.write("tenantvet", "#!/bin/sh\necho the installed binary ran\nexit 3\n")
	p.must(os.Chmod(decoy.path("tenantvet"), 0o777))
	p.env = append(p.env, "PATH="+decoy.dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
}

func TestPlainGitHook(t *testing.T) {
	p := newProject(t, smallFixture)
	p.copy(smallFixture, "services/billing")
	p.initGit()
	p.write(".git/hooks/pre-commit", p.documented("sh", "#!/bin/sh"))
	p.must(os.Chmod(p.path(".git/hooks/pre-commit"), 0o777))
	testCommits(p)
}

// documented returns the example in the manual that has this language and text.
func (p *project) documented(language, text string) string {
	p.t.Helper()
	for _, rest := range strings.Split(p.read(filepath.Join(checkout, "docs/integrations.md")), "```"+language+"\n")[1:] {
		if example, _, _ := strings.Cut(rest, "```"); strings.Contains(example, text) {
			return example
		}
	}
	p.t.Fatalf("the manual has no %s example with %q", language, text)
	return ""
}

func testCommits(p *project) {
	p.commit("start clean")

	p.replace("store/store.go", scopedQuery, leakyQuery)
	p.commit("leak", "store/store.go:", "(query)")
	p.replace("store/store.go", leakyQuery, scopedQuery+" /* mended */")
	p.commit("mend the leak")

	p.replace("services/billing/keys/keys.go", scopedKey, leakyKey)
	p.commit("leak in a nested module", "services/billing/counts/counts.go:", "(cachekey)")
	p.replace("services/billing/keys/keys.go", leakyKey, `scope + "/" + name`)
	p.commit("mend the nested module")

	p.write("migrations/002_articles.sql", migration)
	p.commit("change only a migration", "articles", "(query)")
	p.write(".tenantvet.yml", "schema:\n  shared: [articles]\n")
	p.commit("declare the table shared")

	p.write(".tenantvet.yml", "shcema:\n  shared: [articles]\n")
	p.commit("change only the configuration", ".tenantvet.yml:1", "shcema")
	p.remove(".tenantvet.yml")
	p.commit("only delete a file", "articles", "(query)")
}
