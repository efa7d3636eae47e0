package facts

import (
	"iter"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// Source is where a value came from.
type Source uint8

// The sources.
const (
	Unknown   Source = iota
	Empty            // a zero value
	Constant         //
	Lost             // read from a fresh context
	Given            // a parameter of the entry, or a job that a queue delivers
	Context          // a context's value that is set out of sight
	Verified         // a verifier's result, or the database session's
	New              // an id that was just made
	Client           // chosen by the client or the model
	Row              // returned by an access
	Held             // the service's own state or configuration
	Composite        // made of several values
)

// Prefixes yields a value and then each value that it was selected from.
func Prefixes(t *ir.Term) iter.Seq[*ir.Term] {
	return func(yield func(*ir.Term) bool) {
		for t = t.Core(); yield(t) && t.IsStep(); {
			t = t.Inner().Core()
		}
	}
}

// RootOf returns the value that another was selected or converted from.
func RootOf(t *ir.Term) (root *ir.Term) {
	for root = range Prefixes(t) {
	}
	return root
}

// NamesIn returns the names on the way to a value.
func NamesIn(t *ir.Term) string {
	names := t.Untyped().Text
	for part := range Prefixes(t) {
		if part.Kind == ir.KindField || part.Kind == ir.KindParam {
			names += " " + part.Text[strings.LastIndexByte(part.Text, '/')+1:]
		}
	}
	return names
}

// ContextKeyOf returns the key under which a value, or what it is a part of, was read from a context, or "".
func ContextKeyOf(t *ir.Term) string {
	if t.Has(ir.HasContext) {
		for part := range Prefixes(t) {
			if part.Kind == ir.KindField && ir.IsContextKey(part.Text) {
				return part.Text[strings.LastIndexByte(part.Text, '/')+1:]
			}
		}
	}
	return ""
}

// SourceOf returns where a value came from.
func SourceOf(t *ir.Term) Source {
	switch root := RootOf(t); root.Kind {
	case ir.KindZero:
		return Empty
	case ir.KindConst:
		return Constant
	case ir.KindLost:
		return Lost
	case ir.KindInput:
		if isParsedSecret(t) {
			return Verified
		}
		return Client
	case ir.KindResult:
		for site := range root.Sites {
			if site.Store == ir.Model && !site.Is(ir.Explicit) {
				return Client
			}
		}
		return Row
	case ir.KindParam, ir.KindGlobal, ir.KindUnknown:
		return namedSource(t, root)
	case ir.KindDerived, ir.KindApplied:
		return derivedSource(t, root)
	case ir.KindConcat, ir.KindJoin, ir.KindList, ir.KindRecord, ir.KindOverlay, ir.KindCall, ir.KindChoice:
		return Composite
	}
	return Unknown
}

func namedSource(t, root *ir.Term) Source {
	switch {
	case ContextKeyOf(t) != "":
		return Context
	case root.Kind == ir.KindParam, IsOfJob(root):
		return Given
	case root.Kind == ir.KindGlobal:
		return Held
	case root.IsSessionTenant(), strings.HasPrefix(root.Text, authenticatedPrefix):
		return Verified
	case strings.HasPrefix(root.Text, newPrefix):
		return New
	}
	return Unknown
}

func derivedSource(t, root *ir.Term) Source {
	hasSecret := slices.ContainsFunc(root.Args, IsSecret)
	choosesMore := slices.ContainsFunc(root.Args, func(arg *ir.Term) bool { return !IsSecret(arg) && arg.Has(ir.HasInput) })
	isOwnState := func(arg *ir.Term) bool {
		source := SourceOf(arg)
		return source == Held || source == Context || source == Verified || RootOf(arg).IsReceiver()
	}
	unseen := root.Kind == ir.KindApplied || root.Num&ir.Unseen != 0
	switch {
	case ContextKeyOf(t) != "":
		return Context
	case root.Kind == ir.KindDerived && root.Num&(ir.Collapsed|ir.Lossy) != 0:
		return Unknown
	case hasSecret && !choosesMore:
		return Verified
	case root.Num&ir.Ambient != 0 && !slices.ContainsFunc(root.Args, func(arg *ir.Term) bool { return !isOwnState(arg) }):
		return Verified
	case root.Num == ir.Unseen && len(root.Args) == 1 && SourceOf(root.Inner()) == Context:
		return Verified // a getter of what was set out of sight
	case unseen || root.Num != 0 || len(root.Args) == 0:
		return Unknown
	}
	return Composite
}

// isParsedSecret reports whether a value is a part of what a library made of a credential.
func isParsedSecret(t *ir.Term) bool {
	for t = t.Bare(); t.IsStep(); t = t.Inner().Bare() {
		if inner := t.Inner().Bare(); inner.Kind == ir.KindDerived && len(inner.Args) == 1 && t.Kind == ir.KindField && !strings.HasPrefix(t.Text, "#") {
			return IsSecret(inner.Inner()) && t.Text != "Value"
		}
	}
	return false
}

var headers = ir.Input(ir.FromHeader)

// IsSecret reports whether a value is, by its names, a credential that stands for its holder.
func IsSecret(t *ir.Term) bool {
	for part := range Prefixes(t) {
		switch part.Kind {
		case ir.KindField, ir.KindParam:
			isHeader := part.Kind == ir.KindField && part.Inner().Bare().Is(headers)
			if words.IsSecret(part.Text) && !ir.IsContextKey(part.Text) || isHeader && words.IsCredentialHeader(part.Text) {
				return true
			}
			if part.Kind == ir.KindField && !ir.IsContextKey(part.Text) && words.NamesSomeone(part.Text) {
				return false // a claim says who holds the credential, which others may know
			}
		case ir.KindDerived, ir.KindConcat, ir.KindChoice, ir.KindCall:
			return part.Size() < 60 && part.Find(ir.HasInput|ir.HasParam, func(s *ir.Term) bool { return s.IsStep() && IsSecret(s) }) != nil
		}
	}
	return false
}

const (
	authenticatedPrefix = "authenticated by "
	newPrefix           = "new "
	jobName             = "the job"
)

// Job returns a job as a queue delivers it. id tells it from others.
func Job(id uint32) *ir.Term { return ir.New(ir.KindUnknown, id, jobName) }

// IsOfJob reports whether a value is, or is a part of, what Job returns.
func IsOfJob(t *ir.Term) bool {
	root := RootOf(t)
	return root.Kind == ir.KindUnknown && root.Text == jobName
}

// Authenticated returns what a declared accessor gives: the tenant, or a struct
// of which only the tenant's own field is one.
func Authenticated(by string, result ir.Var) *ir.Term {
	return ir.Marked(ir.Mark(ir.Outer)|result.Mark&ir.Holder, by, ir.Unknown(authenticatedPrefix+by))
}

// Declared is the literal that a declared guard has passed a value.
func Declared(guard string, value *ir.Term) *ir.Term { return ir.Approved(declaredPrefix+guard, value) }

const declaredPrefix = "declared "

// IsDeclared reports whether a literal was made by Declared.
func IsDeclared(literal *ir.Term) bool {
	return literal.Kind == ir.KindApproved && strings.HasPrefix(literal.Text, declaredPrefix)
}

// AnyInput stands for all that the client sent.
var AnyInput = ir.Input(0)

// NewID returns an id that a library's function has just made.
func NewID(symbol string) *ir.Term { return ir.Unknown(newPrefix + symbol) }

// IsCounted reports whether a value is the next of an atomic counter.
func IsCounted(t *ir.Term) bool {
	return t.Kind == ir.KindUnknown && strings.HasPrefix(t.Text, newPrefix+"sync/atomic#")
}

// IsConstructed reports whether a value was just made, from constants, by a library's constructor.
func IsConstructed(t *ir.Term) bool {
	t = t.Bare()
	return t.Kind == ir.KindUnknown && strings.Contains(t.Text, "#New")
}

// Chosen returns the least trusted part of a value that the client or the model
// chose, or nil. What a store returned for such a choice is not chosen.
func Chosen(t *ir.Term) (part *ir.Term) {
	var least ir.Origin
	t.Flows(ir.HasInput|ir.HasResult, func(s *ir.Term) bool {
		switch source := SourceOf(s); {
		case source == Client:
			if origin := OriginOf(s); origin > least {
				part, least = s, origin
			}
		case source == Composite && s.Bare().Kind == ir.KindDerived:
			// With the service's own state mixed in, the choice may have been looked up or checked.
			return !slices.ContainsFunc(s.Bare().Args, func(atom *ir.Term) bool { return !atom.Has(ir.HasInput | ir.HasResult) })
		case source == Composite:
			return true
		}
		return false
	})
	return part
}

// OriginOf returns where a chosen value entered the program.
func OriginOf(chosen *ir.Term) ir.Origin {
	if root := RootOf(chosen); root.Kind == ir.KindInput {
		return ir.Origin(root.Num)
	}
	return ir.FromModel
}

// IsActors reports whether a value is something of whoever is signed in: it came
// from authentication, or from a row that was found by such a value.
func IsActors(t *ir.Term) bool {
	switch SourceOf(t) {
	case Context, Verified:
		return true
	case Given:
		return words.IsPerson(NamesIn(t)) && (words.IsID(Describe(t)) || t.Core().Kind == ir.KindParam || words.IsPerson(RootOf(t).Text))
	case Row:
		for site := range RootOf(t).Sites {
			if IsLogin(site) || slices.ContainsFunc(Required(site.Filter), func(leaf *ir.Term) bool { return leaf.Column().Boundary() == 0 && IsActors(leaf.Value()) }) {
				return true
			}
		}
	case Composite:
		if core := t.Core(); core.Kind == ir.KindChoice && core.Span() < budget.Value {
			return IsActors(core.Then()) && IsActors(core.Else())
		}
	}
	return false
}

// IsSwept reports whether a value is read from all rows of a table, whoever's they are.
func IsSwept(t *ir.Term) bool {
	root := RootOf(t)
	if root.Kind != ir.KindResult || len(root.Args) != 1 || root.IsOpen() {
		return false
	}
	site := root.Inner().Site()
	isEnforced := site.Is(ir.Enforced|ir.Shared|ir.Unlisted|ir.Single) || !site.Policy.Is(ir.Anything)
	return site.Store == ir.Table && !isEnforced && !site.Filter.Has(ir.HasParam|ir.HasInput|ir.HasResult|ir.HasTenant)
}

// IsCredential reports whether a value was found by, or made of, a secret in a request's headers.
func IsCredential(t *ir.Term) (found bool) {
	t.Flows(ir.HasInput, func(s *ir.Term) bool {
		found = found || s.Kind == ir.KindField && s.Inner().Bare().Is(headers) && IsSecret(s)
		return !found
	})
	return found
}

// IsLogin reports whether a site finds its row by a secret.
func IsLogin(site ir.Site) bool {
	if !site.Reads() && site.Action != ir.Update {
		return false
	}
	if IsEntry(site) {
		return IsSecret(site.Key) || site.Key.Bare().Kind == ir.KindList && slices.ContainsFunc(site.Key.Items(), IsSecret)
	}
	return slices.ContainsFunc(Required(site.Filter), func(leaf *ir.Term) bool {
		return !leaf.Value().IsConstant() && leaf.Column().Boundary() == 0 && (words.IsSecret(leaf.Text) || IsSecret(leaf.Value()))
	})
}

// Keeps reports whether a value has a tenant of the boundary in it on every
// path, whole, so that it differs between tenants.
func Keeps(t *ir.Term, b ir.Boundary) bool { return TenantIn(t, b) != nil }

// TenantIn returns a tenant that a value keeps, or nil.
func TenantIn(t *ir.Term, b ir.Boundary) *ir.Term { return tenantIn(t, b, false) }

// TenantOfHandle returns the tenant that a handle was made or looked up for, or nil.
func TenantOfHandle(t *ir.Term) *ir.Term { return tenantIn(t, ir.Outer, true) }

func tenantIn(t *ir.Term, b ir.Boundary, isHandle bool) *ir.Term {
	if !t.Has(ir.HasTenant) {
		return nil
	}
	none := ir.Zero
	found := ir.Rewrite(t, func(t *ir.Term, within ir.Rewriter) *ir.Term {
		parts := t.Args
		switch {
		case !t.Has(ir.HasTenant):
			return none
		case t.Kind == ir.KindMarked && t.Mark().Boundary()&b != 0:
			if source := SourceOf(t); source == Empty || source == Lost || source == Constant {
				return none
			}
			return t
		case t.Kind == ir.KindChoice && !t.IsEachItem():
			if then := within(t.Then()); !then.IsZero() && !within(t.Else()).IsZero() {
				return then
			}
			return none
		case t.Kind == ir.KindResult && isHandle:
			parts = keysOf(t)
		case t.Kind == ir.KindResult, t.Kind == ir.KindLen, t.Kind == ir.KindStatus:
			return none
		case t.Kind == ir.KindField && t.Inner().Bare().Kind == ir.KindChoice && !isHandle:
			return none // the choice was too large to take apart, and its tenant is in another field
		case t.Kind == ir.KindDerived && (t.Num&ir.Lossy != 0 || t.Num&ir.Unseen != 0 && !isHandle):
			return none
		case t.Kind == ir.KindElem && t.Under() != nil && !isHandle:
			parts = parts[:1] // one of the tenant's attributes
		case t.Kind == ir.KindGuarded, t.Kind == ir.KindTyped:
			parts = parts[:1]
		case t.Kind == ir.KindChoice:
			parts = t.Sides()
		}
		for _, part := range parts {
			if tenant := within(part); !tenant.IsZero() {
				return tenant
			}
		}
		return none
	})
	if found.IsZero() {
		return nil
	}
	return found
}

// keysOf returns the key and the container of what was read from a cache, such as a tenant's own handle.
func keysOf(result *ir.Term) []*ir.Term {
	for site := range result.Sites {
		if IsEntry(site) {
			return []*ir.Term{site.Key, site.Partition}
		}
	}
	return nil
}

// IsCollapsed reports whether a value is, on some path, only what is left of one that grew too large.
func IsCollapsed(t *ir.Term) bool {
	return slices.ContainsFunc(t.Core().Alternatives(), func(alt *ir.Term) bool {
		root := RootOf(alt)
		return root.Kind == ir.KindDerived && root.Num&ir.Collapsed != 0
	})
}

// isOfClock reports whether a value is the present time.
func isOfClock(t *ir.Term) bool {
	root := RootOf(t)
	return root.Kind == ir.KindUnknown && strings.HasPrefix(root.Text, "time#")
}
