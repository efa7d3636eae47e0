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
    symbols: [Row.Scan, Row.ScanStruct, Rows.Scan, Rows.ScanStruct]
    role: decode
    into: 0
