// Package sockets takes orders over WebSockets. A message is the client's word.
package sockets

import (
	"database/sql"
	"encoding/json"
	"net/http"

	coder "github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	gorilla "github.com/gorilla/websocket"
	nhooyr "nhooyr.io/websocket"
)

type Order struct {
	TenantID string `json:"tenant_id"`
	MenuID   string `json:"menu_id"`
}

type tenantKey struct{}

func tenantID(r *http.Request) string { return r.Context().Value(tenantKey{}).(string) }

type Server struct {
	db       *sql.DB
	upgrader gorilla.Upgrader
}

func (s *Server) ReadJSON(w http.ResponseWriter, r *http.Request) {
	conn, err := s.upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	for {
		var order Order
		if conn.ReadJSON(&order) != nil {
			return
		}
		s.db.Exec("DELETE FROM menus WHERE tenant_id = $1 AND id = $2", tenantID(r), order.MenuID) // proved
		s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", order.TenantID)                        // want `\(untrusted\)`
		s.db.Exec("DELETE FROM menus WHERE id = $1", order.MenuID)                                 // want `menus.*\(ownership\)`
	}
}

func (s *Server) ReadMessage(w http.ResponseWriter, r *http.Request) {
	conn, err := s.upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	for {
		_, data, err := conn.ReadMessage()
		if err != nil {
			return
		}
		var order Order
		if json.Unmarshal(data, &order) != nil {
			return
		}
		s.db.Exec("DELETE FROM menus WHERE tenant_id = $1 AND id = $2", tenantID(r), order.MenuID) // proved
		s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", order.TenantID)                        // want `\(untrusted\)`
		s.db.Exec("DELETE FROM menus WHERE id = $1", order.MenuID)                                 // want `menus.*\(ownership\)`
	}
}

func (s *Server) NextReader(w http.ResponseWriter, r *http.Request) {
	conn, err := s.upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	for {
		_, data, err := conn.NextReader()
		if err != nil {
			return
		}
		var order Order
		if json.NewDecoder(data).Decode(&order) != nil {
			return
		}
		s.db.Exec("DELETE FROM menus WHERE tenant_id = $1 AND id = $2", tenantID(r), order.MenuID) // proved
		s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", order.TenantID)                        // want `\(untrusted\)`
		s.db.Exec("DELETE FROM menus WHERE id = $1", order.MenuID)                                 // want `menus.*\(ownership\)`
	}
}

func (s *Server) Coder(w http.ResponseWriter, r *http.Request) {
	conn, err := coder.Accept(w, r, nil)
	if err != nil {
		return
	}
	for {
		var order Order
		if wsjson.Read(r.Context(), conn, &order) != nil {
			return
		}
		s.db.Exec("DELETE FROM menus WHERE tenant_id = $1 AND id = $2", tenantID(r), order.MenuID) // proved
		s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", order.TenantID)                        // want `\(untrusted\)`
		s.db.Exec("DELETE FROM menus WHERE id = $1", order.MenuID)                                 // want `menus.*\(ownership\)`
	}
}

func (s *Server) Nhooyr(w http.ResponseWriter, r *http.Request) {
	conn, err := nhooyr.Accept(w, r, nil)
	if err != nil {
		return
	}
	for {
		_, data, err := conn.Read(r.Context())
		if err != nil {
			return
		}
		var order Order
		if json.Unmarshal(data, &order) != nil {
			return
		}
		s.db.Exec("DELETE FROM menus WHERE tenant_id = $1 AND id = $2", tenantID(r), order.MenuID) // proved
		s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", order.TenantID)                        // want `\(untrusted\)`
		s.db.Exec("DELETE FROM menus WHERE id = $1", order.MenuID)                                 // want `menus.*\(ownership\)`
	}
}
