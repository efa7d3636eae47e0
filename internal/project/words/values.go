package words

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// Result returns the boundary of what a function so named returns: TenantID,
// GetOrgID and TenantFromContext return one, CountByTenant does not.
func (v *Vocabulary) Result(function string) ir.Boundary {
	const relations set = " by for per with to in of without "
	parts := Split(function)
	if i := slices.Index(parts, "from"); i > 0 {
		parts = parts[:i]
	}
	b, start := v.match(parts)
	if b == 0 || relations.any(parts[:start]) {
		return 0
	}
	return b
}

// IdentifiesTenant reports whether a field of the tenant's own struct tells tenants apart.
func IdentifiesTenant(field string) bool {
	const fields set = " id uuid uid slug key subdomain "
	parts := Split(field)
	return len(parts) == 1 && fields.has(parts[0])
}

// IsSettings reports whether a type or field holds a service's configuration.
func IsSettings(name string) bool {
	const nouns set = " config configuration conf cfg settings credentials "
	return nouns.ends(Split(name))
}

// IsRequest reports whether a type describes what a caller wants, not a stored row.
func IsRequest(name string) bool {
	const nouns set = " request req query filter filters params param options opts input args command cmd scope criteria " +
		"claims principal identity caller context ctx job task payload key "
	return nouns.ends(Split(name))
}

// IsKey reports whether a name says that the value is a whole key or its prefix.
func IsKey(name string) bool {
	const nouns set = " key keys k prefix pattern namespace ns scope bucket "
	return nouns.ends(Split(name))
}

// IsPartition reports whether a name says that the value selects a partition.
func IsPartition(name string) bool {
	const nouns set = " collection coll col index idx namespace ns partition shard class database db store prefix scope conn client handle "
	return nouns.any(Split(name)) || name == "name"
}

// IsSecret reports whether a name is that of a credential or of another value
// that cannot be guessed, and so stands for one tenant's thing.
func IsSecret(name string) bool { return secrets.of(name, isSecret) }

var secrets answers[bool]

func isSecret(name string) bool {
	const nouns set = " token secret digest hash nonce oauthstate sessionstate apikey jwt session cookie authorization bearer password credential credentials signature "
	const keys set = " api access secret license licence "
	const codes set = " invite invitation pairing verification auth authorization reset device share "
	parts := Split(name)
	if n := len(parts); n > 1 && parts[n-1] == "key" {
		return keys.has(parts[n-2])
	} else if n > 1 && parts[n-1] == "code" {
		return codes.has(parts[n-2])
	}
	return nouns.ends(parts) && !hashedContent.any(parts) || slices.Contains(parts, "token") && !slices.Contains(parts, "count")
}

// IsCredentialHeader reports whether a header or a cookie, by its name, says who is signed in.
func IsCredentialHeader(name string) bool {
	const nouns set = " session sessionid sessid sid auth "
	return nouns.any(Split(name))
}

// hashedContent before "hash" or "digest" names a fingerprint, which anyone can compute.
const hashedContent set = " prompt content query request body text file "

// IsQueryText reports whether a parameter or field holds the text that is searched for.
func IsQueryText(name string) bool {
	const nouns set = " query q text question prompt term terms words content input vector vec embedding "
	return nouns.ends(Split(name))
}

// IsWildcard reports whether a constant in a tenant's place means every tenant.
func IsWildcard(text string) bool {
	return text == "*" || text == "%" || slices.Equal(Split(text), []string{"all"})
}

// LooksUp reports whether a library function with a constant name for an
// argument returns what is kept under that name.
func LooksUp(function string) bool {
	const verbs set = " get value values lookup param must require claim header query form "
	return verbs.any(Split(function))
}

// MakesError reports whether a library function only builds an error.
func MakesError(pkg, function string) bool {
	const nouns set = " errors xerrors eris errorf "
	parts := Split(function)
	return nouns.has(pkg) && !slices.Contains(parts, "join") && !WrapsError(function) ||
		nouns.ends(parts) || slices.Contains(parts, "error") && (parts[0] == "new" || pkg == "status")
}

