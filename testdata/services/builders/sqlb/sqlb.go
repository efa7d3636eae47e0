// Package sqlb is a home-made query builder and database wrapper.
package sqlb

import (
	"context"
	"database/sql"
	"fmt"
	"iter"
	"log/slog"
	"strings"
	"time"
)

// Select changes in place.
type Select struct {
	table string
	conds []string
	args  []any
}

func From(table string) *Select { return &Select{table: table} }

func (s *Select) Eq(column string, v any) *Select {
	s.args = append(s.args, v)
	s.conds = append(s.conds, fmt.Sprintf("%s = $%d", column, len(s.args)))
	return s
}

func (s *Select) SQL() (string, []any) {
	q := "SELECT * FROM " + s.table
	if len(s.conds) > 0 {
		q += " WHERE " + strings.Join(s.conds, " AND ")
	}
	return q, s.args
}

// Query is immutable.
type Query struct {
	Text string
	Args []any
}

func (q Query) And(cond string, v any) Query {
	return Query{Text: q.Text + " AND " + cond, Args: append(q.Args, v)}
}

// DB times statements.
type DB struct{ *sql.DB }

func (d DB) Run(ctx context.Context, text string, args ...any) error {
	defer func(start time.Time) { slog.Debug("sql", "took", time.Since(start)) }(time.Now())
	_, err := d.ExecContext(ctx, text, args...)
	return err
}

type Querier interface {
	QueryContext(ctx context.Context, text string, args ...any) (*sql.Rows, error)
}

// Each yields the first column of each row.
func Each[T any](ctx context.Context, q Querier, text string, args ...any) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var v T
		rows, err := q.QueryContext(ctx, text, args...)
		if err != nil {
			yield(v, err)
			return
		}
		defer rows.Close()
		for rows.Next() {
			err := rows.Scan(&v)
			if !yield(v, err) {
				return
			}
		}
	}
}
