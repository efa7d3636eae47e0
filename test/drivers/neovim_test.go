package drivers

import (
	"path/filepath"
	"strings"
	"testing"
)

// TestNeovim runs testdata/session.lua in a Neovim that is set up as the manual says.
func TestNeovim(t *testing.T) {
	p := newProject(t, smallFixture)
	p.replace("store/store.go", scopedQuery, leakyQuery)
	p.write("store/store_test.go", "package store\n\nvar fixture = &Store{}\n")
	onDisk := p.read(p.path("store/store.go"))

	home := emptyProject(t)
	home.write("init.lua", p.documented("lua", "vim.lsp.config"))
	p.env = []string{"XDG_STATE_HOME=" + home.dir, "XDG_DATA_HOME=" + home.dir}
	script, err := filepath.Abs("testdata/session.lua")
	p.must(err)

	out := p.run("nvim", "--clean", "--headless", "-n", "-u", home.path("init.lua"), "-l", script)
	if out.status != 0 || !strings.Contains(out.stdout, "session complete") {
		t.Fatal(out)
	}
	if p.read(p.path("store/store.go")) != onDisk {
		t.Error("the edits were saved")
	}
}
