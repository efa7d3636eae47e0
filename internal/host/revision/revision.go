// Package revision gives the files of a project as a git revision had them. It
// changes nothing in the repository.
package revision

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/gomod"
)

// A Tree is a temporary copy of a revision.
type Tree struct {
	// repository is the top of the working tree. The copy has that very path
	// below scratch, so that what lies beside the one can be put beside the other.
	repository, scratch string
}

// Checkout copies a revision of the repository that holds a directory. What git
// does not keep, such as generated code and submodules, is as it is today.
func Checkout(ctx context.Context, dir, rev string) (_ *Tree, err error) {
	top, err := git(ctx, dir, nil, "rev-parse", "--show-toplevel")
	if err != nil {
		return nil, err
	}
	tree, err := git(ctx, dir, nil, "rev-parse", "--verify", "--quiet", "--end-of-options", rev+"^{tree}")
	if err != nil {
		return nil, fmt.Errorf("git knows no revision %q; a shallow clone may have to fetch it", rev)
	}
	t := &Tree{repository: filepath.FromSlash(strings.TrimRight(top, "\r\n"))}
	if t.scratch, err = os.MkdirTemp("", "tenantvet-revision-"); err != nil {
		return nil, err
	}
	if err := t.fill(ctx, strings.TrimSpace(tree)); err != nil {
		return nil, errors.Join(err, t.Close())
	}
	return t, nil
}

func (t *Tree) fill(ctx context.Context, tree string) error {
	root := t.Path(t.repository)
	// The search for migrations goes up to the directory that has a .git.
	if err := os.MkdirAll(filepath.Join(root, ".git"), 0o700); err != nil {
		return err
	}
	env := []string{"GIT_INDEX_FILE=" + filepath.Join(root, ".git", "index"), "GIT_LFS_SKIP_SMUDGE=1"}
	if _, err := git(ctx, t.repository, env, "-c", "core.splitIndex=false", "read-tree", tree); err != nil {
		return err
	}
	if _, err := git(ctx, t.repository, env, "checkout-index", "--all", "--prefix="+filepath.ToSlash(root)+"/"); err != nil {
		return err
	}
	ignored, err := git(ctx, t.repository, nil, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
	if err != nil {
		return err
	}
	for name := range strings.SplitSeq(ignored, "\x00") {
		t.Borrow(filepath.Join(t.repository, name))
	}
	staged, err := git(ctx, t.repository, env, "ls-files", "-z", "--stage")
	for entry := range strings.SplitSeq(staged, "\x00") {
		const submodule = "160000 "
		if _, name, _ := strings.Cut(entry, "\t"); strings.HasPrefix(entry, submodule) && os.Remove(filepath.Join(root, name)) == nil {
			t.Borrow(filepath.Join(t.repository, name))
		}
	}
	return err
}

// Path returns where the copy has an absolute path.
func (t *Tree) Path(path string) string {
	if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		path = filepath.Join(dir, filepath.Base(path))
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			path = resolved
		}
	}
	return filepath.Join(t.scratch, strings.TrimPrefix(path, filepath.VolumeName(path)))
}

// Holds reports whether a directory is in the repository.
func (t *Tree) Holds(dir string) bool { return gomod.Within(t.Path(t.repository), t.Path(dir)) }

// Borrow links today's file or directory into the copy, unless that has its own.
// It may fail: the analysis then says what it lacks.
func (t *Tree) Borrow(path string) {
	link := t.Path(path)
	for dir := link; dir != t.scratch; dir = filepath.Dir(dir) {
		// Nothing may be made through a link, which leads out of the copy.
		if info, err := os.Lstat(dir); err == nil && (dir == link || info.Mode()&fs.ModeSymlink != 0) {
			return
		}
	}
	if os.MkdirAll(filepath.Dir(link), 0o700) == nil {
		_ = os.Symlink(path, link)
	}
}

// Close removes the copy.
func (t *Tree) Close() error { return os.RemoveAll(t.scratch) }

// WasDeleted reports whether git has or had a file that is not on the disk.
func WasDeleted(ctx context.Context, dir, path string) bool {
	env := []string{"GIT_LITERAL_PATHSPECS=1"}
	if staged, _ := git(ctx, dir, env, "ls-files", "--", path); staged != "" {
		return true
	}
	commit, _ := git(ctx, dir, env, "rev-list", "--max-count=1", "HEAD", "--", path)
	return commit != ""
}

func git(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if cause, _, _ := strings.Cut(stderr.String(), "\n"); err != nil && cause != "" {
		err = errors.New("git: " + cause)
	}
	return string(out), err
}
