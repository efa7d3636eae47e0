// Package dialect names the kinds of SQL, and tells them from a driver or a schema.
package dialect

import (
	"regexp"
	"strings"
)

// A Dialect settles what the same text means in different databases. Syntax
// that only one of them has is read whatever the dialect.
type Dialect string

// The dialects.
const (
	Unknown    Dialect = ""
	PostgreSQL Dialect = "postgres"
	MySQL      Dialect = "mysql"
	SQLite     Dialect = "sqlite"
	ClickHouse Dialect = "clickhouse"
)

// All returns the dialects that have a name.
func All() []Dialect { return []Dialect{PostgreSQL, MySQL, SQLite, ClickHouse} }

// Backslashes reports whether a backslash escapes a quote in a plain string.
func (d Dialect) Backslashes() bool { return d == MySQL || d == ClickHouse }

// driverWords are parts of the import paths of drivers, and of ORMs' adapters for them.
var driverWords = map[string]Dialect{
	"pgx": PostgreSQL, "pq": PostgreSQL, "postgres": PostgreSQL, "postgresql": PostgreSQL, "go-pg": PostgreSQL,
	"pgdriver": PostgreSQL, "pgdialect": PostgreSQL,
	"mysql": MySQL, "mysqldialect": MySQL, "go-mysql": MySQL,
	"sqlite": SQLite, "sqlite3": SQLite, "go-sqlite": SQLite, "go-sqlite3": SQLite, "sqlitedialect": SQLite,
	"go-libsql": SQLite, "libsql": SQLite,
	"clickhouse": ClickHouse, "clickhouse-go": ClickHouse, "ch-go": ClickHouse,
}

// OfImport returns the dialect of the database that a package connects to.
func OfImport(path string) Dialect {
	for part := range strings.SplitSeq(path, "/") {
		if d := driverWords[part]; d != Unknown {
			return d
		}
	}
	return Unknown
}

// marks is syntax that only one dialect's CREATE TABLE has.
var marks = map[Dialect]*regexp.Regexp{
	PostgreSQL: regexp.MustCompile(`(?i)\b(bigserial|timestamptz|jsonb|bytea|gen_random_uuid|row level security)\b`),
	MySQL:      regexp.MustCompile(`(?i)\b(auto_increment|unique key|utf8mb4|engine ?= ?(innodb|myisam))\b`),
	SQLite:     regexp.MustCompile(`(?i)\b(autoincrement|without rowid|using fts\d)\b`),
	ClickHouse: regexp.MustCompile(`(?i)mergetree\b`),
}

// Marks reports whether a statement that declares a table is plainly in the dialect.
func (d Dialect) Marks(statement string) bool { return d != Unknown && marks[d].MatchString(statement) }
