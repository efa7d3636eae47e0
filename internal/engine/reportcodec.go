package engine

import (
	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func (b *background) codeReport(c *codec.Coder, r *report) {
	codePremises(c, &r.premises)
	codec.Each(c, &r.uses, func(c *codec.Coder, u *use) {
		b.codeTarget(c, &u.at)
		codec.Number(c, &u.actor)
		codec.Flags(c, &u.fromContext, &u.servesOthers, &u.replacesTenant, &u.avoidsTenant)
	})
	codec.Each(c, &r.clearances, func(c *codec.Coder, cleared *clearance) {
		b.codeTarget(c, &cleared.at)
		codec.Text(c, &cleared.verdict)
		codec.Text(c, &cleared.reason)
		b.codeEvidence(c, &cleared.evidence)
	})
	codec.Each(c, &r.rulings, func(c *codec.Coder, r *ruling) {
		codec.Number(c, &r.when)
		codec.Optional(c, &r.mistake, b.codeMistake)
		codec.Optional(c, &r.doubted, b.codeMistake)
	})
	codec.Each(c, &r.needed, b.codeSuppression)
	codec.Flags(c, &r.signsIn)
	codec.Lazily(c, &r.open, b.codeObligations)
	codec.Number(c, &r.openDigest)
	codec.Text(c, &r.failure)
	codec.Each(c, &r.matters, codeFlag)
	codec.Each(c, &r.optional, func(c *codec.Coder, optional *criterion) {
		codec.Digest(c, &optional.at)
		ir.CodeTerm(c, &optional.tenant)
	})
}

func codeFlag(c *codec.Coder, flag *bool) { codec.Flags(c, flag) }

func codePremises(c *codec.Coder, p *premises) {
	codec.Each(c, &p.coverage, func(c *codec.Coder, was *coverage) {
		codec.Digest(c, &was.at)
		codec.Flags(c, &was.isCovered)
	})
	codec.Each(c, &p.families, facts.CodeFamily)
	codec.Each(c, &p.guards, func(c *codec.Coder, guard *guardVersion) {
		codec.Text(c, &guard.name)
		codec.Digest(c, &guard.version)
	})
	codec.Number(c, &p.middleware)
}

func (b *background) codeTarget(c *codec.Coder, t **target) {
	if !codec.IsPresent(c, *t) {
		return
	}
	codec.Shared(c, t, func(c *codec.Coder, t **target) {
		if c.IsReading() {
			*t = new(target)
		}
		codec.Digest(c, &(*t).hash)
		b.codeTargetParts(c, *t)
	})
}

func (b *background) codeTargetParts(c *codec.Coder, t *target) {
	codec.Digest(c, &t.id)
	b.codePlace(c, &t.place)
	codec.Texts(c, &t.subject, &t.action, &t.column, &t.problem)
	codec.Number(c, &t.store)
	codec.Flags(c, &t.isUndescribed)
}

func (b *background) codeEvidence(c *codec.Coder, e *evidence) {
	codec.Number(c, &e.actor)
	codec.Lazily(c, &e.route, b.codeRoute)
}

func (b *background) codeRoute(c *codec.Coder, r *route) {
	codec.Each(c, &r.way, b.codePlace)
	b.codePlace(c, &r.decisive)
	codec.Optional(c, &r.source, func(c *codec.Coder, s *source) {
		codec.Texts(c, &s.name, &s.from)
		codec.Number(c, &s.origin)
	})
	codec.Text(c, &r.use)
	codec.Flags(c, &r.hasKey)
}

func (b *background) codeMistake(c *codec.Coder, m *mistake) {
	b.codeTarget(c, &m.at)
	b.codePlace(c, &m.place)
	b.codePlace(c, &m.call)
	codec.Text(c, &m.rule)
	codec.Number(c, &m.kind)
	codec.Number(c, &m.anchor)
	codec.Text(c, &m.doubt)
	codeDefect(c, &m.defect)
	codec.Text(c, &m.message)
	b.codeCause(c, &m.causes.own)
	b.codeCause(c, &m.causes.wider)
	codec.Number(c, &m.causes.join)
	b.codeSuppression(c, &m.allow)
	b.codeEvidence(c, &m.evidence)
	codec.Each(c, &m.guards, codec.Text)
	codec.Flags(c, &m.isAdvice, &m.onlyFollows, &m.takesClientsWord, &m.isOnTable)
}

func (b *background) codeCause(c *codec.Coder, id *cause) {
	codec.Text(c, &id.rule)
	codec.Flags(c, &id.strict)
	b.codePlace(c, &id.at)
	codec.Text(c, &id.scope)
	codec.Number(c, &id.about)
}

func codeDefect(c *codec.Coder, d *rule.Defect) {
	codec.Number(c, &d.Kind)
	codec.Texts(c, &d.Action, &d.Subject, &d.Column, &d.Tenant, &d.Value, &d.Source, &d.Instead, &d.ByID, &d.Via)
	codec.Flags(c, &d.ByParent, &d.InMemory, &d.InCallee)
}

func (b *background) codeSuppression(c *codec.Coder, s *suppression) {
	if !codec.IsPresent(c, s.Allow) {
		return
	}
	b.codePlace(c, &s.at)
	if codec.Text(c, &s.rule); c.IsReading() {
		s.Allow = b.allows.at(s.at.Package, s.at.Pos, []rule.Name{s.rule})
		c.Require(s.isSet())
	}
}

func (b *background) codeObligations(c *codec.Coder, all *[]obligation) {
	codec.Each(c, all, func(c *codec.Coder, o *obligation) {
		codec.Optional(c, &o.claim, b.codeClaim)
		b.codePlace(c, &o.place)
		ir.CodeTerm(c, &o.witness)
		codec.Optional(c, &o.trail, b.codeStep)
		b.codeSuppression(c, &o.allow)
		codec.Each(c, &o.result.rows, codec.Number)
		codec.Number(c, &o.result.checked)
		codec.Number(c, &o.result.spoilt)
		ir.CodeTerm(c, &o.result.skipped)
		codec.Flags(c, &o.placed, &o.crossedContext, &o.result.used, &o.result.lost)
	})
}

func (b *background) codeStep(c *codec.Coder, s *step) {
	b.codePlace(c, &s.place)
	codec.Flags(c, &s.dispatches)
	codec.Optional(c, &s.below, b.codeStep)
}

func (b *background) codeClaim(c *codec.Coder, claim *claim) {
	b.codeTarget(c, &claim.at)
	codec.Optional(c, &claim.access, b.codeAccess)
	codeFault(c, &claim.fault)
	codec.Text(c, &claim.rule)
	codeDefect(c, &claim.defect)
	codec.Texts(c, &claim.wrapper, &claim.skipper)
	codec.Flags(c, &claim.advice, &claim.onlyStrict)
}

func (b *background) codeAccess(c *codec.Coder, a *facts.Access) {
	facts.CodeAccess(c, a)
	if codec.IsPresent(c, a.Entry) {
		b.program.CodeDeclaration(c, &a.Entry)
	}
	if c.IsReading() {
		a.Project = b.project
	}
}

func codeFault(c *codec.Coder, f *blame.Fault) {
	codec.Number(c, &f.Kind)
	codec.Text(c, &f.Doubt)
	codec.Text(c, &f.Column)
	codec.Number(c, &f.Boundary)
	codec.Flags(c, &f.Unchecked)
	codec.Number(c, &f.At)
	for _, t := range [...]**ir.Term{&f.Value, &f.Instead, &f.Witness, &f.Guard} {
		ir.CodeTerm(c, t)
	}
}

func (b *background) codeNotes(c *codec.Coder, n *notes) {
	codec.Each(c, &n.writes, facts.CodeFamily)
	codec.Each(c, &n.tables, func(c *codec.Coder, t *tableUse) {
		codec.Text(c, &t.name)
		codec.Flags(c, &t.isFiltered, &t.inContext)
	})
	codec.Each(c, &n.checkedPaths, codec.Text)
	codec.Flags(c, &n.comparesPerson)
	codec.Each(c, &n.dismissals, func(c *codec.Coder, d *dismissal) {
		b.codePlace(c, &d.at)
		codec.Text(c, &d.why)
	})
}

func codeLandmarks(c *codec.Coder, marks *[]landmark, origin ir.Pos) {
	codec.Each(c, marks, func(c *codec.Coder, mark *landmark) {
		codec.Number(c, &mark.kind)
		ir.CodePos(c, &mark.pos, origin)
		codec.Texts(c, &mark.name, &mark.symbol)
		codec.Number(c, &mark.origin)
		ir.CodePos(c, &mark.key, origin)
	})
}
