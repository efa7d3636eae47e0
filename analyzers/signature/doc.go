// Package signature defines the rule of that name.
//
// report store methods that can be called without a tenant
//
// A tenant that the compiler demands cannot be forgotten. The rule reports
// nothing by default.
//
//	func (s *Store) Search(q string, opts ...Option) []Hit // optional
//	func (s *Store) Search(tenantID, q string) []Hit       // mandatory
//
// Under strict it reports exported retrieval, memory and cache methods whose
// tenant is absent or optional, unless their receiver is bound to one.
package signature
