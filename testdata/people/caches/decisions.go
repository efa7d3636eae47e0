package caches

import (
	"database/sql"
	"fmt"
	"sync"
	"time"
)

type Quotas struct {
	db    *sql.DB
	cache sync.Map
}

func (q *Quotas) hasRoom(tenantID string, limit int) (bool, error) {
	var n int
	if err := q.db.QueryRow("SELECT count(*) FROM cards WHERE tenant_id = $1", tenantID).Scan(&n); err != nil {
		return false, err
	}
	return n < limit, nil
}

// What is decided from a tenant's rows is that tenant's.
func (q *Quotas) ByPlan(tenantID, plan string) bool {
	if hit, ok := q.cache.Load("plan:" + plan); ok { // want `\(cachekey\)`
		return hit.(bool)
	}
	ok, err := q.hasRoom(tenantID, 10)
	if err != nil {
		return false
	}
	q.cache.Store("plan:"+plan, ok)
	return ok
}

func (q *Quotas) InPlace(tenantID, kind string) bool {
	if hit, ok := q.cache.Load("kind:" + kind); ok { // want `\(cachekey\)`
		return hit.(bool)
	}
	var n int
	q.db.QueryRow("SELECT count(*) FROM cards WHERE tenant_id = $1", tenantID).Scan(&n)
	q.cache.Store("kind:"+kind, n < 10)
	return n < 10
}

func (q *Quotas) ByTenant(tenantID, plan string) bool {
	key := fmt.Sprintf("own:%s:%s", tenantID, plan)
	if hit, ok := q.cache.Load(key); ok { // proved
		return hit.(bool)
	}
	ok, _ := q.hasRoom(tenantID, 10)
	q.cache.Store(key, ok) // proved
	return ok
}

func (q *Quotas) OfNameAlone(tenantID, name string) bool {
	var n int
	q.db.QueryRow("SELECT count(*) FROM cards WHERE tenant_id = $1", tenantID).Scan(&n)
	if hit, ok := q.cache.Load("long:" + name); ok { // quiet
		return hit.(bool)
	}
	q.cache.Store("long:"+name, len(name) > 10) // quiet
	return len(name) > 10
}

func (q *Quotas) isBusy(tenantID string) bool {
	var n int
	q.db.QueryRow("SELECT count(*) FROM cards WHERE tenant_id = $1", tenantID).Scan(&n)
	if n > 10 {
		return true
	}
	return false
}

func (q *Quotas) Picked(tenantID, plan string) bool {
	if hit, ok := q.cache.Load("busy:" + plan); ok { // want `\(cachekey\)`
		return hit.(bool)
	}
	busy := q.isBusy(tenantID)
	q.cache.Store("busy:"+plan, busy)
	return busy
}

type dated struct {
	answer bool
	until  time.Time
}

func (q *Quotas) Dated(tenantID, plan string) bool {
	if hit, ok := q.cache.Load("dated:" + plan); ok { // want `\(cachekey\)`
		return hit.(dated).answer
	}
	busy := q.isBusy(tenantID)
	q.cache.Store("dated:"+plan, dated{busy, time.Now().Add(time.Minute)})
	return busy
}
