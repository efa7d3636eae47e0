package ir

import "github.com/tenantvet/tenantvet/internal/codec"

// CodeTerm codes a term, which may be nil.
func CodeTerm(c *codec.Coder, t **Term) {
	if codec.IsPresent(c, *t) {
		codeTerm(c, t)
	}
}

// CodeTerms codes a list of terms.
func CodeTerms(c *codec.Coder, terms *[]*Term) { codec.Each(c, terms, CodeTerm) }

func codeTerm(c *codec.Coder, t **Term) {
	if codec.Shared(c, t, codeParts); *t == nil {
		*t = Zero // the reading has failed
	}
}

func codeParts(c *codec.Coder, t **Term) {
	var parts Term
	if !c.IsReading() {
		parts = **t
	}
	codec.Number(c, &parts.Kind)
	codec.Number(c, &parts.Num)
	codec.Text(c, &parts.Text)
	args := parts.Args
	if codec.Each(c, &args, codeTerm); c.IsReading() && c.Require(parts.Kind.takes(len(args))) {
		*t = New(parts.Kind, parts.Num, parts.Text, args...)
	}
}

// takes reports whether New can be given so many arguments.
func (k Kind) takes(n int) bool { return n == 2 || k != KindSame && k != KindGuarded }

// CodePath codes a path, which may be nil.
func CodePath(c *codec.Coder, p **Path) {
	if codec.IsPresent(c, *p) {
		codec.Shared(c, p, codeLastFact)
	}
}

func codeLastFact(c *codec.Coder, p **Path) {
	var last Path
	if !c.IsReading() {
		last.Before, last.Fact = (*p).Before, (*p).Fact
	}
	CodePath(c, &last.Before)
	if codeTerm(c, &last.Fact); c.IsReading() {
		*p = last.Before.And(last.Fact)
	}
}

// CodeSite codes a site.
func CodeSite(c *codec.Coder, s *Site) {
	codec.Number(c, &s.Store)
	codec.Number(c, &s.Action)
	codec.Number(c, &s.Flags)
	codec.Number(c, &s.Needs)
	codec.Text(c, &s.Name)
	codec.Text(c, &s.Column)
	for _, t := range [...]**Term{&s.Filter, &s.Partition, &s.Key, &s.Value, &s.Returns, &s.Policy} {
		CodeTerm(c, t)
	}
}

// CodeSummary codes a summary.
func CodeSummary(c *codec.Coder, s *Summary) {
	codec.Number(c, &s.Flags)
	CodeTerms(c, &s.Results)
	codec.Each(c, &s.Aliases, codec.Number)
	CodeTerms(c, &s.After)
	CodeTerm(c, &s.Ensures)
	codec.Each(c, &s.Wraps, func(c *codec.Coder, w *Wrapped) {
		CodeTerm(c, &w.Access)
		codec.Number(c, &w.Rows)
		CodeTerm(c, &w.When)
		codec.Each(c, &w.Through, codec.Text)
		codec.Flags(c, &w.Generated, &w.Remembered)
	})
	codec.Each(c, &s.Uses, func(c *codec.Coder, u *Use) {
		CodeTerm(c, &u.Value)
		CodeTerm(c, &u.When)
	})
	CodeTerms(c, &s.Calls)
	CodeTerms(c, &s.Containers)
	CodeTerm(c, &s.Sends)
}
