library: go-sqlbuilder
module: github.com/huandu/go-sqlbuilder
version: v1.44.1
calls:
  # The text is read where a driver runs it. The builders change in place, and bracket no condition.
  - package: github.com/huandu/go-sqlbuilder
    symbols: ["*Builder.Build", "*Builder.BuildWithFlavor"]
    role: build
    format: to-sql
  - package: github.com/huandu/go-sqlbuilder
    symbols: [Select]
    role: build
    format: select
    value: 0
  - package: github.com/huandu/go-sqlbuilder
    symbols: [SelectBuilder.Select, SelectBuilder.SelectMore]
    role: build
    format: select
    value: 0
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: [SelectBuilder.From]
    role: build
    format: from
    table: 0
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: [Struct.SelectFrom*]
    role: build
    format: select
    table: 0
  - package: github.com/huandu/go-sqlbuilder
    symbols: [InsertInto, InsertIgnoreInto]
    role: build
    format: insert
    table: 0
  - package: github.com/huandu/go-sqlbuilder
    symbols: [InsertBuilder.InsertInto, InsertBuilder.InsertIgnoreInto]
    role: build
    format: insert
    table: 0
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: [Update, Struct.Update*]
    role: build
    format: update
    table: 0
  - package: github.com/huandu/go-sqlbuilder
    symbols: [UpdateBuilder.Update]
    role: build
    format: update
    table: 0
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: [DeleteFrom, Struct.DeleteFrom]
    role: build
    format: delete
    table: 0
  - package: github.com/huandu/go-sqlbuilder
    symbols: [DeleteBuilder.DeleteFrom]
    role: build
    format: delete
    table: 0
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: [InsertBuilder.Cols]
    role: build
    format: columns
    value: 0
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: [InsertBuilder.Values]
    role: build
    format: values
    value: 0
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: ["*Builder.Where"]
    role: build
    format: where-bare
    filter: 0
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: [SelectBuilder.Having]
    role: build
    format: having
    filter: 0
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: [SelectBuilder.Join]
    role: build
    format: join
    table: 0
    filter: 1
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: [SelectBuilder.JoinWithOption]
    role: build
    format: join
    key: [0]
    table: 1
    filter: 2
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: ["*Builder.SQL"]
    role: build
    format: suffix
    filter: 0
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: ["*Builder.AddWhereClause", "*Builder.With", UpdateBuilder.From, DeleteBuilder.Using]
    role: build
    format: text
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: [SelectBuilder.As, SelectBuilder.BuilderAs]
    role: build
    format: alias
    key: [0]
    value: 1
  - package: github.com/huandu/go-sqlbuilder
    symbols: ["*Builder.Distinct", "*Builder.Set", "*Builder.SetMore", "*Builder.GroupBy", "*Builder.OrderBy*",
              "*Builder.Asc", "*Builder.Desc", "*Builder.Limit", "*Builder.Offset", "*Builder.For*",
              "*Builder.SkipLocked", "*Builder.NoWait", "*Builder.Returning"]
    role: build
    discarded: kept
  - package: github.com/huandu/go-sqlbuilder
    symbols: [NewSelectBuilder, NewInsertBuilder, NewUpdateBuilder, NewDeleteBuilder, Flavor.New*Builder,
              "*Builder.Clone"]
    role: build

  - package: github.com/huandu/go-sqlbuilder
    symbols: [Cond.Equal, Cond.E, Cond.EQ, Cond.In]
    role: build
    format: equals
    key: [0]
    value: 1
  - package: github.com/huandu/go-sqlbuilder
    symbols: [Cond.Like, Cond.ILike]
    role: build
    format: like
    key: [0]
    value: 1
  - package: github.com/huandu/go-sqlbuilder
    symbols: [Cond.And]
    role: build
    format: all-of
    value: 0
  - package: github.com/huandu/go-sqlbuilder
    symbols: [Cond.Or]
    role: build
    format: any-of
    value: 0
  - package: github.com/huandu/go-sqlbuilder
    symbols: [Cond.Not]
    role: build
    format: not
    value: 0
  - package: github.com/huandu/go-sqlbuilder
    symbols: [Cond.Exists]
    role: build
    format: exists
    value: 0
  - package: github.com/huandu/go-sqlbuilder
    symbols: [Cond.Var, InsertBuilder.Var]
    role: build
    format: bound
    value: 0
  - package: github.com/huandu/go-sqlbuilder
    symbols: [Cond.*]
    role: build
  - package: github.com/huandu/go-sqlbuilder
    symbols: [List, Flatten]
    role: pass
    value: 0
