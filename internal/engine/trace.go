package engine

import (
	"cmp"
	"slices"
	"strings"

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
	if at.pkg != nil {
		t.steps = append(t.steps, finding.Step{Role: role, Pos: at.position(), Package: at.pkg.Path, Function: at.fn.Display, Message: message})
	}
}

// stepsOf returns those of an obligation.
func (j *judge) stepsOf(o obligation) []finding.Step {
	var way []place
	for s := o.trail; s != nil; s = s.below {
		way = append(way, s.place)
	}
	// The obligation may have been settled before it got to the entry.
	way = append(callsTo(o.caller), way...)
	// The tenant that matters is the one that the finding's own function has.
	for i := slices.Index(way, o.place) + 1; o.place.tenant != "" && 0 < i && i < len(way); i++ {
		way[i].tenant = ""
	}
	return j.steps(o.caller.Entry, way, o.access, o.fault.Value, o.defect.Action)
}

// stepsTo returns those of an access that has no obligation.
func (j *judge) stepsTo(v *reach.Visit, event *eval.Event, a *facts.Access) []finding.Step {
	way := framesOf(nil, event.Frame, event.Pos)
	slices.Reverse(way)
	return j.steps(v.Entry, append(callsTo(v), way...), a, nil, rules.Action(a.Site))
}

// callsTo returns the calls that lead to a visit, the outermost first.
func callsTo(v *reach.Visit) (calls []place) {
	for s := v.Stack; s != nil && len(calls) < budget.Handlers; s = s.Caller {
		calls = framesOf(calls, s.Frame, s.Pos)
	}
	slices.Reverse(calls)
	return calls
}

// framesOf adds a position in a frame, and the calls around that, the innermost first.
func framesOf(places []place, frame *eval.Frame, pos ir.Pos) []place {
	for ; frame != nil && frame.Package != nil; frame, pos = frame.Caller, frame.Pos {
		places = append(places, placeOf(frame, pos))
	}
	return places
}

// steps words a way to an access. fault, the value at fault, may be nil.
func (j *judge) steps(entry *reach.Entry, way []place, a *facts.Access, fault *ir.Term, action string) []finding.Step {
	const maxCalls = 12
	var t trace
	if entry.Route != nil {
		t.add(finding.Route, placeOf(entry.Route.Frame, entry.Route.Pos), entry.Name+" is registered here")
	}
	tenantAt := len(way) - 1
	for tenantAt >= 0 && way[tenantAt].tenant == "" {
		tenantAt--
	}
	sourceAt, source := j.sourceOf(fault, way)
	for i, at := range way {
		if i == tenantAt {
			t.add(finding.Origin, j.tenantIn(at), at.tenant+" is available here")
		}
		if i == sourceAt {
			chosen := facts.Chosen(fault)
			t.add(finding.Origin, source, cmp.Or(facts.Describe(chosen), "the value")+" comes from "+originOf(chosen))
		}
		if isCall := i+1 < len(way) && (way[i+1].fn.Display != at.fn.Display || way[i+1].pkg != at.pkg); isCall && (i < maxCalls/2 || i >= len(way)-maxCalls/2 || i == tenantAt) {
			t.add(finding.Call, at, at.fn.Display+" calls "+way[i+1].fn.Display)
		}
	}
	last := way[len(way)-1]
	if a.Slot != nil {
		if key, ok := j.keyOf(last); ok {
			t.add(finding.Origin, key, "the key is built here")
		}
	} else if filter, ok := j.filterOf(last); ok {
		t.add(finding.Origin, filter, "the filter is built here")
	}
	t.add(finding.Use, last, strings.TrimSuffix(action+" on "+rules.Subject(a.Site), " on ")+restriction(a))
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
