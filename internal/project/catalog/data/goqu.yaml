library: goqu
module: github.com/doug-martin/goqu/v9
version: v9.19.0
calls:
  - package: github.com/doug-martin/goqu/v9
    symbols: [SelectDataset.Scan*, SelectDataset.Pluck*]
    role: statement
    format: run
    into: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: [SelectDataset.Count*]
    role: statement
    format: run
  - package: github.com/doug-martin/goqu/v9/exec
    symbols: [QueryExecutor.ScanStruct*, QueryExecutor.ScanVal*]
    role: statement
    format: run
    into: 0
  - package: github.com/doug-martin/goqu/v9/exec
    symbols: [QueryExecutor.Exec*, QueryExecutor.Query*, QueryExecutor.Scanner*]
    role: statement
    format: run
  - package: github.com/doug-martin/goqu/v9
    symbols: ["*Database.QueryRow*"]
    role: statement
    format: sql
    filter: 0
    value: 1
    single: true
  - package: github.com/doug-martin/goqu/v9
    symbols: ["*Database.Exec*", "*Database.Query*"]
    role: statement
    format: sql
    filter: 0
    value: 1
  - package: github.com/doug-martin/goqu/v9
    symbols: ["*Database.Scan*"]
    role: statement
    format: sql
    into: 0
    filter: 1
    value: 2

  # Datasets are immutable.
  - package: github.com/doug-martin/goqu/v9
    symbols: [From, "*Database.From", DialectWrapper.From, SelectDataset.From, DeleteDataset.From, InsertDataset.Into,
              UpdateDataset.Table]
    role: build
    format: from
    table: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: [Select, "*Database.Select", DialectWrapper.Select, SelectDataset.Select*]
    role: build
    format: select
    value: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: [Insert, "*Database.Insert", DialectWrapper.Insert, SelectDataset.Insert]
    role: build
    format: insert
    table: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: [Update, "*Database.Update", DialectWrapper.Update, SelectDataset.Update]
    role: build
    format: update
    table: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: [Delete, "*Database.Delete", DialectWrapper.Delete, SelectDataset.Delete]
    role: build
    format: delete
    table: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: [Truncate, "*Database.Truncate", DialectWrapper.Truncate, SelectDataset.Truncate]
    role: build
    format: delete
    table: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: ["*Dataset.Where"]
    role: build
    format: where
    filter: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: ["*Dataset.ClearWhere"]
    role: build
    format: reset
  - package: github.com/doug-martin/goqu/v9
    symbols: [SelectDataset.Having]
    role: build
    format: having
    filter: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: [SelectDataset.*Join]
    role: build
    format: join
    table: 0
    filter: 1
  - package: github.com/doug-martin/goqu/v9
    symbols: [SelectDataset.Union*]
    role: build
    format: union
    value: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: ["*Dataset.With", "*Dataset.WithRecursive"]
    role: build
    format: with
    key: [0]
    value: 1
  - package: github.com/doug-martin/goqu/v9
    symbols: [InsertDataset.Cols*]
    role: build
    format: columns
    value: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: [InsertDataset.Vals]
    role: build
    format: values
    value: 0[]
  - package: github.com/doug-martin/goqu/v9
    symbols: [InsertDataset.Rows, UpdateDataset.Set]
    role: build
    format: rows
    value: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: [InsertDataset.OnConflict]
    role: build
    format: upsert
    key: [0.DoUpdate(0)]
  - package: github.com/doug-martin/goqu/v9
    symbols: [SelectDataset.As]
    role: build
    format: alias
    value: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: ["*Dataset.ToSQL"]
    role: build
    format: to-sql
  - package: github.com/doug-martin/goqu/v9
    symbols: [InsertDataset.FromQuery, UpdateDataset.From, SelectDataset.FromSelf]
    role: build
    format: text
  - package: github.com/doug-martin/goqu/v9
    symbols: ["*Dataset.*", DoUpdate, DoNothing]
    role: build

  - package: github.com/doug-martin/goqu/v9
    symbols: [And, On]
    role: build
    format: all-of
    value: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: [Or]
    role: build
    format: any-of
    value: 0
  - package: github.com/doug-martin/goqu/v9
    symbols: [L, Literal]
    role: build
    format: raw
    filter: 0
    value: 1
  - package: github.com/doug-martin/goqu/v9
    symbols: [I, C, T]
    role: build
    format: column
    key: [0]
  - package: github.com/doug-martin/goqu/v9
    symbols: [V]
    role: pass
    value: 0
  - package: github.com/doug-martin/goqu/v9/exp
    symbols: [Ex]
    role: build
    format: all-of
  - package: github.com/doug-martin/goqu/v9/exp
    symbols: [ExOr]
    role: build
    format: any-of
  - package: github.com/doug-martin/goqu/v9/exp
    symbols: [IdentifierExpression.Col]
    role: build
    format: column
    key: [recv, 0]
  - package: github.com/doug-martin/goqu/v9/exp
    symbols: [Aliaseable.As]
    role: build
    format: alias
    key: [recv]
    value: 0
  - package: github.com/doug-martin/goqu/v9/exp
    symbols: [Comparable.Eq, Inable.In]
    role: build
    format: equals
    key: [recv]
    value: 0
  - package: github.com/doug-martin/goqu/v9/exp
    symbols: [Likeable.Like, Likeable.ILike]
    role: build
    format: like
    key: [recv]
    value: 0
  - package: github.com/doug-martin/goqu/v9/exp
    symbols: [Op, Comparable.*, Inable.*, Likeable.*, Isable.*, Rangeable.*]
    role: build
