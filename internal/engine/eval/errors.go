package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// errorsCall evaluates a call of the standard package, and reports whether that says all of it.
func (f *frame) errorsCall(c *call, name string) bool {
	switch name {
	case "Join":
		f.freezeArguments(c)
		c.results[0] = f.joined(c.args[0])
	case "Is":
		f.freezeArguments(c)
		// Any other error is likely to be a failure of the check, and no refusal.
		if passed := ir.Implied(ir.Failed(c.args[0]), false); passed.Has(ir.HasCheck) && words.IsRefusal(facts.Describe(c.args[1])) {
			c.results[0] = f.status(ir.True, unsure("", passed))
		}
	}
	return name == "Is" || name == "As" || name == "Join"
}

// passesErrorOn evaluates a library's call that is nil just when the errors that it is given are, and reports whether it is one.
func (f *frame) passesErrorOn(c *call, pkg string) bool {
	if len(c.Results) != 1 || !c.Results[0].Class.Is(ir.Error) {
		return false
	}
	var errs []*ir.Term
	for i, v := range c.Params {
		if v.Class.Is(ir.Error) {
			errs = append(errs, c.args[i])
		}
	}
	switch {
	case words.WrapsError(c.Method) && len(errs) == 1:
		c.results[0] = errs[0]
	case words.JoinsErrors(pkg, c.Method) && len(errs) == len(c.args):
		c.results[0] = f.joined(ir.List(errs...))
	case words.JoinsErrors(pkg, c.Method) && len(c.args) == 1:
		c.results[0] = f.joined(c.args[0])
	default:
		return false
	}
	return true
}

// firstError doubts the checks whose errors go to a function that makes one error of a list of them.
func (f *frame) firstError(c *call) {
	if len(c.args) != 1 || len(c.Results) != 1 || !c.Results[0].Class.Is(ir.Error) || c.results[0] == nil || c.results[0].Has(ir.HasCheck) {
		return
	}
	errs := c.args[0]
	if errs.Bare().Kind == ir.KindList && slices.ContainsFunc(errs.Items(), func(err *ir.Term) bool { return err.Kind == ir.KindStatus && err.Has(ir.HasCheck) }) {
		c.results[0] = f.status(unsure(c.Display, ir.Implied(ir.Failed(f.joined(errs)), false)), ir.True)
	}
}

// joined returns the error that is nil only if all of a list are.
func (f *frame) joined(errs *ir.Term) *ir.Term {
	allNil := ir.True
	for _, item := range errs.Items() {
		if item.Kind == ir.KindSpread {
			allNil = ir.AllOf(allNil, ir.Implied(ir.IsEmpty(item.Inner()), true))
		} else {
			allNil = ir.AllOf(allNil, ir.Implied(ir.Failed(item), false))
		}
	}
	if allNil.Is(ir.False) {
		return someError
	}
	return f.status(allNil, ir.True)
}

const ofLikelySuccess = "likely nil "

// likelyNil returns the error of a call that answers or cleans up. It is nil even where the call follows a failure.
func (f *frame) likelyNil() *ir.Term { return ir.Unknown(ofLikelySuccess + f.unknown().Text) }

func isLikelyNil(err *ir.Term) bool {
	return err.Kind == ir.KindUnknown && strings.HasPrefix(err.Text, ofLikelySuccess)
}
