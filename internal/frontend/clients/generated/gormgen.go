package generated

import (
	"go/types"
	"slices"
	"strings"
)

const gormGen = "gorm.io/gen"

// The methods that gorm/gen writes. Those made from a user's SQL keep their bodies.
var (
	doMethods = strings.Fields(`Debug WithContext ReadDB WriteDB Session Clauses Returning Not Or Select Where Order Distinct Omit
		Join LeftJoin RightJoin Group Having Limit Offset Scopes Unscoped Attrs Assign Joins Preload As Columns UpdateFrom UnderlyingDB
		Create CreateInBatches Save First Take Last Find FindInBatch FindInBatches FirstOrInit FirstOrCreate FindByPage ScanByPage
		Scan Pluck Count Row Rows Delete Update UpdateSimple Updates UpdateColumn UpdateColumnSimple UpdateColumns`)
	tableMethods = strings.Fields("WithContext Table As Columns")
	queryMethods = strings.Fields("WithContext ReadDB WriteDB ReplaceDB Begin clone")
)

func gormGenSymbol(fn *types.Func) (string, bool) {
	receiver, name := receiverOf(fn), fn.Name()
	switch {
	case receiver == nil:
		return symbolOf(gormGen, nil, name), name == "Use" && isGenQuery(resultOf(fn))
	case slices.Contains(doMethods, name) && isDo(receiver):
		return symbolOf(gormGen, resultOf(methodOf(receiver, "First")), "Do."+name), true
	case slices.Contains(tableMethods, name) && isDo(fieldType(receiver, 0)):
		return symbolOf(gormGen, resultOf(methodOf(fieldType(receiver, 0), "First")), "Table."+name), true
	case slices.Contains(queryMethods, name) && isGenQuery(receiver):
		return symbolOf(gormGen, nil, "Query."+name), true
	}
	return "", false
}

// isDo recognises a model's query, which wraps gen.DO, and its interface.
func isDo(t *types.Named) bool {
	if t == nil || !strings.HasSuffix(t.Obj().Name(), "Do") {
		return false
	}
	if iface, ok := t.Underlying().(*types.Interface); ok {
		return iface.NumEmbeddeds() > 0 && isType(named(iface.EmbeddedType(0)), gormGen, "SubQuery")
	}
	return isType(fieldType(t, 0), gormGen, "DO")
}

// isGenQuery recognises the struct that holds the database and a table for each model.
func isGenQuery(t *types.Named) bool {
	return isType(fieldType(t, 0), "gorm.io/gorm", "DB") && isDo(fieldType(fieldType(t, 1), 0))
}
