package service

import (
	"fmt"
	"slices"
)

// signIn is how a program's handlers learn who is acting.
type signIn struct {
	handler      handlerType
	middleware   string     // wraps a handler, unless each signs in by itself
	inContext    bool       // the context carries the tenant
	hasPrincipal bool       // handlers can have "who"
	identity     []step     // define "who", "tenantID" and "userID" in a handler
	unconcerned  []step     // begin a handler that needs none of them
	unseen       []variable // parameters of New that only the harness supplies
}

var (
	ctx       = variable{"ctx", "context.Context"}
	who       = variable{"who", "*@Principal"}
	tenantID  = variable{"tenantID", "string"}
	userID    = variable{"userID", "string"}
	writer    = variable{"w", "http.ResponseWriter"}
	request   = variable{"r", "*http.Request"}
	plainHTTP = handlerType{"http.Handler", "http.HandlerFunc", ".ServeHTTP", []variable{writer, request}}

	fromPrincipal = []step{let("tenantID", "string", "who.TenantID"), let("userID", "string", "who.UserID")}
	fromContext   = []step{let("tenantID", "string", "@TenantFrom(ctx)"), let("userID", "string", "@UserFrom(ctx)")}
)

func (g *generator) chooseSignIn() {
	g.signIn = signIn{handler: plainHTTP, hasPrincipal: true}
	g.harness = "func @Open(db *sql.DB) http.Handler { return @New(db) }"
	switch g.pick("sign-in", "middleware", "middleware", "middleware", "middleware", "adapter", "in-handler", "unseen-middleware") {
	case "middleware":
		authenticate, attach := g.authenticate(), g.carry()
		g.signIn.middleware = g.middleware("SignIn", plainHTTP, []step{
			try("who", who.typ, authenticate),
			let("ctx", ctx.typ, "r.Context()"),
			do("next.ServeHTTP(w, r.WithContext(%s))", attach),
		})
	case "adapter":
		g.signIn.handler = handlerType{"@SignedHandler", "@SignedHandler", "", []variable{writer, request, who}}
		g.signIn.identity = fromPrincipal
		g.signIn.middleware = "s.SignIn"
		authenticate := &function{
			home: home{layer: apiLayer}, name: "ServeSigned", receiver: "Server",
			params: []variable{writer, request, {"next", "func(" + commas(types(g.signIn.handler.params)) + ")"}},
			steps:  []step{try("who", who.typ, g.authenticate()), do("next(w, r, who)")},
		}
		authenticate.fields = g.serverFields()
		g.add(authenticate)
		g.declare(modelLayer, "SignedHandler", "type @SignedHandler func(%s)", parameters(g.signIn.handler.params))
		g.declare(apiLayer, "SignIn", `func (s *@Server) SignIn(next @SignedHandler) http.Handler {
return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.ServeSigned(w, r, next) })
}`)
	case "in-handler":
		authenticate := g.authenticate()
		g.signIn.identity = append([]step{try("who", who.typ, authenticate)}, fromPrincipal...)
		g.signIn.unconcerned = []step{do("if _, err := %s; err != nil {\n!fail err\n}", authenticate)}
	case "unseen-middleware":
		g.unseenMiddleware()
	}
}

// unseenMiddleware leaves sign-in to the caller of New.
func (g *generator) unseenMiddleware() {
	attach := g.carry()
	g.signIn.middleware = "signIn"
	g.signIn.unseen = []variable{{"signIn", "func(http.Handler) http.Handler"}}
	g.harness = fmt.Sprintf(`func @Open(db *sql.DB) http.Handler {
return @New(db, func(next http.Handler) http.Handler {
return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
tenantID, userID, _ := client.Identify(r.Header.Get("Authorization"))
ctx, who := r.Context(), struct{ TenantID, UserID string }{tenantID, userID}
next.ServeHTTP(w, r.WithContext(%s))
})
})
}`, rewrite(attach, func(name string) string {
		if name == "who" && g.signIn.hasPrincipal {
			return "(*@Principal)(&who)"
		}
		return name
	}))
	// A handler that reads the tenant is all that shows what the middleware is for.
	g.declare(apiLayer, "Me", "func @Me(w http.ResponseWriter, r *http.Request) {\nfmt.Fprintln(w, @TenantFrom(r.Context()), @UserFrom(r.Context()))\n}")
	g.registrations = append(g.registrations, registration{"GET /api/me", "http.HandlerFunc(@Me)"})
}

