package oracle

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/test/oracle/service"
)

var (
	binary     = flag.String("tenantvet", os.Getenv("TENANTVET"), "the binary to judge; by default one built from the checkout")
	seed       = flag.Uint64("seed", 1, "seed of the generated programs")
	programs   = flag.Int("programs", 200, "how many programs the oracle generates")
	refactored = flag.Int("refactored", 60, "how many programs are refactored")
	first      = flag.Int("first", 0, "index of the first program")
	match      = flag.String("match", "", "keep only the programs with a choice that contains this text")
	keep       = flag.String("keep", "", "directory in which to leave the programs and their outcomes")
	show       = flag.Int("show", 5, "how many programs to describe for each kind of failure")
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// indexes returns the indexes of the programs that the flags select.
func indexes(t *testing.T, count int, generate func(index int) *service.Program) []int {
	var selected []int
	for i := *first; i < *first+count; i++ {
		if *match == "" || slices.ContainsFunc(generate(i).Choices, func(c string) bool { return strings.Contains(c, *match) }) {
			selected = append(selected, i)
		}
	}
	if len(selected) == 0 {
		t.Fatal("the flags select no program")
	}
	return selected
}

// directory returns where a set of programs is written.
func directory(t *testing.T, set string) string {
	if *keep == "" {
		return filepath.Join(t.TempDir(), set)
	}
	dir, err := filepath.Abs(filepath.Join(*keep, set))
	check(t, err)
	return dir
}

// tenantvet returns the path of the binary to judge.
func tenantvet(t *testing.T) string {
	if *binary != "" {
		found, err := exec.LookPath(*binary)
		check(t, err)
		found, err = filepath.Abs(found)
		check(t, err)
		return found
	}
	built := filepath.Join(t.TempDir(), "tenantvet")
	build := exec.CommandContext(t.Context(), "go", "build", "-o", built, "./cmd/tenantvet")
	build.Dir = "../.."
	_, err := output(build)
	check(t, err)
	return built
}

// output runs a command, and puts what it complains of in the error.
func output(cmd *exec.Cmd) ([]byte, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s in %s: %w\n%.4000s", cmd, cmp.Or(cmd.Dir, "."), err, &stderr)
	}
	return out, err
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
