// Package app stands between api and store, so that store is an indirect import.
package app

import "example.com/helpdesk/store"

type App struct{ Tickets *store.Tickets }
