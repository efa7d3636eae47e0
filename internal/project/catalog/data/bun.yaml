library: bun
module: github.com/uptrace/bun
version: v1.3.0
calls:
  - package: github.com/uptrace/bun
    symbols: [SelectQuery.Scan, RawQuery.Scan]
    role: statement
    format: bun
    into: 0
    single: true
  - package: github.com/uptrace/bun
    symbols: [InsertQuery.Scan, InsertQuery.Exec, UpdateQuery.Scan, UpdateQuery.Exec, DeleteQuery.Scan,
              DeleteQuery.Exec, MergeQuery.Scan, MergeQuery.Exec, SelectQuery.Exec, SelectQuery.ScanAndCount,
              RawQuery.Exec]
    role: statement
    format: bun
    into: 0
  - package: github.com/uptrace/bun
    symbols: [SelectQuery.Count, SelectQuery.Exists, SelectQuery.Rows, TruncateTableQuery.Exec]
    role: statement
    format: bun
  - package: github.com/uptrace/bun
    symbols: [DB.Exec, DB.ExecContext, DB.Query, DB.QueryContext, Tx.Exec, Tx.ExecContext, Tx.Query, Tx.QueryContext,
              Conn.ExecContext, Conn.QueryContext, IConn.ExecContext, IConn.QueryContext]
    role: statement
    format: bun
    filter: 0
    value: 1
  - package: github.com/uptrace/bun
    symbols: [DB.QueryRow, DB.QueryRowContext, Tx.QueryRow, Tx.QueryRowContext, Conn.QueryRowContext,
              IConn.QueryRowContext]
    role: statement
    format: bun
    filter: 0
    value: 1
    single: true
  - package: github.com/uptrace/bun
    symbols: [DB.ScanRow, DB.ScanRows]
    role: decode
    into: 1

  # Queries change in place. The model is filled by the call that runs the query.
  - package: github.com/uptrace/bun
    symbols: ["*.NewSelect", "*.NewInsert", "*.NewUpdate", "*.NewDelete", "*.NewMerge", "*.NewValues", "*.NewRaw",
              "*.NewTruncateTable", SafeQuery, DB.Prepare, DB.PrepareContext, DB.WithNamedArg]
    role: build
  - package: github.com/uptrace/bun
    symbols: [SelectQuery.Clone]
    role: build
    discarded: lost
  - package: github.com/uptrace/bun
    symbols: [SelectQuery.Model, InsertQuery.Model, UpdateQuery.Model, DeleteQuery.Model, MergeQuery.Model]
    role: build
    discarded: kept
    into: 0
  - package: github.com/uptrace/bun
    symbols: [SelectQuery.*, InsertQuery.*, UpdateQuery.*, DeleteQuery.*, MergeQuery.*, ValuesQuery.*, RawQuery.*,
              TruncateTableQuery.*, QueryBuilder.*]
    role: build
    discarded: kept
  - package: github.com/uptrace/bun
    symbols: [In, List, Tuple, NullZero]
    role: pass
    value: 0
