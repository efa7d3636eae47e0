package command

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/tenantvet/tenantvet/internal/host/gopls"
	"github.com/tenantvet/tenantvet/internal/project/setup"
)

func (s *session) initialize(*flag.FlagSet) action {
	return func(_ context.Context, args []string) (status, error) {
		if len(args) > 1 {
			return incomplete, errors.New("init takes at most one directory")
		}
		dir, err := filepath.Abs(strings.TrimSuffix(filepath.Join(args...), "...")) // as the other commands take ./...
		if err != nil {
			return incomplete, err
		}
		if _, err := os.ReadDir(dir); err != nil {
			return incomplete, err
		}
		return clean, setup.Init(dir, s.stdout)
	}
}

func (s *session) gopls(flags *flag.FlagSet) action {
	output := flags.String("o", "", "write the binary to this `file`; by default to tenantvet-gopls, where go install puts commands")
	return func(ctx context.Context, args []string) (status, error) {
		if len(args) > 0 {
			return incomplete, errors.New("gopls takes no arguments; name the output with -o")
		}
		return clean, gopls.BuildGopls(ctx, *output, s.stderr)
	}
}

func (s *session) version(*flag.FlagSet) action {
	return func(_ context.Context, args []string) (status, error) {
		if len(args) > 0 {
			return incomplete, errors.New("version takes no arguments")
		}
		_, err := fmt.Fprintf(s.stdout, "tenantvet %s %s %s/%s\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
		return clean, err
	}
}

// version returns the version that the go command stamped into the binary.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
