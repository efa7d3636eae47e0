//go:build sqlite

package client

// The tag keeps linters, and tests that run no service, from compiling SQLite.
import _ "github.com/mattn/go-sqlite3"
