package service

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/test/oracle/client"
)

// A route is a handler in the making. Its steps simply mention what they need,
// such as "ctx", "tenantID" or an input, and the route then supplies it.
type route struct {
	*generator
	parent, child *table
	mistaken      bool   // it is to have a mistake
	passing       string // how the tenant reaches the functions below the handler
	writes        bool
	inputs        []client.Input
	readers       []step   // define the inputs
	bodyFields    []string // of the request's struct
	claimed       []step   // define "tenantID" from what the client claims, in place of sign-in
	wrappers      []string // middleware, outermost first
}

func (g *generator) addRoute(f feature, mistaken bool) {
	g.record("feature", f.name)
	r := &route{generator: g, mistaken: mistaken}
	r.parent, r.child = documents, comments
	if g.chance(30) {
		r.parent, r.child = projects, tasks
	}
	r.passing = "parameter"
	switch {
	case g.signIn.inContext && g.chance(30):
		r.passing = "context"
	case g.signIn.hasPrincipal && g.chance(30):
		r.passing = "principal"
	}
	steps := f.write(r)
	g.record("tenant-passed-as", r.passing)
	r.register(r.handler("Handle"+r.parent.noun, steps), r.wrappers)
}

// mistake chooses the route's mistake, or returns "" if it is to have none or already has one.
func (r *route) mistake(options ...string) string {
	if !r.mistaken {
		return ""
	}
	r.mistaken = false
	r.Mistake = r.pick("mistake", options...)
	return r.Mistake
}

// input adds a value that the client sends in one of some places, and returns its variable.
func (r *route) input(name string, kind client.Kind, t *table, places ...client.Place) string {
	if has(definedBy(r.readers), name) {
		return name
	}
	in := client.Input{Name: name, Kind: kind, Place: places[r.random.IntN(len(places))]}
	field := exported(name)
	if t != nil {
		in.Table = t.name
		r.record("id-from", string(in.Place))
	}
	if kind == client.Tenant {
		in.Name, field = "tenant_id", "TenantID"
		r.record("tenant-claimed-in", string(in.Place))
	}
	typ, fromQuery := "string", "r.URL.Query().Get(%q)"
	if kind == client.IDs {
		typ, fromQuery = "[]string", "r.URL.Query()[%q]"
	}
	var value string
	switch in.Place {
	case client.Path:
		value = fmt.Sprintf("r.PathValue(%q)", in.Name)
	case client.Query:
		value = fmt.Sprintf(fromQuery, in.Name)
	case client.Header:
		in.Name = "X-" + strings.ReplaceAll(in.Name, "_", "-")
		value = fmt.Sprintf("r.Header.Get(%q)", in.Name)
	case client.Body:
		value = "body." + field
		r.bodyFields = append(r.bodyFields, fmt.Sprintf("%s %s `json:%q`", field, typ, in.Name))
	}
	r.inputs = append(r.inputs, in)
	r.readers = append(r.readers, let(name, typ, value))
	return name
}

var (
	anywhere    = []client.Place{client.Path, client.Path, client.Query, client.Body}
	inURL       = []client.Place{client.Path, client.Query}
	queryOrBody = []client.Place{client.Query, client.Body}
)

// flag returns a condition that the client can make true.
func (r *route) flag(name string) string {
	return r.input(name, client.Flag, nil, client.Query) + ` == "true"`
}

// supply puts before some steps those of the providers that they turn out to need.
func supply(providers, steps []step, given []variable) []step {
	for _, p := range slices.Backward(providers) {
		name := p.defines[0].name
		defined := has(given, name) || has(definedBy(steps), name)
		if !defined && len(usedBy(steps, p.defines)) > 0 {
			steps = append([]step{p}, steps...)
		}
	}
	return steps
}

