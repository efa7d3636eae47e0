package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/engine/rules"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// A trace collects the steps from an entry to an access.
type trace struct {
	steps []finding.Step
}

func (t *trace) add(role finding.Role, at place, message string) {
	if at.Package != nil {
		t.steps = append(t.steps, finding.Step{Role: role, Pos: at.position(), Package: at.Package.Path, Function: at.Func.Display, Message: message})
	}
}

// evidence says how a visit got to an access.
type evidence struct {
	actor facts.ActorKind
	route *codec.Lazy[route]
}

// A route is the part of a trace from a visit down.
type route struct {
	way []place
	// decisive is the place whose tenant matters, if that is not the last one that has any.
	decisive place
	// source is set if the client chose the value at fault.
	source *source
	// use says what the access does, and by what.
	use    string
	hasKey bool
}

// A source is a value that the client chose.
type source struct {
	name, from string
	origin     ir.Origin
}

func (o obligation) evidence() evidence {
	r := routeTo(o.access, o.defect.Action)
	for s := o.trail; s != nil; s = s.below {
		r.way = append(r.way, s.place)
	}
	if r.decisive = o.place; o.fault.Value != nil {
		if chosen := facts.Chosen(o.fault.Value); chosen != nil {
			r.source = &source{name: facts.Describe(chosen), from: originOf(chosen), origin: facts.OriginOf(chosen)}
		}
	}
	return evidence{o.access.Actor.Kind, codec.Ready(r)}
}

// evidenceAt returns that of an access which has no obligation.
func evidenceAt(event *eval.Event, a *facts.Access) evidence {
	r := routeTo(a, rules.Action(a.Site))
	for _, at := range slices.Backward(event.Way()) {
		r.way = append(r.way, place(at))
	}
	return evidence{a.Actor.Kind, codec.Ready(r)}
}

func routeTo(a *facts.Access, action string) *route {
	return &route{use: strings.TrimSuffix(action+" on "+rules.Subject(a.Site), " on ") + restriction(a), hasKey: a.Slot != nil}
}

// wayFrom returns all places from the entry of a stop to the access.
func (r *route) wayFrom(stop *reach.Stop) (way []place) {
	for call := range stop.Calls {
		for i := 0; i < len(call) && len(way) < budget.Handlers; i++ {
			way = append(way, place(call[i]))
		}
	}
	slices.Reverse(way)
	way = append(way, r.way...)
	for i := slices.Index(way, r.decisive) + 1; r.decisive.Tenant != "" && 0 < i && i < len(way); i++ {
		way[i].Tenant = ""
	}
	return way
}

// steps words the way to an access.
func (j *judge) steps(stop *reach.Stop, why evidence) []finding.Step {
	entry, r := stop.Entry, why.route.Get()
	way := r.wayFrom(stop)
	const maxCalls = 12
	var t trace
	if entry.Route != nil {
		t.add(finding.Route, place(*entry.Route), entry.Name+" is registered here")
	}
	tenantAt := len(way) - 1
	for tenantAt >= 0 && way[tenantAt].Tenant == "" {
		tenantAt--
	}
	sourceAt, read := j.sourceOf(r.source, way)
	for i, at := range way {
		if i == tenantAt {
			t.add(finding.Origin, j.tenantIn(at), at.Tenant+" is available here")
		}
		if i == sourceAt {
			t.add(finding.Origin, read, cmp.Or(r.source.name, "the value")+" comes from "+r.source.from)
		}
		if isCall := i+1 < len(way) && (way[i+1].Func.Display != at.Func.Display || way[i+1].Package != at.Package); isCall && (i < maxCalls/2 || i >= len(way)-maxCalls/2 || i == tenantAt) {
			t.add(finding.Call, at, at.Func.Display+" calls "+way[i+1].Func.Display)
		}
	}
	last := way[len(way)-1]
	if r.hasKey {
		if key, ok := j.keyOf(last); ok {
			t.add(finding.Origin, key, "the key is built here")
		}
	} else if filter, ok := j.filterOf(last); ok {
		t.add(finding.Origin, filter, "the filter is built here")
	}
	t.add(finding.Use, last, r.use)
	return t.steps
}

// restriction says what selects the data of an access, and where those values came from.
func restriction(a *facts.Access) string {
	const maxNamed = 4
	site := a.Site
	if site.Filter == nil || site.Is(ir.Unreadable|ir.Undescribed) {
		return ""
	}
	var parts []string
	for leaf := range facts.Leaves(a.Predicate(site)) {
		if leaf.Kind != ir.KindEquals || leaf.Column()&^ir.Schemaless == 0 && !facts.HoldsTenant(leaf, ir.Outer) {
			continue
		}
		name, origin := cmp.Or(leaf.Text, facts.Describe(leaf.Value())), originOf(leaf.Value())
		if part := name + " from " + origin; name != "" && origin != "" && !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
		if len(parts) == maxNamed {
			break
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return ", with " + strings.Join(parts, " and ")
}

// originOf says where a value came from, or "" if that has no short answer.
func originOf(value *ir.Term) string {
	switch facts.SourceOf(value) {
	case facts.Client:
		return cmp.Or(rules.Source(facts.OriginOf(value)), "the client")
	case facts.Row:
		for site := range facts.RootOf(value).Sites {
			if site.Name != "" {
				return "a result of " + site.Name
			}
		}
	case facts.Given:
		if facts.IsOfJob(value) {
			return "the job's payload"
		}
		return "the entry's parameter " + facts.RootOf(value).Text
	case facts.Context:
		return "the context"
	case facts.Verified:
		return "authentication"
	case facts.Lost:
		return "a fresh context"
	case facts.Constant:
		return "a constant"
	case facts.Empty:
		return "an empty value"
	case facts.Held:
		return "the service's own state"
	}
	return ""
}
