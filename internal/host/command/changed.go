package command

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/host/revision"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/gomod"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// widen lets a list of changed files be the arguments. A migration, a setting
// or a deleted file can cause a finding anywhere, so it stands for its module,
// or for all of them if it is in none. Files that mean nothing to the analysis
// are left out, unless that would leave nothing.
func (s *session) widen(ctx context.Context, args []string) []string {
	var patterns []string
	for _, arg := range args {
		path := gomod.Resolve(s.dir, arg)
		info, err := os.Stat(path)
		isGo := strings.HasSuffix(arg, ".go")
		isDeleted := err != nil && filepath.Ext(arg) != "" && !strings.HasSuffix(arg, "...") && revision.WasDeleted(ctx, s.dir, path)
		switch isFile := err == nil && !info.IsDir(); {
		case !isDeleted && (!isFile || isGo):
			patterns = append(patterns, arg)
		case !isGo && !bearsOnModule(filepath.Base(path)):
		case gomod.Root(filepath.Dir(path)) == "":
			return nil
		default:
			patterns = append(patterns, gomod.Root(filepath.Dir(path))+"/...")
		}
	}
	if len(patterns) == 0 {
		return args
	}
	return patterns
}

func bearsOnModule(name string) bool {
	return schema.MayDeclare(name) || slices.Contains(append(config.FileNames(), "go.mod", "go.work"), name)
}
