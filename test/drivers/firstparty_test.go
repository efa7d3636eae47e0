package drivers

import (
	"archive/zip"
	"bytes"
	"testing"
)

const keysGoMod = "module example.com/keys\n\ngo 1.26\n"

// splitProject returns the small fixture with a leaky key helper in another
// module, in the directory beside it. The leak shows only if that is analysed.
func splitProject(t *testing.T) *project {
	root := emptyProject(t)
	root.copy(smallFixture, "service")
	root.copy(smallFixture+"/keys", "keys")
	root.write("keys/go.mod", keysGoMod)
	root.replace("keys/keys.go", scopedKey, leakyKey)
	root.replace("service/counts/counts.go", "example.com/small/keys", "example.com/keys")
	return root.below("service")
}

func expectLeakyKey(p *project, check func() report) {
	p.expect("with a leaky helper", check(), "counts/counts.go cachekey")
}

func TestWorkspaceModuleIsFirstParty(t *testing.T) {
	forEachDriver(t, func(t *testing.T) *project {
		p := splitProject(t)
		p.write("../go.work", "go 1.26\n\nuse ./keys\n\nuse ./service\n")
		return p
	}, expectLeakyKey)
}

func TestDirectoryReplacementIsFirstParty(t *testing.T) {
	forEachDriver(t, func(t *testing.T) *project {
		p := splitProject(t)
		p.succeed("go", "mod", "edit", "-require=example.com/keys@v0.0.0", "-replace=example.com/keys=../keys")
		return p
	}, expectLeakyKey)
}

func TestDependencyIsFirstPartyOnlyIfConfigured(t *testing.T) {
	test := func(p *project, check func() report) {
		p.expect("by default", check())
		p.write(".tenantvet.yml", "first-party: [example.com/keys]\n")
		expectLeakyKey(p, check)
	}
	t.Run("module cache", func(t *testing.T) { forEachDriver(t, downloadedKeys, test) })
	t.Run("vendor", func(t *testing.T) {
		forEachDriver(t, func(t *testing.T) *project {
			p := downloadedKeys(t)
			p.succeed("go", "mod", "vendor")
			return p
		}, test)
	})
}

// downloadedKeys gets the helper into a module cache from a proxy on the disk.
func downloadedKeys(t *testing.T) *project {
	p := splitProject(t)
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range []string{"go.mod", "keys.go"} {
		file, err := w.Create("example.com/keys@v1.0.0/" + name)
		p.must(err)
		_, err = file.Write([]byte(p.read(p.path("../keys/" + name))))
		p.must(err)
	}
	p.must(w.Close())
	const version = "../proxy/example.com/keys/@v/v1.0.0"
	p.write(version+".zip", archive.String())
	p.write(version+".mod", keysGoMod)
	p.write(version+".info", `{"Version": "v1.0.0"}`)

	p.env = []string{
		"GOPROXY=" + fileURI(p.path("../proxy")), "GOSUMDB=off",
		"GOMODCACHE=" + p.path("../modules"), "GOFLAGS=-modcacherw -buildvcs=false",
	}
	p.succeed("go", "get", "example.com/keys@v1.0.0")
	return p
}
