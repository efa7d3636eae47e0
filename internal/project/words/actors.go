package words

import (
	"slices"
	"strings"
)

// IsPerson reports whether a name is that of whoever is signed in, or of a column that refers to them.
func IsPerson(name string) bool {
	const nouns set = " user person caller principal claims identity member actor viewer subject sub login account " +
		"owner author creator session auth me uid userid "
	return nouns.any(Split(name)) || slices.Equal(Split(name), []string{"created", "by"})
}

// IsRole reports whether a name is about what someone may do.
func IsRole(name string) bool {
	const nouns set = " role roles admin administrator permission permissions scope scopes privileged internal service system "
	return nouns.any(Split(name)) || IsOperator(name)
}

// IsRank reports whether a number that is compared by size is someone's role.
func IsRank(name string) bool {
	const nouns set = " role rolelevel rolerank rolekey "
	return nouns.ends(Split(name))
}

// IsOperator reports whether a name is that of a role above all tenants. A plain
// admin may be one tenant's own.
func IsOperator(name string) bool {
	const roles set = " operator operators staff superuser superadmin sysadmin sudo "
	const reaches set = " super platform system global instance site root server "
	const rights set = " access see sees view manage "
	const holders set = " admin admins administrator user "
	parts := Split(name)
	for i, part := range parts {
		if roles.has(part) || i > 0 && holders.has(part) && reaches.has(parts[i-1]) {
			return true
		}
		if i > 0 && (parts[i-1] == "is" || parts[i-1] == "require") && IsMachine(part) && i == len(parts)-1 || i > 0 && parts[i-1] == "is" && part == "support" {
			return true
		}
		if i > 1 && rights.has(parts[i-2]) && parts[i-1] == "all" && slices.Contains(DefaultTenants(), Singular(part)) {
			return true
		}
	}
	return false
}

// IsMachine reports whether a word names one of the platform's own machines.
func IsMachine(word string) bool {
	const nouns set = " runner worker cron "
	return nouns.has(word)
}

// IsAdmin reports whether a name is that of an administrator.
func IsAdmin(name string) bool {
	const nouns set = " admin admins administrator "
	return nouns.any(Split(name))
}

// IsPlaceInGroup reports whether a name is about someone's place in a group.
func IsPlaceInGroup(name string) bool {
	const nouns set = " role roles member members membership team project permission permissions "
	return nouns.any(Split(name))
}

// IsUsersRole reports whether a name is that of a user's own role, and of none in a group.
func IsUsersRole(name string) bool {
	parts := Split(name)
	return slices.Contains(parts, "user") && !slices.ContainsFunc(parts, func(part string) bool { return part != "role" && IsPlaceInGroup(part) })
}

// IsPublic reports whether a row's attribute, or its value, opens it to everyone.
func IsPublic(name string) bool {
	const nouns set = " public global shared builtin searchable discoverable "
	return nouns.any(Split(name))
}

// IsVisibility reports whether a row's attribute says who else may see it.
func IsVisibility(name string) bool {
	const nouns set = " public shared private personal visibility visible global published builtin system default " +
		"scope access type kind anonymous template searchable discoverable "
	return nouns.any(Split(name))
}

// Authenticates reports whether a library's middleware, by its names, signs people in.
func Authenticates(symbol string) bool {
	const nouns set = " auth authn authenticate authenticator jwt jwtauth echojwt keyauth oidc oauth2 session sessions "
	return nouns.any(Split(symbol))
}

// HandsOver reports whether a function, by its name, does something with its
// arguments for their own sake. Its success is no permission.
func HandsOver(function string) bool {
	const verbs set = " send write publish emit notify mail email post put upload export render respond print encode " +
		"deliver forward enqueue push submit dispatch erase delete remove purge destroy drop save store insert create " +
		"update add append index process handle serve run execute exec start stop cancel json string html rank rerank summarize "
	parts := Split(function)
	return len(parts) > 0 && verbs.has(parts[0])
}

// IsAllTenants reports whether a flag, by its name, lifts the restriction to one tenant.
func (v *Vocabulary) IsAllTenants(name string) bool {
	const lifts set = " all any cross across skip ignore bypass every "
	parts := Split(name)
	for i := 1; i < len(parts); i++ {
		if lifts.has(parts[i-1]) && v.Table(parts[i]) != 0 {
			return true
		}
	}
	return false
}

// LiftsTenant is IsAllTenants for the key of a context's flag, which need not name the tenant.
func (v *Vocabulary) LiftsTenant(key string) bool {
	const nouns set = " unscoped skipscope bypassscope bypassrls bypasskey "
	parts := Split(key)
	for i := range parts {
		if nouns.ends(parts[:i+1]) {
			return true
		}
	}
	return v.IsAllTenants(key)
}

// MakesID reports whether a library function returns an id that nobody has yet.
func MakesID(symbol string) bool {
	const makers set = " uuid ulid xid ksuid nanoid gonanoid cuid cuid2 shortuuid snowflake rand primitive bson typeid "
	const verbs set = " new make generate must text read "
	parts := Split(symbol)
	return makers.any(parts) && verbs.any(parts) && !slices.Contains(parts, "parse")
}

// IsCompletionPath reports whether a URL asks a model for an answer.
func IsCompletionPath(url string) bool {
	const nouns set = " completions completion responses generate generatecontent "
	return nouns.any(Split(url))
}

// IsEmbedding reports whether a name or URL is that of an embedding, which follows from its text alone.
func IsEmbedding(name string) bool {
	const nouns set = " embed embedding embeddings embedder "
	return nouns.any(Split(name))
}

// IsPayload reports whether a parameter is a job or a message that the service itself wrote.
func IsPayload(name string) bool {
	const nouns set = " job task payload event evt message msg "
	return nouns.ends(Split(name))
}

