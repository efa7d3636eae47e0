package gormstore

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"example.com/ormfixture/model"
)

func (s *Store) GenericDropsConditions(ctx context.Context, r *http.Request, tenantID, name string) {
	gorm.G[model.Guest](s.db.Where("tenant_id = ?", tenantID)).Find(ctx) // want `on guests .*\(query\)`
}

func (s *Store) TenantOmitted(ctx context.Context, r *http.Request, tenantID, name string) {
	s.db.Omit("TenantID").Create(&model.Guest{TenantID: tenantID}) // want `on guests .*\(query\)`
}

func (s *Store) TenantNotSelected(ctx context.Context, r *http.Request, tenantID, name string) {
	s.db.Select("name", "email").Create(&model.Guest{TenantID: tenantID}) // want `on guests .*\(query\)`
}

func (s *Store) TenantSelected(ctx context.Context, r *http.Request, tenantID, name string) {
	s.db.Select([]string{"name", "tenant_id"}).Create(&model.Guest{TenantID: tenantID}) // proved
}

func (s *Store) TextIsNotCopied(ctx context.Context, r *http.Request, tenantID, name string) {
	s.db.Where("tenant_id = ?", tenantID).FirstOrCreate(&model.Guest{}) // want `on guests .*\(query\)`
}

func (s *Store) MapIsCopied(ctx context.Context, r *http.Request, tenantID, name string) {
	s.db.Where(map[string]any{"tenant_id": tenantID}).FirstOrCreate(&model.Guest{}) // proved
}

func (s *Store) AttrsAreCopied(ctx context.Context, r *http.Request, tenantID, name string) {
	s.db.Where("tenant_id = ?", tenantID).Attrs(model.Guest{TenantID: tenantID}).FirstOrCreate(&model.Guest{}) // proved
}

func (s *Store) AssignmentsWithoutTenant(ctx context.Context, r *http.Request, tenantID, name string) {
	gorm.G[model.Guest](s.db).Set(clause.Assignment{Column: clause.Column{Name: "name"}, Value: name}).Create(ctx) // want `on guests .*\(query\)`
}

func (s *Store) ClientsMapOverTenant(ctx context.Context, r *http.Request, tenantID, name string) {
	var wanted map[string]any
	json.NewDecoder(r.Body).Decode(&wanted)
	filter := map[string]any{"tenant_id": tenantID}
	maps.Copy(filter, wanted)
	s.db.Where(filter).Find(&[]model.Guest{}) // want `\(untrusted\)`
}

func (s *Store) TenantOverClientsMap(ctx context.Context, r *http.Request, tenantID, name string) {
	filter := map[string]any{"vip": true}
	filter[r.FormValue("by")] = name
	filter["tenant_id"] = tenantID
	s.db.Where(filter).Find(&[]model.Guest{})
}

func (s *Store) BodyMovesRow(ctx context.Context, r *http.Request, tenantID, name string) {
	var change model.Guest
	json.NewDecoder(r.Body).Decode(&change)
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(&change) // want `\(untrusted\)`
}

func (s *Store) BodyCannotMoveRow(ctx context.Context, r *http.Request, tenantID, name string) {
	var change model.Guest
	json.NewDecoder(r.Body).Decode(&change)
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Select("Name").Updates(&change) // proved
}

func (s *Store) RowIn(tenantID, name string) {
	s.db.Where("(tenant_id, name) IN ?", [][]any{{tenantID, name}}).Find(&[]model.Guest{}) // proved
}