// complete adds what the steps of a handler or of middleware need from the request.
func (r *route) complete(steps []step) []step {
	providers := slices.Concat([]step{let("ctx", ctx.typ, "r.Context()")}, r.signIn.identity)
	if len(r.claimed) > 0 {
		providers = slices.DeleteFunc(providers, func(s step) bool { return has(s.defines, "tenantID") })
	}
	body := r.fresh(r.parent.noun + "Request")
	providers = append(providers, do("var body @%s\n%s", body, must("json.NewDecoder(r.Body).Decode(&body)").code).defining("body", "@"+body))
	steps = supply(slices.Concat(providers, r.readers, r.claimed), steps, r.signIn.handler.params)
	if has(definedBy(steps), "body") {
		r.declare(modelLayer, body, "type @%s struct {\n%s\n}", body, strings.Join(r.bodyFields, "\n"))
	}
	if !has(definedBy(steps), "who") {
		steps = slices.Concat(r.signIn.unconcerned, steps)
	}
	return steps
}

// handler adds a method of the server, and returns the expression to register.
func (r *route) handler(name string, steps []step) string {
	h := r.signIn.handler
	f, _ := r.add(&function{
		home: home{layer: apiLayer}, name: name, receiver: "Server", fields: r.serverFields(),
		params: h.params, steps: r.complete(steps),
	})
	return fmt.Sprintf("%s(s.%s)", h.convert, f.name)
}

// wrapper returns middleware that runs some steps, and then the next handler with a request.
func (r *route) wrapper(name string, steps []step, nextRequest string) string {
	h := r.signIn.handler
	args := names(h.params)
	args[1] = nextRequest
	return r.middleware(name, h, r.complete(append(steps, do("next%s(%s)", h.invoke, commas(args)))))
}

func (r *route) register(handler string, wrappers []string) {
	spec := client.Route{Method: http.MethodGet, Path: fmt.Sprintf("/api/v%d/%s", len(r.Routes)+1, r.parent.name), Inputs: r.inputs}
	for _, in := range r.inputs {
		if in.Place == client.Path {
			spec.Path += "/{" + in.Name + "}"
		}
		if r.writes || in.Place == client.Body {
			spec.Method = http.MethodPost
		}
	}
	for _, w := range slices.Backward(wrappers) {
		handler = w + "(" + handler + ")"
	}
	r.Routes = append(r.Routes, spec)
	r.registrations = append(r.registrations, registration{spec.Method + " " + spec.Path, handler})
}

// A callee is a function below the handler.
type callee struct {
	name    string
	ambient []variable // what it takes from its caller's scope, under the same names
}

func (c callee) call(args ...string) string {
	return c.name + "(" + commas(append(names(c.ambient), args...)) + ")"
}

// define adds a function below the handler. Before its own parameters it takes
// what its steps mention of the handler's variables, and those that it ignores.
func (r *route) define(f *function, ignores ...variable) (_ callee, isNew bool) {
	switch r.passing {
	case "context":
		f.steps = supply(fromContext, f.steps, f.params)
	case "principal":
		f.steps = supply(fromPrincipal, f.steps, f.params)
	}
	candidates := slices.Concat([]variable{ctx}, r.serverFields(), []variable{who, tenantID, userID}, definedBy(r.readers))
	used, own := usedBy(f.steps, candidates), f.scope(len(f.steps))
	ambient := slices.DeleteFunc(candidates, func(v variable) bool {
		return has(own, v.name) || !slices.Contains(used, v) && !slices.Contains(ignores, v)
	})
	f.params = slices.Concat(ambient, f.params)
	f, isNew = r.add(f)
	if f.receiver == "Store" {
		return callee{"store." + f.name, ambient}, isNew
	}
	return callee{"@" + f.name, ambient}, isNew
}

// helper adds a function of the logic layer.
func (r *route) helper(name string, params []variable, results []string, steps ...step) callee {
	c, _ := r.define(&function{home: home{layer: logicLayer}, name: name, params: params, results: results, steps: steps})
	return c
}

// reply sends a value to the client.
func (r *route) reply(value string) step {
	if r.chance(50) {
		return do("json.NewEncoder(w).Encode(%s)", value)
	}
	r.declare(modelLayer, "Reply", `func @Reply(w http.ResponseWriter, value any) {
w.Header().Set("Content-Type", "application/json")
json.NewEncoder(w).Encode(value)
}`)
	return do("@Reply(w, %s)", value)
}
