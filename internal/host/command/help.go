package command

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/output/rule/all"
)

const overview = `
With no packages, every module below the current directory is checked.
The exit status is 0 if all is clean, 1 if there are findings, and 2 if the job
could not be done whole. To allow an access, write above it:

    //tenantvet:allow RULE the reason why it is safe

TENANTVET_CACHE moves the cache to another directory; "off" turns it off.
`

func (s *session) help(*flag.FlagSet) action {
	return func(_ context.Context, args []string) (status, error) {
		name := strings.Join(args, " ")
		cmd, ok := lookup(name)
		if !ok && name != "" {
			return incomplete, fmt.Errorf("there is no command %q; see tenantvet help", name)
		}
		return clean, s.writeHelp(cmd)
	}
}

func (s *session) writeHelp(cmd subcommand) error {
	var text, flagText strings.Builder
	usage := strings.Join(strings.Fields("tenantvet "+cmd.name+" "+cmd.usage), " ")
	fmt.Fprintf(&text, "Usage: %s\n\n%s%s.\n", usage, strings.ToUpper(cmd.summary[:1]), cmd.summary[1:])
	flags := newFlagSet()
	cmd.prepare(s, flags)
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		fmt.Fprintf(&flagText, "  %-22s %s\n", "-"+f.Name+" "+value, usage)
	})
	if flagText.Len() > 0 {
		text.WriteString("\nFlags:\n" + flagText.String())
	}
	if cmd.name == "" {
		text.WriteString("\nCommands:\n")
		for _, other := range subcommands()[1:] {
			fmt.Fprintf(&text, "  %-15s %s\n", other.name, other.summary)
		}
		text.WriteString(overview)
	}
	_, err := io.WriteString(s.stdout, text.String())
	return err
}

func (s *session) explain(*flag.FlagSet) action {
	return func(_ context.Context, args []string) (status, error) {
		if len(args) > 1 {
			return incomplete, errors.New("explain takes one rule")
		}
		text := ruleList()
		if len(args) == 1 {
			r := nearestRule(args[0])
			if string(r.Name) != args[0] {
				return incomplete, fmt.Errorf("there is no rule %q; did you mean %q? The rules are:\n%s",
					args[0], r.Name, strings.TrimRight(text, "\n"))
			}
			text = fmt.Sprintf("%s: %s\n\n%s\n", r.Name, strings.TrimSpace(r.Doc), r.Name.URL())
		}
		_, err := io.WriteString(s.stdout, text)
		return clean, err
	}
}

func ruleList() string {
	var text strings.Builder
	for _, r := range all.Rules() {
		summary, _, _ := strings.Cut(r.Doc, "\n")
		fmt.Fprintf(&text, "%-12s %s\n", r.Name, summary)
	}
	return text.String()
}

// misspelled returns an error if an argument that is no path resembles a subcommand.
func misspelled(arg string) error {
	if _, err := os.Stat(arg); err == nil || strings.ContainsAny(arg, "./") {
		return nil
	}
	for _, cmd := range subcommands()[1:] {
		if distance := levenshtein.ComputeDistance(arg, cmd.name); distance > 0 && distance <= len(cmd.name)/3 {
			return fmt.Errorf("there is no command or directory %q; did you mean %q?", arg, cmd.name)
		}
	}
	return nil
}

func nearestRule(name string) rule.Rule {
	distance := func(r rule.Rule) int { return levenshtein.ComputeDistance(strings.ToLower(name), string(r.Name)) }
	return slices.MinFunc(all.Rules(), func(a, b rule.Rule) int { return distance(a) - distance(b) })
}
