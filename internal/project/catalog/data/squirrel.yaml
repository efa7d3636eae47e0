library: squirrel
module: github.com/Masterminds/squirrel
version: v1.5.4
calls:
  - package: github.com/Masterminds/squirrel
    symbols: ["*Builder.Exec", "*Builder.ExecContext", "*Builder.Query", "*Builder.QueryContext", ExecWith,
              ExecContextWith, QueryWith, QueryContextWith]
    role: statement
    format: squirrel
  - package: github.com/Masterminds/squirrel
    symbols: ["*Builder.QueryRow", "*Builder.QueryRowContext", QueryRowWith, QueryRowContextWith]
    role: statement
    format: squirrel
    single: true
  - package: github.com/Masterminds/squirrel
    symbols: ["*Builder.Scan", "*Builder.ScanContext"]
    role: statement
    format: squirrel
    into: 0
    single: true
  - package: github.com/Masterminds/squirrel
    symbols: [StmtCache.Exec*, StmtCache.Query*, Execer*.Exec*, Query*er*.Query*]
    role: statement
    format: sql
    filter: 0
    value: 1
  - package: github.com/Masterminds/squirrel
    symbols: [RowScanner.Scan, Row.Scan]
    role: decode
    into: 0

  # The builders are immutable. What ToSql returns is read where a driver runs it.
  - package: github.com/Masterminds/squirrel
    symbols: [Select, Insert, Replace, Update, Delete, Expr, Alias, StatementBuilderType.*, SelectBuilder.*,
              InsertBuilder.*, UpdateBuilder.*, DeleteBuilder.*, "*.ToSql"]
    role: build
    discarded: lost
