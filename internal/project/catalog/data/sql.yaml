library: database/sql
module: std
calls:
  - package: database/sql
    symbols: [DB.Exec, DB.ExecContext, DB.Query, DB.QueryContext, Tx.Exec, Tx.ExecContext, Tx.Query, Tx.QueryContext,
              Conn.ExecContext, Conn.QueryContext]
    role: statement
    format: sql
    filter: 0
    value: 1
  - package: database/sql
    symbols: [DB.QueryRow, DB.QueryRowContext, Tx.QueryRow, Tx.QueryRowContext, Conn.QueryRowContext]
    role: statement
    format: sql
    filter: 0
    value: 1
    single: true

  # A prepared statement is judged where it runs, since the values are known there.
  - package: database/sql
    symbols: [DB.Prepare, DB.PrepareContext, Tx.Prepare, Tx.PrepareContext, Conn.PrepareContext, Named]
    role: build
  - package: database/sql
    symbols: [Tx.Stmt, Tx.StmtContext]
    role: pass
    value: 0
  - package: database/sql
    symbols: [Stmt.Exec, Stmt.ExecContext, Stmt.Query, Stmt.QueryContext]
    role: statement
    format: sql
    filter: recv
    value: 0
  - package: database/sql
    symbols: [Stmt.QueryRow, Stmt.QueryRowContext]
    role: statement
    format: sql
    filter: recv
    value: 0
    single: true

  - package: database/sql
    symbols: [Row.Scan, Rows.Scan]
    role: decode
    into: 0
