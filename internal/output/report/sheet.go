package report

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// A style is the parameters of a terminal's escape sequence.
type style string

const (
	bold   style = "1"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	blue   style = "1;34"
	cyan   style = "1;36"
)

// A sheet lays out source lines with marks and notes, for people.
type sheet struct {
	*Report
	sources sources
	text    strings.Builder
	// gutter is the width of the line numbers in the current block, and last what it has just quoted.
	gutter int
	last   finding.Position
	shown  string
}

func (r *Report) newSheet() *sheet { return &sheet{Report: r, sources: sources{}} }

func (s *sheet) flush(w io.Writer) error {
	_, err := io.WriteString(w, s.text.String())
	return err
}

// paint is the only way for text onto a sheet, so that users' text cannot drive the terminal.
func (s *sheet) paint(how style, text string) string {
	if text = printable(text); !s.Colour || how == "" || text == "" {
		return text
	}
	return "\x1b[" + string(how) + "m" + text + "\x1b[0m"
}

func (s *sheet) println(parts ...string) {
	s.text.WriteString(strings.TrimRight(strings.Join(parts, ""), " ") + "\n")
}

// begin starts a block about a position, which may go on to quote some steps.
func (s *sheet) begin(tone style, label, headline string, pos finding.Position, steps []finding.Step) {
	last := pos.Line
	for _, step := range steps {
		last = max(last, step.Pos.Line)
	}
	s.gutter, s.last = len(strconv.Itoa(last)), finding.Position{File: pos.File}
	s.println(s.paint(tone, label), s.paint(bold, ": "+headline))
	s.println(s.margin("", "-->"), " ", s.paint("", s.place(pos).Where()))
}

func (s *sheet) margin(number, sign string) string {
	return s.paint(blue, fmt.Sprintf("%*s%s", s.gutter, number, sign))
}

// quote shows the line of a position, with a mark and a label under what that stands for.
func (s *sheet) quote(pos finding.Position, tone style, mark, label string) {
	previous := s.last
	if s.last = pos; pos.File != previous.File {
		s.println(s.margin("", ":::"), " ", s.paint("", s.place(pos).Where()))
	} else if previous.Line == 0 {
		s.println(s.margin("", " |"))
	}
	line, ok := s.sources.line(pos)
	if !ok {
		s.println(s.margin(strconv.Itoa(pos.Line), " |"), " ", s.paint(tone, label))
		return
	}
	start, end := s.sources.extent(pos)
	from, to := max(start.Column, 1)-1, len(line)
	if end.Line == pos.Line {
		to = max(min(end.Column-1, to), from)
	}
	before, marked, after := excerpt(line[:from], line[from:to], line[to:])
	if text := before + marked + after; !sameLine(pos, previous) || text != s.shown {
		s.shown = text
		s.println(s.margin(strconv.Itoa(pos.Line), " |"), " ", s.paint("", text))
	}
	marks := strings.Repeat(mark, max(cells(marked), 1))
	s.println(s.margin("", " |"), " ", strings.Repeat(" ", cells(before)), s.paint(tone, strings.TrimSpace(marks+" "+label)))
}

// note adds a line below the source.
func (s *sheet) note(label, text string) {
	s.println(s.margin("", " ="), " ", s.paint(bold, label+":"), " ", s.paint("", text))
}

// excerpt returns the parts of a line as they are shown: without its indentation, and cut to fit.
func excerpt(before, marked, after string) (_, _, _ string) {
	const widest, mostBefore, ellipsis = 110, 70, "..."
	plain := func(text string) []rune {
		return []rune(printable(strings.NewReplacer("\t", " ", "\r", "", "\ufeff", "").Replace(text)))
	}
	head, rest := plain(strings.TrimLeft(before, " \t")), plain(marked)
	if len(head) > mostBefore {
		head = append([]rune(ellipsis), head[len(head)-mostBefore:]...)
	}
	room, tail := widest-len(head), plain(after)
	switch {
	case len(rest) > room:
		return string(head), string(rest[:room]), ellipsis
	case len(rest)+len(tail) > room:
		return string(head), string(rest), string(tail[:room-len(rest)]) + ellipsis
	}
	return string(head), string(rest), string(tail)
}

// cells returns how much of a terminal's line a text takes.
func cells(text string) (n int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}
