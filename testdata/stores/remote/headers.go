package remote

import (
	"context"
	"net/http"
	"strings"
)

type PassageIndex struct{ base string }

func (p *PassageIndex) Search(ctx context.Context, tenantID, text string) (*http.Response, error) {
	req, _ := http.NewRequestWithContext(ctx, "POST", p.base+"/find", strings.NewReader(text))
	req.Header.Set("X-Tenant-ID", tenantID)
	return http.DefaultClient.Do(req)
}

func address(req *http.Request, tenantID string) { req.Header.Set("X-Tenant-ID", tenantID) }

func (p *PassageIndex) SearchByHelper(ctx context.Context, tenantID, text string) (*http.Response, error) {
	req, _ := http.NewRequestWithContext(ctx, "POST", p.base+"/find", strings.NewReader(text))
	address(req, tenantID)
	return http.DefaultClient.Do(req)
}

func (p *PassageIndex) SearchBare(ctx context.Context, tenantID, text string) (*http.Response, error) {
	req, _ := http.NewRequestWithContext(ctx, "POST", p.base+"/find", strings.NewReader(text))
	req.Header.Set("Accept", "application/json")
	return http.DefaultClient.Do(req)
}

func FindPassages(ctx context.Context, p *PassageIndex, tenantID string) {
	p.Search(ctx, tenantID, "text")         // proved
	p.SearchByHelper(ctx, tenantID, "text") // proved
	p.SearchBare(ctx, tenantID, "text")     // want `\(retrieval\)`
}