// IsPayloadType is IsPayload for a type, where a task or a message is as often a row.
func IsPayloadType(name string) bool {
	const nouns set = " job event "
	return nouns.ends(Split(name))
}

// NamesSomeone reports whether a field holds the id or address by which a person is known to others.
func NamesSomeone(field string) bool {
	const nouns set = " user person member subject sub email username userid uid "
	return nouns.any(Split(field))
}

// IsRecord reports whether a type only says what has happened, and asks for no work.
func IsRecord(name string) bool {
	const nouns set = " entry log record document doc metric metrics extensions "
	return nouns.ends(Split(name))
}

// ChecksForm reports whether a library's function only tells if its input is well formed.
func ChecksForm(function string) bool {
	const names set = " validate validateall struct structctx bind bindandvalidate parseform parsemultipartform "
	return names.has(strings.ToLower(function))
}

// Responds reports whether a method of a framework's context writes the response.
func Responds(method string) bool {
	const names set = " json jsonpretty jsonblob xml html string blob nocontent redirect render send sendstatus sendstring "
	return names.has(strings.ToLower(method))
}

// MayGuard reports whether a function, by its name, may refuse someone access.
func MayGuard(function string) bool {
	const verbs set = " check verify authorize authorise authorized authz enforce allow allowed permit permitted permission can may " +
		"require ensure assert guard evaluate eval validate access own owns owner belongs member auth "
	return verbs.any(Split(function))
}

// SignsIn reports whether a function, by its name, only finds out who has sent a request.
func SignsIn(function string) bool {
	const nouns set = " authenticate authenticated authenticator authn login identify session sessions token jwt claims cookie "
	const rights set = " authorize authorise authz permission access allow allowed can owner owns "
	parts := Split(function)
	return nouns.any(parts) && !rights.any(parts)
}

// Asks reports whether a function, by its name, tests something, as opposed to doing it.
func Asks(function string) bool {
	const verbs set = " is has have require requires must check ensure can may only assert verify authorize authorise allow need needs in "
	parts := Split(function)
	return verbs.any(parts) || len(parts) <= 2 && (IsOperator(function) || IsAdmin(function)) && !HandsOver(function) && parts[0] != "validate"
}

// IsLoginName reports whether a column holds what a person signs in with.
func IsLoginName(column string) bool {
	const nouns set = " email username login "
	return nouns.ends(Split(column))
}

// Authorizes reports whether a function's name is about what someone may get at.
func Authorizes(name string) bool {
	const verbs set = " authorize authorise authorized "
	return verbs.any(Split(name)) || NamesPermissions(name)
}

// NamesPermissions is Authorizes for middleware, where "authorize" as often means no more than signing in.
func NamesPermissions(name string) bool {
	const nouns set = " authz authorizer permission permissions rbac acl casbin ownership "
	return nouns.any(Split(name))
}

// IsLogin reports whether a handler, by its name, is where people sign in.
func IsLogin(handler string) bool {
	const nouns set = " login signin "
	parts := Split(handler[strings.LastIndexByte(handler, '.')+1:])
	return nouns.any(parts) || slices.Equal(parts, []string{"sign", "in"})
}

// PrecedesSignIn is IsLogin, or that a handler is where people sign up or recover their account.
func PrecedesSignIn(handler string) bool {
	const nouns set = " signup register forgot reset "
	return IsLogin(handler) || nouns.any(Split(handler[strings.LastIndexByte(handler, '.')+1:]))
}

// WithoutStage returns a table's noun without a last word such as "draft".
func WithoutStage(table string) string {
	const stages set = " draft drafts snapshot snapshots published online "
	parts := Split(table)
	if n := len(parts); n > 1 && stages.has(parts[n-1]) {
		parts = parts[:n-1]
	}
	return Singular(strings.Join(parts, "_"))
}

// IsDefault reports whether a name is that of a setting which stands in where nobody is named.
func IsDefault(name string) bool {
	parts := Split(name)
	return len(parts) > 1 && parts[0] == "default"
}

// HoldsSessions reports whether a library, by its import path, keeps the sessions of those who have signed in.
func HoldsSessions(pkg string) bool {
	const nouns set = " session sessions "
	return nouns.ends(Split(pkg))
}

// OpensSession reports whether such a library's function returns the session of a request.
func OpensSession(function string) bool {
	const names set = " default defaultmany get "
	return names.has(strings.ToLower(function))
}

// NamesRoute reports whether a field of a request says which handler it is for.
func NamesRoute(field string) bool {
	const names set = " path requesturi fullmethod procedure "
	return names.has(strings.ToLower(field))
}

// MayMatchRoute reports whether a listed path may be a route's, or its prefix: the route has a word of its last telling segment.
func MayMatchRoute(listed, route string) bool {
	const common set = " api v v1 v2 v3 id "
	for _, segment := range slices.Backward(strings.Split(listed, "/")) {
		if telling := slices.DeleteFunc(slices.Clone(Split(segment)), common.has); len(telling) > 0 && !strings.ContainsAny(segment[:1], ":{*") {
			return slices.ContainsFunc(Split(route), func(word string) bool { return slices.Contains(telling, word) })
		}
	}
	return true
}

// IsRefusal reports whether an error, by its name, says that someone may not do something.
func IsRefusal(name string) bool {
	const adjectives set = " forbidden denied unauthorized unauthorised "
	return adjectives.any(Split(name))
}

// IsIdentity reports whether a type, by its name, says who has signed in, and is no stored row.
func IsIdentity(typ string) bool {
	const nouns set = " identity principal claims caller "
	return nouns.ends(Split(typ))
}