// WrapsError reports whether a library function only adds to an error, and so returns nil for nil.
func WrapsError(function string) bool {
	const verbs set = " wrap wrapf with annotate annotatef propagate trace mark "
	parts := Split(function)
	return len(parts) > 0 && verbs.has(parts[0])
}

// JoinsErrors reports whether a library function makes one error of several, which is nil only if they all are.
func JoinsErrors(pkg, function string) bool {
	const verbs set = " join combine combineerrors append "
	return strings.Contains(pkg, "err") && verbs.has(strings.ToLower(function))
}

// Reports reports whether a call, by its names, only logs or measures.
func Reports(display string) bool {
	const nouns set = " log logs logger logging metrics metric tracer span telemetry "
	const levels set = " debug debugf info infof warn warnf warning warningf errorf errorw infow warnw debugw printf println "
	parts := Split(display)
	return nouns.any(parts) || levels.ends(parts)
}

// IsTestSupport reports whether a package or type stands in for real code in tests.
func IsTestSupport(name string) bool {
	const nouns set = " mock mocks fake fakes testutil testutils testhelper testhelpers testsupport "
	return nouns.any(Split(name))
}

// LiesInTests reports whether an import path leads through a directory of tests or their helpers.
func LiesInTests(pkg string) bool {
	const directories set = " e2e testutil testutils testhelper testhelpers testsupport "
	parts := strings.Split(pkg, "/")
	return directories.any(parts[:len(parts)-1])
}

// MayHelpTests reports whether a package, by its name or its place, is test code if it uses a testing library.
func MayHelpTests(name, path string) bool {
	const directories set = " test tests testing "
	return strings.Contains(name, "test") || directories.any(strings.Split(path, "/"))
}

// IsToolEntry reports whether a method is where a tool receives a model's arguments.
func IsToolEntry(typ, method, param string) bool {
	const verbs, arguments set = " execute run call invoke ", " args arguments "
	t, m := Split(typ), Split(method)
	return method == "InvokableRun" || method == "StreamableRun" ||
		slices.Contains(m, "tool") && (verbs.any(m) || arguments.any(Split(param))) || len(t) > 0 && t[len(t)-1] == "tool" && len(m) == 1 && verbs.has(m[0])
}

// IsToolType reports whether a struct describes a model's tool, or a function type carries one out.
func IsToolType(name string) bool {
	const nouns set = " tool tooldef tooldefinition toolspec toolfunc toolfn toolhandler "
	return nouns.ends(Split(name))
}

// ContextKey returns the boundary of what is kept under a context key so named,
// as in tenantIDContextKey, ctxKeyOrg and "ctx_tenant_id".
func (v *Vocabulary) ContextKey(name string) ir.Boundary {
	const filler set = " ctx context key type "
	b, _ := v.match(slices.DeleteFunc(split(name), filler.has))
	return b
}

// IsMetadata reports whether a field holds free-form labels of a document or a search.
func IsMetadata(name string) bool {
	const nouns set = " metadata meta payload labels where attributes "
	return nouns.ends(Split(name))
}

// IsFilter reports whether a parameter or field holds a filter.
func IsFilter(name string) bool {
	const nouns set = " filter filters expr expression where condition "
	return nouns.ends(Split(name))
}

// IsDisjunction reports whether the entries under a filter's key are alternatives.
func IsDisjunction(key string) bool {
	const keys set = " or should any anyof in "
	return keys.has(strings.Join(Split(key), ""))
}

// IsNegation reports whether a filter's key excludes what is under it.
func IsNegation(key string) bool {
	const keys set = " not ne nin nor mustnot exclude "
	return keys.has(strings.Join(Split(key), ""))
}

