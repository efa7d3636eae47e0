library: clickhouse-go
module: github.com/ClickHouse/clickhouse-go/v2
version: v2.51.0
calls:
  - package: github.com/ClickHouse/clickhouse-go/v2/lib/driver
    symbols: [Conn.Exec, Conn.Query]
    role: statement
    format: sql
    filter: 0
    value: 1
  - package: github.com/ClickHouse/clickhouse-go/v2/lib/driver
    symbols: [Conn.QueryRow]
    role: statement
    format: sql
    filter: 0
    value: 1
    single: true
  - package: github.com/ClickHouse/clickhouse-go/v2/lib/driver
    symbols: [Conn.Select]
    role: statement
    format: sql
    filter: 1
    value: 2
    into: 0
  - package: github.com/ClickHouse/clickhouse-go/v2/lib/driver
    symbols: [Conn.AsyncInsert]
    role: statement
    format: sql
    filter: 0
    value: 2
  # A batch is judged where each row is added.
  - package: github.com/ClickHouse/clickhouse-go/v2/lib/driver
    symbols: [Conn.PrepareBatch]
    role: build
  - package: github.com/ClickHouse/clickhouse-go/v2/lib/driver
    symbols: [Batch.Append]
    role: statement
    format: sql
    filter: recv
    value: 0
  - package: github.com/ClickHouse/clickhouse-go/v2/lib/driver
    symbols: [Batch.Send, Batch.Abort]
    role: pass
    value: recv
  - package: github.com/ClickHouse/clickhouse-go/v2/lib/driver
    symbols: [Row.Scan, Row.ScanStruct, Rows.Scan, Rows.ScanStruct]
    role: decode
    into: 0
