package rowkeys

import "sync"

var swatchesByPath, swatchesByName sync.Map

// A row's location is still one if a constant stands in for a missing one.
func (s *Service) SwatchByPath(tenantID string) any {
	g := s.first(tenantID)
	path := g.SwatchPath
	if path == "" {
		path = "plain.png"
	}
	swatch, ok := swatchesByPath.Load(path) // unknown `unique across tenants`
	if !ok {
		swatch = s.recipe(tenantID, g.ID)
		swatchesByPath.Store(path, swatch)
	}
	return swatch
}

func (s *Service) SwatchByName(tenantID, name string) any {
	if name == "" {
		name = "plain"
	}
	swatch, ok := swatchesByName.Load(name) // want `\(cachekey\)`
	if !ok {
		swatch = s.recipe(tenantID, name)
		swatchesByName.Store(name, swatch)
	}
	return swatch
}
