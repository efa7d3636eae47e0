# Get, Insert, Update and Delete have no entry, and so are unknown: a struct's table and keys
# are whatever AddTableWithName and SetKeys were told at run time.
library: gorp
module: github.com/go-gorp/gorp/v3
version: v3.1.0
calls:
  - package: github.com/go-gorp/gorp/v3
    symbols: [DbMap.Exec, DbMap.Query, Transaction.Exec, Transaction.Query, SqlExecutor.Exec, SqlExecutor.Query]
    role: statement
    format: sql
    filter: 0
    value: 1
  - package: github.com/go-gorp/gorp/v3
    symbols: [DbMap.QueryRow, DbMap.SelectInt, DbMap.SelectStr, DbMap.SelectFloat, DbMap.SelectNull*,
              Transaction.QueryRow, Transaction.SelectInt, Transaction.SelectStr, Transaction.SelectFloat, Transaction.SelectNull*,
              SqlExecutor.QueryRow, SqlExecutor.SelectInt, SqlExecutor.SelectStr, SqlExecutor.SelectFloat, SqlExecutor.SelectNull*]
    role: statement
    format: sql
    filter: 0
    value: 1
    single: true
  - package: github.com/go-gorp/gorp/v3
    symbols: [DbMap.Select, Transaction.Select, SqlExecutor.Select]
    role: statement
    format: sql
    into: 0
    filter: 1
    value: 2
  - package: github.com/go-gorp/gorp/v3
    symbols: [DbMap.SelectOne, Transaction.SelectOne, SqlExecutor.SelectOne]
    role: statement
    format: sql
    into: 0
    filter: 1
    value: 2
    single: true
  - package: github.com/go-gorp/gorp/v3
    symbols: [SelectInt, SelectStr, SelectFloat, SelectNull*]
    role: statement
    format: sql
    partition: [0]
    filter: 1
    value: 2
    single: true
  - package: github.com/go-gorp/gorp/v3
    symbols: [SelectOne]
    role: statement
    format: sql
    partition: [1]
    into: 2
    filter: 3
    value: 4
    single: true
  - package: github.com/go-gorp/gorp/v3
    symbols: [DbMap.Prepare, Transaction.Prepare]
    role: build
  - package: github.com/go-gorp/gorp/v3
    symbols: [DbMap.Begin, DbMap.WithContext, Transaction.WithContext, SqlExecutor.WithContext]
    role: pass
    value: recv
---
# The same calls under the older import path.
library: gorp
module: gopkg.in/gorp.v2
unchecked: no test builds against this version
calls:
  - package: gopkg.in/gorp.v2
    symbols: [DbMap.Exec, DbMap.Query, Transaction.Exec, Transaction.Query, SqlExecutor.Exec, SqlExecutor.Query]
    role: statement
    format: sql
    filter: 0
    value: 1
  - package: gopkg.in/gorp.v2
    symbols: [DbMap.QueryRow, DbMap.SelectInt, DbMap.SelectStr, DbMap.SelectFloat, DbMap.SelectNull*,
              Transaction.QueryRow, Transaction.SelectInt, Transaction.SelectStr, Transaction.SelectFloat, Transaction.SelectNull*,
              SqlExecutor.QueryRow, SqlExecutor.SelectInt, SqlExecutor.SelectStr, SqlExecutor.SelectFloat, SqlExecutor.SelectNull*]
    role: statement
    format: sql
    filter: 0
    value: 1
    single: true
  - package: gopkg.in/gorp.v2
    symbols: [DbMap.Select, Transaction.Select, SqlExecutor.Select]
    role: statement
    format: sql
    into: 0
    filter: 1
    value: 2
  - package: gopkg.in/gorp.v2
    symbols: [DbMap.SelectOne, Transaction.SelectOne, SqlExecutor.SelectOne]
    role: statement
    format: sql
    into: 0
    filter: 1
    value: 2
    single: true
  - package: gopkg.in/gorp.v2
    symbols: [SelectInt, SelectStr, SelectFloat, SelectNull*]
    role: statement
    format: sql
    partition: [0]
    filter: 1
    value: 2
    single: true
  - package: gopkg.in/gorp.v2
    symbols: [SelectOne]
    role: statement
    format: sql
    partition: [1]
    into: 2
    filter: 3
    value: 4
    single: true
  - package: gopkg.in/gorp.v2
    symbols: [DbMap.Prepare, Transaction.Prepare]
    role: build
  - package: gopkg.in/gorp.v2
    symbols: [DbMap.Begin, DbMap.WithContext, Transaction.WithContext, SqlExecutor.WithContext]
    role: pass
    value: recv
