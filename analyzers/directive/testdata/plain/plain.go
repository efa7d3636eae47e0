package plain

import "example.com/sdk"

func Sweep(db sdk.DB, tenantID string) {
	//tenantvet:allow query the nightly sweep covers every tenant
	db.Exec("DELETE FROM notes")

	//tenantvet:allow query // want `^suppression of query gives no reason, so it suppresses nothing; say why after the rule$`
	db.Exec("DELETE FROM notes")

	//tenantvet:allow // want `^suppression names no rule, so it suppresses nothing; write the rule and the reason$`
	db.Exec("DELETE FROM notes")

	//tenantvet:allow query,ownrship the nightly sweep covers every tenant // want `^suppression names the unknown rule ownrship, so it suppresses nothing; did you mean ownership\?$`
	db.Exec("DELETE FROM notes")

	//tenantvet:allow everything the nightly sweep covers every tenant // want `^suppression names the unknown rule everything, so it suppresses nothing; "tenantvet explain" lists the rules$`
	db.Exec("DELETE FROM notes")

	//tenantvet:allow query nothing here is reported // want `^suppression of query suppresses nothing; remove it$`
	db.Exec("DELETE FROM notes WHERE tenant_id = $1", tenantID)
}
