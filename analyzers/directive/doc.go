// Package directive defines the rule of that name.
//
// report suppressions that are malformed or no longer needed
//
// A suppression needs known rules and a reason, or it suppresses nothing. One
// that is no longer needed would hide the next mistake made there.
//
//	//tenantvet:allow query,ownership nightly billing job reads every tenant
package directive