// IsAgent reports whether a called method, by its type's name, runs an agent or a job.
func IsAgent(display string) bool {
	const nouns set = " agent subagent worker job "
	typ, _, isMethod := strings.Cut(display, ".")
	return isMethod && nouns.ends(Split(typ))
}

// HoldsToolArguments reports whether a field of one of the project's types has what a model passed to a tool.
func HoldsToolArguments(typ, field string) bool {
	const types, fields set = " toolcall tooluse functioncall toolinvocation ", " arguments args input "
	return types.ends(Split(typ)) && fields.ends(Split(field))
}

// IsStatement reports whether a parameter holds the text of a statement.
func IsStatement(name string) bool {
	const nouns set = " query sql stmt statement command cond condition clause where predicate expr fragment "
	return nouns.ends(Split(name))
}

// IsPromptKey reports whether a field or parameter holds the key of a provider's prompt cache.
func IsPromptKey(name string) bool {
	return slices.Equal(Split(name), []string{"prompt", "cache", "key"})
}

// IsInvitation reports whether a table holds invitations.
func IsInvitation(table string) bool {
	const nouns set = " invitation invite "
	return nouns.ends(Split(Singular(table)))
}

// IsLink reports whether a field holds a data structure together, as the last hash of a chain does, and so no value of its own.
func IsLink(field string) bool {
	const nouns set = " head tail next prev left right root front back "
	const hashes set = " lasthash prevhash previoushash "
	return nouns.has(field) || hashes.ends(Split(field))
}

// IsMigration reports whether a package changes the schema, or seeds a database.
func IsMigration(pkg string) bool {
	const seeds set = " seed seeds seeder seeders "
	name := pkg[strings.LastIndexByte(pkg, '/')+1:]
	return strings.Contains(name, "migrat") || seeds.has(name)
}

// NamesKey reports whether a function is named after the key that it builds.
func NamesKey(function string) bool {
	return slices.Contains(Split(function[strings.LastIndexByte(function, '.')+1:]), "key")
}

// IsLocator reports whether a column says where a stored object is.
func IsLocator(name string) bool {
	const nouns set = " uri url path key "
	return nouns.ends(Split(name))
}

// Deserializes reports whether a method, by its name, may fill its receiver from a wire format.
func Deserializes(method string) bool {
	const verbs set = " read unmarshal decode "
	parts := Split(strings.TrimPrefix(method, "Fast"))
	return len(parts) > 0 && verbs.has(parts[0])
}

// Serializes is the reverse of Deserializes.
func Serializes(method string) bool {
	const verbs set = " write marshal encode "
	parts := Split(strings.TrimPrefix(method, "Fast"))
	return len(parts) > 0 && verbs.has(parts[0])
}

// IsCode reports whether a column of invitations holds what their recipients present.
func IsCode(column string) bool {
	const nouns set = " code sig key "
	return nouns.ends(Split(column))
}

// FillsBuffer reports whether a function of the standard library writes to the first slice of bytes that it is given.
func FillsBuffer(pkg, function string) bool {
	switch pkg {
	case "encoding/hex", "encoding/base64", "encoding/base32":
		return function == "Encode" || function == "Decode"
	case "encoding/binary":
		return strings.HasPrefix(function, "Put")
	case "crypto/rand":
		return function == "Read"
	}
	return pkg == "io" && function == "ReadFull"
}

// Decodes reports whether a library's function, by its name, fills a struct from its other argument.
func Decodes(function string) bool {
	const verbs set = " decode unmarshal bind copy "
	return verbs.any(Split(function)) || slices.Equal(Split(function), []string{"read", "json"})
}

// ResetsSession reports whether a statement takes a connection's settings back.
func ResetsSession(statement string) bool {
	const verbs set = " reset discard "
	parts := Split(statement)
	return len(parts) > 0 && verbs.has(parts[0])
}

// NamesTransaction reports whether a context keeps a database's transaction under a key.
func NamesTransaction(key string) bool {
	const nouns set = " tx txn transaction "
	return nouns.any(Split(key))
}