func (g *generator) declarePrincipal() {
	g.declare(modelLayer, "Principal", "type @Principal struct {\nTenantID string\nUserID string\n}")
}

// authenticate returns a call that gives the principal of a request.
func (g *generator) authenticate() string {
	g.declarePrincipal()
	var source variable
	var verify string
	if g.pick("secret", "session", "verifier") == "session" {
		source, verify = variable{"store", "*@Store"}, "store.FindSession(r.Context(), token)"
		g.add(&function{
			home: home{layer: storageLayer}, name: "FindSession", receiver: "Store", fields: []variable{database},
			params: []variable{ctx, {"token", "string"}}, results: []string{who.typ, "error"},
			steps: []step{
				do("who := new(@Principal)\n%s", must(
					`db.QueryRowContext(ctx, "SELECT tenant_id, user_id FROM sessions WHERE token = ?", token).Scan(&who.TenantID, &who.UserID)`,
				).code).defining("who", who.typ),
				do("!return who, nil"),
			},
		})
	} else {
		source, verify = variable{"verifier", "@Verifier"}, "verifier.Verify(token)"
		g.declare(modelLayer, "Verifier", "type @Verifier interface {\nVerify(token string) (*@Principal, error)\n}")
		g.depend(source.name, source.typ, source.name)
		g.signIn.unseen = []variable{source}
		g.harness = `type @Provider struct{}
func (@Provider) Verify(token string) (*@Principal, error) {
tenantID, userID, _ := client.Identify(token)
return &@Principal{TenantID: tenantID, UserID: userID}, nil
}
func @Open(db *sql.DB) http.Handler { return @New(db, @Provider{}) }`
	}
	steps := []step{let("token", "string", `r.Header.Get("Authorization")`), try("who", who.typ, verify)}
	if g.chance(15) {
		g.record("no-tenant", "refused-at-sign-in")
		steps = append(steps, refuseIf(`who.TenantID == ""`))
	}
	g.add(&function{
		home: home{layer: logicLayer}, name: "Authenticate", params: []variable{request, source},
		results: []string{who.typ, "error"}, steps: append(steps, do("!return who, nil")),
	})
	return "@Authenticate(r, " + source.name + ")"
}

// carry declares the accessors of a context, and returns the expression that adds "who" to "ctx".
func (g *generator) carry() string {
	g.signIn.inContext = true
	g.signIn.identity = fromContext
	if g.pick("context-holds", "principal", "strings") == "strings" {
		g.signIn.hasPrincipal = false
		g.declare(modelLayer, "Key", "type @Key string")
		for _, word := range []string{"tenant", "user"} {
			name := exported(word)
			g.declare(modelLayer, name+"Key", "const @%sKey @Key = %q", name, word)
			g.declare(modelLayer, name+"From", "func @%[1]sFrom(ctx context.Context) string {\nvalue, _ := ctx.Value(@%[1]sKey).(string)\nreturn value\n}", name)
		}
		return "context.WithValue(context.WithValue(ctx, @TenantKey, who.TenantID), @UserKey, who.UserID)"
	}
	g.declarePrincipal()
	g.declare(modelLayer, "PrincipalKey", "type @PrincipalKey struct{}")
	g.declare(modelLayer, "PrincipalFrom", `func @PrincipalFrom(ctx context.Context) *@Principal {
if who, ok := ctx.Value(@PrincipalKey{}).(*@Principal); ok {
return who
}
return &@Principal{}
}`)
	for _, name := range []string{"Tenant", "User"} {
		g.declare(modelLayer, name+"From", "func @%[1]sFrom(ctx context.Context) string { return @PrincipalFrom(ctx).%[1]sID }", name)
	}
	g.signIn.identity = slices.Concat([]step{let("who", who.typ, "@PrincipalFrom(ctx)")}, fromContext)
	return "context.WithValue(ctx, @PrincipalKey{}, who)"
}

// middleware adds a method of the server that wraps a handler, and returns its method value.
func (g *generator) middleware(name string, h handlerType, steps []step) string {
	f, _ := g.add(&function{
		home: home{layer: apiLayer}, name: name, receiver: "Server", fields: g.serverFields(),
		params: []variable{{"next", h.name}}, wraps: &h, steps: steps,
	})
	return "s." + f.name
}
