package gormstore

import (
	"net/http"
	"strconv"

	"gorm.io/gorm"

	"example.com/ormfixture/model"
)

type Porter struct{ db *gorm.DB }

// With no other condition, First goes by the key of its caller's struct.
func (p *Porter) reload(guest *model.Guest) (*model.Guest, error) {
	return guest, p.db.First(guest).Error
}

func (p *Porter) EvictChecked(r *http.Request, tenantID string) {
	id := pathID(r, "id")
	guest, err := p.reload(&model.Guest{ID: id})
	if err != nil || guest.TenantID != tenantID {
		return
	}
	p.db.Where("id = ?", id).Delete(&model.Guest{}) // proved
}

func (p *Porter) EvictAnother(r *http.Request, tenantID string) {
	guest, err := p.reload(&model.Guest{ID: pathID(r, "id")})
	if err != nil || guest.TenantID != tenantID {
		return
	}
	p.db.Where("id = ?", pathID(r, "other")).Delete(&model.Guest{}) // want `\(ownership\)`
}

func pathID(r *http.Request, name string) int64 {
	id, _ := strconv.ParseInt(r.PathValue(name), 10, 64)
	return id
}
