library: jet
module: github.com/go-jet/jet/v2
version: v2.14.1
calls:
  - package: github.com/go-jet/jet/v2/internal/jet
    symbols: [Statement.Query, Statement.QueryContext]
    role: statement
    format: run
    into: 1
  - package: github.com/go-jet/jet/v2/internal/jet
    symbols: [Statement.Exec*, Statement.Rows]
    role: statement
    format: run
  - package: github.com/go-jet/jet/v2/internal/jet
    symbols: [Statement.Sql]
    role: build
    format: to-sql
  # The packages of the dialects have the same names.
  - package: github.com/go-jet/jet/v2/*
    symbols: [SELECT]
    role: build
    format: select
    key: [0]
    value: 1
  - package: github.com/go-jet/jet/v2/*
    symbols: [readableTable.SELECT]
    role: build
    format: select
    table: recv
    key: [0]
    value: 1
  - package: github.com/go-jet/jet/v2/*
    symbols: ["*able.INSERT"]
    role: build
    format: insert
    table: recv
    value: 0
  - package: github.com/go-jet/jet/v2/*
    symbols: ["*able.UPDATE"]
    role: build
    format: update
    table: recv
  - package: github.com/go-jet/jet/v2/*
    symbols: ["*able.DELETE"]
    role: build
    format: delete
    table: recv
  - package: github.com/go-jet/jet/v2/*
    symbols: [readableTable.*_JOIN]
    role: build
    format: join
    table: 0
    filter: 1
  - package: github.com/go-jet/jet/v2/*
    symbols: [SelectStatement.FROM]
    role: build
    format: from
    table: 0
    discarded: kept
  - package: github.com/go-jet/jet/v2/*
    symbols: ["*Statement.WHERE"]
    role: build
    format: where
    filter: 0
    discarded: kept
  - package: github.com/go-jet/jet/v2/*
    symbols: [SelectStatement.UNION*]
    role: build
    format: union
    value: 0
  - package: github.com/go-jet/jet/v2/*
    symbols: [InsertStatement.VALUES]
    role: build
    format: values
    key: [0]
    value: 1
    discarded: kept
  - package: github.com/go-jet/jet/v2/*
    symbols: [InsertStatement.MODEL*]
    role: build
    format: rows
    value: 0
    discarded: kept
  - package: github.com/go-jet/jet/v2/*
    symbols: ["*Statement.SET", "*Statement.MODEL", "*Statement.DISTINCT", "*Statement.GROUP_BY", "*Statement.HAVING",
              "*Statement.ORDER_BY", "*Statement.LIMIT", "*Statement.OFFSET", "*Statement.FOR", "*Statement.RETURNING"]
    role: build
    discarded: kept
  - package: github.com/go-jet/jet/v2/internal/jet
    symbols: ["*Expression.EQ", "*Expression.IN"]
    role: build
    format: equals
    key: [recv]
    value: 0
  - package: github.com/go-jet/jet/v2/internal/jet
    symbols: [StringExpression.LIKE]
    role: build
    format: like
    key: [recv]
    value: 0
  - package: github.com/go-jet/jet/v2/internal/jet
    symbols: [BoolExpression.AND]
    role: build
    format: all-of
    key: [recv, 0]
  - package: github.com/go-jet/jet/v2/internal/jet
    symbols: [BoolExpression.OR]
    role: build
    format: any-of
    key: [recv, 0]
  - package: github.com/go-jet/jet/v2/internal/jet
    symbols: ["*Expression.NOT_*", "*Expression.LT*", "*Expression.GT*", "*Expression.IS_*", "*Expression.BETWEEN"]
    role: build
