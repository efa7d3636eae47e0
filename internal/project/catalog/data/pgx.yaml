library: pgx
module: github.com/jackc/pgx/v5
version: v5.13.0
also: [github.com/jackc/pgx/v4@v4.18.3]
calls:
  - package: github.com/jackc/pgx/v5
    symbols: [Conn.Exec, Conn.Query, Tx.Exec, Tx.Query, Batch.Queue]
    role: statement
    format: sql
    filter: 0
    value: 1
  - package: github.com/jackc/pgx/v5/pgxpool
    symbols: [Pool.Exec, Pool.Query, Conn.Exec, Conn.Query, Tx.Exec, Tx.Query]
    role: statement
    format: sql
    filter: 0
    value: 1
  - package: github.com/jackc/pgx/v5
    symbols: [Conn.QueryRow, Tx.QueryRow]
    role: statement
    format: sql
    filter: 0
    value: 1
    single: true
  - package: github.com/jackc/pgx/v5/pgxpool
    symbols: [Pool.QueryRow, Conn.QueryRow, Tx.QueryRow]
    role: statement
    format: sql
    filter: 0
    value: 1
    single: true
  - package: github.com/jackc/pgx/v4
    symbols: [Conn.QueryFunc, Tx.QueryFunc]
    role: statement
    format: sql
    filter: 0
    value: 1
    into: 2
  - package: github.com/jackc/pgx/v4/pgxpool
    symbols: [Pool.QueryFunc, Conn.QueryFunc, Tx.QueryFunc]
    role: statement
    format: sql
    filter: 0
    value: 1
    into: 2

  - package: github.com/jackc/pgx/v5
    symbols: [Conn.SendBatch, Tx.SendBatch]
    role: statement
    format: pgx-batch
  - package: github.com/jackc/pgx/v5/pgxpool
    symbols: [Pool.SendBatch, Conn.SendBatch, Tx.SendBatch]
    role: statement
    format: pgx-batch
  - package: github.com/jackc/pgx/v5/pgconn
    symbols: [PgConn.Exec, PgConn.ExecParams]
    role: statement
    format: handed-sql
    filter: 0
  - package: github.com/jackc/pgx/v5/pgconn
    symbols: [PgConn.CopyTo, PgConn.CopyFrom]
    role: statement
    format: sql
    filter: 1
  - package: github.com/jackc/pgx/v5
    symbols: [Conn.CopyFrom, Tx.CopyFrom]
    role: statement
    format: pgx-copy
  - package: github.com/jackc/pgx/v5/pgxpool
    symbols: [Pool.CopyFrom, Conn.CopyFrom, Tx.CopyFrom]
    role: statement
    format: pgx-copy
  - package: github.com/jackc/pgx/v5
    symbols: [CopyFromRows, CopyFromSlice, CopyFromFunc]
    role: build
  - package: github.com/jackc/pgx/v5
    symbols: [StructArgs, StrictStructArgs]
    role: pass
    value: 0

  - package: github.com/jackc/pgx/v5
    symbols: [Row.Scan, Rows.Scan, CollectableRow.Scan]
    role: decode
    into: 0
  - package: github.com/jackc/pgx/v5
    symbols: [ForEachRow]
    role: decode
    into: 1
---
library: scany
module: github.com/georgysavva/scany/v2
version: v2.1.4
calls:
  - package: github.com/georgysavva/scany/v2/pgxscan
    symbols: [Select, API.Select]
    role: statement
    format: sql
    partition: [0]
    into: 1
    filter: 2
    value: 3
  - package: github.com/georgysavva/scany/v2/pgxscan
    symbols: [Get, API.Get]
    role: statement
    format: sql
    partition: [0]
    into: 1
    filter: 2
    value: 3
    single: true
  - package: github.com/georgysavva/scany/v2/pgxscan
    symbols: [ScanAll, ScanOne, ScanRow, API.ScanAll, API.ScanOne, API.ScanRow]
    role: decode
    into: 0
  - package: github.com/georgysavva/scany/v2/sqlscan
    symbols: [Select, API.Select]
    role: statement
    format: sql
    partition: [0]
    into: 1
    filter: 2
    value: 3
  - package: github.com/georgysavva/scany/v2/sqlscan
    symbols: [Get, API.Get]
    role: statement
    format: sql
    partition: [0]
    into: 1
    filter: 2
    value: 3
    single: true
  - package: github.com/georgysavva/scany/v2/sqlscan
    symbols: [ScanAll, ScanOne, ScanRow, API.ScanAll, API.ScanOne, API.ScanRow]
    role: decode
    into: 0
  - package: github.com/georgysavva/scany/v2/dbscan
    symbols: [RowScanner.Scan]
    role: decode
    into: 0
