// Package values passes the tenant to a search in each of its forms.
package values

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"example.com/stores/authn"
	"example.com/stores/vec"
)

type Tenant struct{ ID, Plan string }

type WorkspaceID int64

type session struct{ claims map[string]string }

func (s session) GetActiveOrgID() string { return s.claims["org_id"] }

func Parameter(ix vec.SearchIndex, organisationSlug, q string) []vec.Passage {
	return ix.Search(organisationSlug, q) // proved
}

func StructID(ix vec.SearchIndex, t *Tenant, q string) []vec.Passage {
	return ix.Search("kb_"+t.ID, q) // proved
}

func NamedType(ix vec.SearchIndex, w WorkspaceID, q string) []vec.Passage {
	return ix.Search(strconv.FormatInt(int64(w), 10), q) // proved
}

func Getter(ix vec.SearchIndex, s session, q string) []vec.Passage {
	return ix.Search(s.GetActiveOrgID(), q) // proved
}

func Accessor(ctx context.Context, ix vec.SearchIndex, q string) []vec.Passage {
	return ix.Search(authn.Must(ctx), q) // proved
}

func PrincipalField(ctx context.Context, ix vec.SearchIndex, q string) []vec.Passage {
	return ix.Search(strings.ToLower(authn.Caller(ctx).OrgID), q) // proved
}

func Claim(ix vec.SearchIndex, claims map[string]any, q string) []vec.Passage {
	return ix.Search(fmt.Sprint(claims["tenant_id"]), q) // proved
}

func Hashed(ix vec.SearchIndex, orgUUID, q string) []vec.Passage {
	sum := sha256.Sum256([]byte(orgUUID))
	return ix.Search(hex.EncodeToString(sum[:8]), q) // proved
}

func Closure(ix vec.SearchIndex, tenantKey, q string) []vec.Passage {
	name := func(kind string) string { return kind + "-" + tenantKey }
	return ix.Search(name("faq"), q) // proved
}

func Header(ix vec.SearchIndex, r *http.Request) []vec.Passage {
	return ix.Search(r.Header.Get("X-Tenant-ID"), r.FormValue("q")) // strict "\\(untrusted\\)"
}

func Count(ix vec.SearchIndex, tenantCount int, q string) []vec.Passage {
	return ix.Search(fmt.Sprintf("shard-%d", tenantCount%4), q) // want "\\(retrieval\\)"
}

func Lookalike(vs vec.VectorStore, origin string, v []float32) []vec.Passage {
	return vs.SimilaritySearch(v, 3, map[string]any{"origin": origin}) // want "\\(retrieval\\)"
}

func MisnamedLocal(ix vec.SearchIndex, shard int, q string) []vec.Passage {
	tenant := "shard-" + strconv.Itoa(shard%4)
	return ix.Search(tenant, q) // want "\\(retrieval\\)"
}

func InTheText(ix vec.SearchIndex, orgID, q string) []vec.Passage {
	return ix.Search("articles", "customer "+orgID+" asks: "+q) // want "\\(retrieval\\)"
}

func Reassigned(ix vec.SearchIndex, orgID, q string, wide bool) []vec.Passage {
	name := "kb-" + orgID
	if wide {
		name = "kb"
	}
	return ix.Search(name, q) // want "\\((retrieval|alltenants)\\)"
}
