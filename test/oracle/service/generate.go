package service

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A chooser makes a program's random choices, and records them.
type chooser struct {
	*Program
	random *rand.Rand
}

// pick chooses an option. One that is listed twice is twice as likely.
func (c chooser) pick(topic string, options ...string) string {
	return c.record(topic, options[c.random.IntN(len(options))])
}

func (c chooser) record(topic, option string) string {
	if choice := topic + "=" + option; !slices.Contains(c.Choices, choice) {
		c.Choices = append(c.Choices, choice)
	}
	return option
}

func (c chooser) chance(percent int) bool { return c.random.IntN(100) < percent }

// A dependency is a field of the server.
type dependency struct {
	variable
	initial string
}

type generator struct {
	chooser
	signIn        signIn
	numbered      bool // placeholders are $1, $2
	dependencies  []dependency
	registrations []registration
}

// A feature writes the handler of a route.
type feature struct {
	name   string
	weight int
	write  func(*route) []step
}

var features = []feature{
	{"guarded", 9, (*route).guarded},
	{"predicate", 3, (*route).predicate},
	{"bulk", 5, (*route).bulk},
	{"list", 5, (*route).list},
	{"cache", 5, (*route).cached},
	{"create", 1, (*route).create},
	{"transaction", 1, (*route).transaction},
}

// Generate returns the program with an index among those of a seed. About half have a mistake.
func Generate(seed uint64, index int) *Program {
	p := &Program{Name: fmt.Sprintf("p%05d", index)}
	g := &generator{chooser: chooser{p, rand.New(rand.NewPCG(seed, uint64(index)))}}
	p.split = g.pick("packages", "one", "one", "layers") == "layers"
	g.numbered = g.chance(30)
	g.declare(modelLayer, "ErrDenied", `var @ErrDenied = errors.New("denied")`)
	g.declare(storageLayer, "Store", "type @Store struct{ DB *sql.DB }")
	g.depend("store", "*@Store", "&@Store{DB: db}")
	g.chooseSignIn()

	routes := 1 + g.random.IntN(3)/2
	mistaken := g.random.IntN(2 * routes)
	for i := range routes {
		g.addRoute(g.pickFeature(), i == mistaken)
	}
	if g.chance(15) {
		g.addRoute(feature{name: "shared", write: (*route).shared}, false)
	}
	g.serve()
	return p
}

func (g *generator) pickFeature() feature {
	var urn []feature
	for _, f := range features {
		urn = append(urn, slices.Repeat([]feature{f}, f.weight)...)
	}
	return urn[g.random.IntN(len(urn))]
}

// depend gives the server a field, and returns the variable by which handlers know it.
func (g *generator) depend(name, typ, initial string) string {
	if has(g.serverFields(), name) {
		name += fmt.Sprint(len(g.dependencies))
	}
	g.dependencies = append(g.dependencies, dependency{variable{name, typ}, initial})
	return name
}

func (g *generator) serverFields() []variable {
	var all []variable
	for _, d := range g.dependencies {
		all = append(all, d.variable)
	}
	return all
}

// A registration is a pattern and the expression for its handler, before sign-in.
type registration struct{ pattern, handler string }

// serve declares the server and New, which registers the routes.
func (g *generator) serve() {
	var fields, initial strings.Builder
	for _, d := range g.dependencies {
		fmt.Fprintf(&fields, "%s %s\n", exported(d.name), d.typ)
		fmt.Fprintf(&initial, "%s: %s,\n", exported(d.name), d.initial)
	}
	body := g.mount()
	g.declare(apiLayer, "Server", "type @Server struct {\n%s}", &fields)
	g.declare(apiLayer, "New", "func @New(%s) http.Handler {\ns := &@Server{\n%s}\nmux := http.NewServeMux()\n%s\n}",
		parameters(append([]variable{{"db", "*sql.DB"}}, g.signIn.unseen...)), &initial, body)
}

func (g *generator) mount() string {
	each := func(format string) string {
		var b strings.Builder
		for _, r := range g.registrations {
			fmt.Fprintf(&b, format+"\n", r.pattern, r.handler)
		}
		return b.String()
	}
	middleware := g.signIn.middleware
	switch {
	case middleware == "":
		return each("mux.Handle(%q, %s)") + "return mux"
	case !g.signIn.inContext:
		return each("mux.Handle(%q, "+middleware+"(%s))") + "return mux"
	}
	switch g.pick("mount", "around-mux", "each-route", "chain", "sub-mux", "table") {
	case "around-mux":
		return each("mux.Handle(%q, %s)") + "return " + middleware + "(mux)"
	case "each-route":
		return each("mux.Handle(%q, "+middleware+"(%s))") + "return mux"
	case "chain":
		g.declare(apiLayer, "Chain", `func @Chain(h http.Handler, layers ...func(http.Handler) http.Handler) http.Handler {
for i := len(layers) - 1; i >= 0; i-- {
h = layers[i](h)
}
return h
}`)
		g.declare(apiLayer, "NoStore", `func @NoStore(next http.Handler) http.Handler {
return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
w.Header().Set("Cache-Control", "no-store")
next.ServeHTTP(w, r)
})
}`)
		return each("mux.Handle(%q, @Chain(%s, @NoStore, "+middleware+"))") + "return mux"
	case "sub-mux":
		return "private := http.NewServeMux()\n" + each("private.Handle(%q, %s)") +
			`mux.Handle("/api/", ` + middleware + "(private))\nreturn mux"
	}
	return "for pattern, handler := range map[string]http.Handler{\n" + each("%q: %s,") +
		"} {\nmux.Handle(pattern, " + middleware + "(handler))\n}\nreturn mux"
}
