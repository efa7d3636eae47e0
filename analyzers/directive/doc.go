// Package directive defines the rule of that name.
//
// report suppressions that are malformed or no longer needed
//
// A suppression with no reason or with an unknown rule suppresses nothing, and
// is reported. So is one that would suppress nothing even under strict.
//
//	//tenantvet:allow query,ownership nightly billing job reads every tenant
package directive
