package kinds

// A CodeRepository is a row, although its name is that of a store.
type CodeRepository struct {
	Name     string            `json:"name"`
	Metadata map[string]string `json:"metadata"`
}

func Label(repo *CodeRepository, pages Pages, tenantID, name string) string {
	if _, ok := repo.Metadata[name]; !ok { // quiet
		repo.Metadata[name] = pages.Render(tenantID, name)
	}
	return repo.Metadata[name]
}

type LabelRepository struct {
	Labels map[string]string
}

func (repo *LabelRepository) Label(pages Pages, tenantID, name string) string {
	if _, ok := repo.Labels[name]; !ok { // want `\(cachekey\)`
		repo.Labels[name] = pages.Render(tenantID, name)
	}
	return repo.Labels[name]
}
