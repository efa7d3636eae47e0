package main

import (
	"database/sql"
	"os"

	"example.com/people/mains/shared"
)

type lister struct{ db *sql.DB }

func (l lister) List() {
	l.db.Query("SELECT count(*) FROM tenants") // strict `\(query\)`
}

func main() { shared.Run(lister{}, os.Args[1]) }
