package command

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/gomod"
	"github.com/tenantvet/tenantvet/internal/workspace"
)

func (s *session) why(flags *flag.FlagSet) action {
	opts := analysisFlags(flags)
	return func(ctx context.Context, args []string) (status, error) {
		at, err := s.parseLine(args)
		if err != nil {
			return incomplete, err
		}
		// A finding's accesses may be anywhere in the module.
		patterns := []string{at.File}
		if module := workspace.ModuleOf(filepath.Dir(at.File)); module != "" {
			patterns = append(patterns, module+"/...")
		}
		out, err := s.analyse(ctx, *opts, patterns)
		if err != nil {
			return incomplete, err
		}
		if out.Parts[0].Config.Excludes(at.File) {
			_, err := fmt.Fprintln(s.stdout, "no access: the file matches exclude in the configuration")
			return clean, err
		}
		own, err := s.analyse(ctx, *opts, patterns[:1])
		if err != nil {
			return incomplete, err
		}
		r := s.newReport(out)
		if !s.whole(own) {
			r = s.newReport(own)
			if !r.HasAccessAt(at) {
				return incomplete, r.WriteSummary(s.stderr) // "no access" may not be true
			}
			return incomplete, errors.Join(r.WriteWhy(s.stdout, at), r.WriteSummary(s.stderr))
		}
		return clean, r.WriteWhy(s.stdout, at)
	}
}

// fileAndLine also matches the start of a finding's line, as it is pasted.
var fileAndLine = regexp.MustCompile(`^(.+?\.go):(\d+)(:\d+)?:?$`)

func (s *session) parseLine(args []string) (at finding.Position, err error) {
	match := fileAndLine.FindStringSubmatch(strings.Join(args, "\n"))
	if match == nil {
		return at, errors.New("why takes one line of a Go file, such as store/docs.go:41")
	}
	at.File = gomod.Resolve(s.dir, match[1])
	text, err := os.ReadFile(at.File)
	if err != nil {
		return at, err
	}
	lines := 1 + bytes.Count(bytes.TrimSuffix(text, []byte("\n")), []byte("\n"))
	if at.Line, err = strconv.Atoi(match[2]); err != nil || at.Line < 1 || at.Line > lines {
		return at, fmt.Errorf("%s has no line %s: it has %s", match[1], match[2], count(lines, "line"))
	}
	return at, nil
}
