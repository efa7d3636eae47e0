package gormstore

import (
	"context"
	"errors"
	"log"
	"net/http"

	"example.com/ormfixture/model"
)

type memberKey struct{}

type member struct{ TenantID string }

func mustBeMember(ctx context.Context) *member {
	m, ok := ctx.Value(memberKey{}).(*member)
	if !ok {
		panic("nobody is signed in")
	}
	return m
}

func (s *Store) ownGuest(ctx context.Context, id string) (*model.Guest, error) {
	var guest model.Guest
	if err := s.db.Where("id = ?", id).First(&guest).Error; err != nil { // proved
		return nil, err
	}
	if guest.TenantID != mustBeMember(ctx).TenantID {
		return nil, errors.New("denied")
	}
	return &guest, nil
}

// That a loader gives no row does not show that there is none.
func (s *Store) RefusalLogged(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if _, err := s.ownGuest(r.Context(), id); err != nil {
		log.Print("refused for ", mustBeMember(r.Context()).TenantID)
	}
	s.db.Where("id = ?", id).Delete(&model.Guest{}) // want `\(ownership\)`
}
