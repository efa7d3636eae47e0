// Package rowkeys builds the keys of its caches from stored rows.
package rowkeys

import "database/sql"

type Glaze struct{ ID, Name, SwatchPath string }

type Service struct {
	db *sql.DB

	idCache, prefixCache, pathCache, nameCache, mixedCache map[string]string
}

func (s *Service) first(tenantID string) (g Glaze) {
	s.db.QueryRow("SELECT id, name, swatch_path FROM glazes WHERE tenant_id = $1", tenantID).Scan(&g.ID, &g.Name, &g.SwatchPath)
	return g
}

func (s *Service) recipe(tenantID, id string) (recipe string) {
	s.db.QueryRow("SELECT recipe FROM glazes WHERE tenant_id = $1 AND id = $2", tenantID, id).Scan(&recipe)
	return recipe
}

func (s *Service) ByID(tenantID string) string {
	g := s.first(tenantID)
	key := g.ID
	if hit, ok := s.idCache[key]; ok { // proved
		return hit
	}
	loaded := s.recipe(tenantID, g.ID)
	s.idCache[key] = loaded
	return loaded
}

func (s *Service) ByPrefixedLocation(tenantID string) string {
	g := s.first(tenantID)
	key := "recipe:" + g.SwatchPath
	if hit, ok := s.prefixCache[key]; ok { // unknown `an id being unique`
		return hit
	}
	loaded := s.recipe(tenantID, g.ID)
	s.prefixCache[key] = loaded
	return loaded
}

func (s *Service) ByLocation(tenantID string) string {
	g := s.first(tenantID)
	key := g.SwatchPath
	if hit, ok := s.pathCache[key]; ok { // unknown `an id being unique`
		return hit
	}
	loaded := s.recipe(tenantID, g.ID)
	s.pathCache[key] = loaded
	return loaded
}

func (s *Service) ByName(tenantID string) string {
	g := s.first(tenantID)
	key := g.Name
	if hit, ok := s.nameCache[key]; ok { // want `\(cachekey\)`
		return hit
	}
	loaded := s.recipe(tenantID, g.ID)
	s.nameCache[key] = loaded
	return loaded
}

func (s *Service) ByGivenID(tenantID, id string) string {
	g := s.first(tenantID)
	key := g.SwatchPath + ":" + id
	if hit, ok := s.mixedCache[key]; ok { // want `\(cachekey\)`
		return hit
	}
	loaded := s.recipe(tenantID, id)
	s.mixedCache[key] = loaded
	return loaded
}
