library: sqlx
module: github.com/jmoiron/sqlx
version: v1.4.0
calls:
  - package: github.com/jmoiron/sqlx
    symbols: [DB.Queryx, DB.QueryxContext, DB.MustExec, DB.MustExecContext, Tx.Queryx, Tx.QueryxContext, Tx.MustExec,
              Tx.MustExecContext, Conn.QueryxContext, Queryer.Query, Queryer.Queryx, QueryerContext.QueryContext,
              QueryerContext.QueryxContext, Execer.Exec, ExecerContext.ExecContext]
    role: statement
    format: sql
    filter: 0
    value: 1
  - package: github.com/jmoiron/sqlx
    symbols: [DB.QueryRowx, DB.QueryRowxContext, Tx.QueryRowx, Tx.QueryRowxContext, Conn.QueryRowxContext,
              Queryer.QueryRowx, QueryerContext.QueryRowxContext]
    role: statement
    format: sql
    filter: 0
    value: 1
    single: true
  - package: github.com/jmoiron/sqlx
    symbols: [DB.Select, DB.SelectContext, Tx.Select, Tx.SelectContext, Conn.SelectContext]
    role: statement
    format: sql
    into: 0
    filter: 1
    value: 2
  - package: github.com/jmoiron/sqlx
    symbols: [DB.Get, DB.GetContext, Tx.Get, Tx.GetContext, Conn.GetContext]
    role: statement
    format: sql
    into: 0
    filter: 1
    value: 2
    single: true
  - package: github.com/jmoiron/sqlx
    symbols: [MustExec, MustExecContext]
    role: statement
    format: sql
    partition: [0]
    filter: 1
    value: 2
  - package: github.com/jmoiron/sqlx
    symbols: [Select, SelectContext]
    role: statement
    format: sql
    partition: [0]
    into: 1
    filter: 2
    value: 3
  - package: github.com/jmoiron/sqlx
    symbols: [Get, GetContext]
    role: statement
    format: sql
    partition: [0]
    into: 1
    filter: 2
    value: 3
    single: true

  # A tenant field of the bound struct counts only if the text names it.
  - package: github.com/jmoiron/sqlx
    symbols: [DB.NamedExec, DB.NamedExecContext, DB.NamedQuery, DB.NamedQueryContext, Tx.NamedExec, Tx.NamedExecContext,
              Tx.NamedQuery]
    role: statement
    format: sql-named
    filter: 0
    value: 1
  - package: github.com/jmoiron/sqlx
    symbols: [NamedExec, NamedExecContext, NamedQuery, NamedQueryContext]
    role: statement
    format: sql-named
    partition: [0]
    filter: 1
    value: 2

  # These return a text and its arguments, which are read where they are run.
  - package: github.com/jmoiron/sqlx
    symbols: [In, Named, BindNamed, "*.BindNamed"]
    role: build
  - package: github.com/jmoiron/sqlx
    symbols: ["*.Rebind"]
    role: pass
    value: 0
  - package: github.com/jmoiron/sqlx
    symbols: [Rebind]
    role: pass
    value: 1

  # Prepared statements.
  - package: github.com/jmoiron/sqlx
    symbols: [DB.Preparex, DB.PreparexContext, DB.PrepareNamed, DB.PrepareNamedContext, Tx.Preparex, Tx.PreparexContext,
              Tx.PrepareNamed, Tx.PrepareNamedContext, Conn.PreparexContext, Preparex, PreparexContext,
              Preparer.Prepare, PreparerContext.PrepareContext]
    role: build
  - package: github.com/jmoiron/sqlx
    symbols: [Tx.Stmtx, Tx.StmtxContext, Tx.NamedStmt, Tx.NamedStmtContext]
    role: pass
    value: 0
  - package: github.com/jmoiron/sqlx
    symbols: [Stmt.Unsafe, NamedStmt.Unsafe]
    role: pass
    value: recv
  - package: github.com/jmoiron/sqlx
    symbols: [Stmt.Queryx, Stmt.QueryxContext, Stmt.MustExec, Stmt.MustExecContext]
    role: statement
    format: sql
    filter: recv
    value: 0
  - package: github.com/jmoiron/sqlx
    symbols: [Stmt.QueryRowx, Stmt.QueryRowxContext]
    role: statement
    format: sql
    filter: recv
    value: 0
    single: true
  - package: github.com/jmoiron/sqlx
    symbols: [Stmt.Select, Stmt.SelectContext]
    role: statement
    format: sql
    filter: recv
    into: 0
    value: 1
  - package: github.com/jmoiron/sqlx
    symbols: [Stmt.Get, Stmt.GetContext]
    role: statement
    format: sql
    filter: recv
    into: 0
    value: 1
    single: true
  - package: github.com/jmoiron/sqlx
    symbols: [NamedStmt.Exec, NamedStmt.ExecContext, NamedStmt.Query, NamedStmt.QueryContext, NamedStmt.Queryx,
              NamedStmt.QueryxContext, NamedStmt.MustExec, NamedStmt.MustExecContext]
    role: statement
    format: sql-named
    filter: recv
    value: 0
  - package: github.com/jmoiron/sqlx
    symbols: [NamedStmt.QueryRow, NamedStmt.QueryRowContext, NamedStmt.QueryRowx, NamedStmt.QueryRowxContext]
    role: statement
    format: sql-named
    filter: recv
    value: 0
    single: true
  - package: github.com/jmoiron/sqlx
    symbols: [NamedStmt.Select, NamedStmt.SelectContext]
    role: statement
    format: sql-named
    filter: recv
    into: 0
    value: 1
  - package: github.com/jmoiron/sqlx
    symbols: [NamedStmt.Get, NamedStmt.GetContext]
    role: statement
    format: sql-named
    filter: recv
    into: 0
    value: 1
    single: true

  - package: github.com/jmoiron/sqlx
    symbols: [Row.Scan, Row.StructScan, Row.MapScan, Rows.StructScan, Rows.MapScan]
    role: decode
    into: 0
  - package: github.com/jmoiron/sqlx
    symbols: [StructScan, MapScan]
    role: decode
    into: 1
