// Package command is the tenantvet command: its arguments, output and exit status.
package command

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/tenantvet/tenantvet/internal/host/vet"
)

// status is the exit status.
type status int

const (
	clean      status = 0
	findings   status = 1
	incomplete status = 2 // the job could not be done whole
)

// Main runs the command with the arguments of the process, and exits.
func Main() {
	if vet.Wanted(os.Args[1:]) {
		vet.Main()
		return
	}
	s := &session{stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(int(s.main(context.Background(), os.Args[1:])))
}

// A session is one run of the command.
type session struct {
	stdout, stderr io.Writer
	// dir is the current directory.
	dir string
}

// A subcommand is one of the things that the command does.
type subcommand struct {
	// name is empty for the default, the check.
	name string
	// usage gives the arguments, and summary says what it does.
	usage, summary string
	// prepare declares the flags, and returns the function that does the work.
	prepare func(*session, *flag.FlagSet) action
}

type action func(ctx context.Context, args []string) (status, error)

func subcommands() []subcommand {
	return []subcommand{
		{"", "[flags] [packages or files]", "report where one tenant's data can reach another", (*session).check},
		{"init", "[directory]", "propose a .tenantvet.yml from what the project shows", (*session).initialize},
		{"explain", "[rule]", "describe a rule, or list them all", (*session).explain},
		{"why", "[flags] FILE:LINE", "explain the verdict of an access, step by step", (*session).why},
		{"fix", "[flags] [packages or files]", "add the tenant where it is missing and a trusted one is in scope", (*session).fix},
		{"audit", "[flags] [packages or files]", "list every access with its verdict, and every suppression", (*session).audit},
		{"baseline", "[flags] [packages]", "record today's findings, so that only new ones fail", (*session).baseline},
		{"gopls", "[-o file]", "build a gopls that runs tenantvet's rules", (*session).gopls},
		{"version", "", "print the version", (*session).version},
		{"help", "[command]", "print this help, or a command's", (*session).help},
	}
}

func lookup(name string) (subcommand, bool) {
	all := subcommands()
	i := slices.IndexFunc(all, func(c subcommand) bool { return c.name == name })
	return all[max(i, 0)], i > 0
}

func (s *session) main(ctx context.Context, args []string) status {
	code, err := s.run(ctx, args)
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted; nothing was changed")
	}
	if err != nil {
		s.note("tenantvet: %v", err)
		return incomplete
	}
	return code
}

func (s *session) run(ctx context.Context, args []string) (code status, err error) {
	if s.dir, err = os.Getwd(); err != nil {
		return incomplete, err
	}
	stopProfile, err := startProfile()
	if err != nil {
		return incomplete, err
	}
	defer func() { err = errors.Join(err, stopProfile()) }()

	cmd, args := s.choose(args)
	flags := newFlagSet()
	act := cmd.prepare(s, flags)
	switch args, err = parseFlags(flags, args); {
	case errors.Is(err, flag.ErrHelp):
		return clean, s.writeHelp(cmd)
	case err != nil:
		return incomplete, fmt.Errorf("%w; see tenantvet help", err)
	case cmd.name == "" && len(args) > 0:
		if err := misspelled(args[0]); err != nil {
			return incomplete, err
		}
	}
	return act(ctx, args)
}

// choose finds the subcommand, which flags may precede, and returns the other arguments.
func (s *session) choose(args []string) (subcommand, []string) {
	if len(args) == 1 && (args[0] == "-version" || args[0] == "--version") {
		args = []string{"version"}
	}
	check, _ := lookup("")
	flags := newFlagSet()
	check.prepare(s, flags)
	if flags.Parse(args) == nil {
		at := len(args) - flags.NArg()
		if cmd, ok := lookup(flags.Arg(0)); ok && !slices.Contains(args[:at], "--") {
			return cmd, slices.Concat(args[:at], args[at+1:])
		}
	}
	return check, args
}

func newFlagSet() *flag.FlagSet {
	flags := flag.NewFlagSet("tenantvet", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags
}

// parseFlags parses the flags wherever they stand, up to "--", and returns the other arguments.
func parseFlags(flags *flag.FlagSet, args []string) (rest []string, err error) {
	var literal []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, literal = args[:i], args[i+1:]
	}
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		if flags.NArg() == 0 {
			return append(rest, literal...), nil
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}

// note writes a line to standard error, where a failure has nowhere to be reported.
func (s *session) note(format string, args ...any) {
	_, _ = fmt.Fprintf(s.stderr, format+"\n", args...)
}
