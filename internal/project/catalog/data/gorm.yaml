library: gorm
module: gorm.io/gorm
version: v1.31.2
calls:
  - package: gorm.io/gorm
    symbols: [DB.First, DB.Take, DB.Last]
    role: statement
    format: gorm
    into: 0
    single: true
  - package: gorm.io/gorm
    symbols: [DB.Find, DB.FindInBatches, DB.FirstOrInit, DB.FirstOrCreate, DB.Scan, DB.Count, DB.Create, DB.Save,
              DB.CreateInBatches, ExecInterface.Scan, CreateInterface.Create, CreateInterface.CreateInBatches, Set*Interface.Create,
              Association.Find]
    role: statement
    format: gorm
    into: 0
  - package: gorm.io/gorm
    symbols: [DB.Pluck]
    role: statement
    format: gorm
    into: 1
  - package: gorm.io/gorm
    symbols: [ExecInterface.First, ExecInterface.Take, ExecInterface.Last, ExecInterface.Row, DB.Row]
    role: statement
    format: gorm
    single: true
  - package: gorm.io/gorm
    symbols: [DB.Rows, DB.Exec, DB.Update, DB.Updates, DB.UpdateColumn, DB.UpdateColumns, DB.Delete,
              ExecInterface.Find, ExecInterface.FindInBatches, ExecInterface.Rows, Interface.Exec, "*Interface.Delete",
              "*Interface.Update", "*Interface.Updates", "*Interface.Count", Association.Append, Association.Replace,
              Association.Delete, Association.Clear, Association.Count]
    role: statement
    format: gorm
  - package: gorm.io/gorm
    symbols: [DB.ScanRows]
    role: decode
    into: 1

  # These copy a handle, but change a chain that has begun.
  - package: gorm.io/gorm
    symbols: [DB.Model, DB.Table, DB.Clauses, DB.Distinct, DB.Select, DB.Omit, DB.MapColumns, DB.Where, DB.Not, DB.Or,
              DB.Joins, DB.InnerJoins, DB.Group, DB.Having, DB.Order, DB.Limit, DB.Offset, DB.Scopes, DB.Preload,
              DB.Attrs, DB.Assign, DB.Unscoped, DB.Raw, DB.Set, DB.InstanceSet]
    role: build
    discarded: kept-mid-chain
  - package: gorm.io/gorm
    symbols: [DB.WithContext, DB.Session, DB.Debug, DB.Begin, DB.Association, Association.Unscoped, G, Expr,
              Interface.Raw, CreateInterface.*, ChainInterface.*]
    role: build
    discarded: lost
  - package: gorm.io/gorm
    symbols: [PreloadBuilder.Where, PreloadBuilder.Not, PreloadBuilder.Or, Statement.AddClause]
    role: build
    discarded: kept
  - package: gorm.io/gorm/clause
    symbols: [And, Or, Not]
    role: build
---
library: gorm v1
module: github.com/jinzhu/gorm
version: v1.9.16
calls:
  - package: github.com/jinzhu/gorm
    symbols: [DB.First, DB.Take, DB.Last]
    role: statement
    format: gorm
    into: 0
    single: true
  - package: github.com/jinzhu/gorm
    symbols: [DB.Find, DB.FirstOrInit, DB.FirstOrCreate, DB.Scan, DB.Count, DB.Create, Association.Find]
    role: statement
    format: gorm
    into: 0
  - package: github.com/jinzhu/gorm
    symbols: [DB.Pluck]
    role: statement
    format: gorm
    into: 1
  - package: github.com/jinzhu/gorm
    symbols: [DB.Row]
    role: statement
    format: gorm
    single: true
  - package: github.com/jinzhu/gorm
    symbols: [DB.Rows, DB.Exec, DB.Save, DB.Update, DB.Updates, DB.UpdateColumn, DB.UpdateColumns, DB.Delete,
              Association.Append, Association.Replace, Association.Delete, Association.Clear, Association.Count]
    role: statement
    format: gorm
  - package: github.com/jinzhu/gorm
    symbols: [DB.ScanRows]
    role: decode
    into: 1

  # Every call copies the handle.
  - package: github.com/jinzhu/gorm
    symbols: [DB.Model, DB.Table, DB.Select, DB.Omit, DB.Where, DB.Not, DB.Or, DB.Joins, DB.Group, DB.Having, DB.Order,
              DB.Limit, DB.Offset, DB.Scopes, DB.Preload, DB.Attrs, DB.Assign, DB.Unscoped, DB.Raw, DB.Set, DB.New,
              DB.Debug, DB.Begin, DB.BeginTx, DB.Association, DB.SubQuery, DB.QueryExpr, Expr]
    role: build
    discarded: lost
