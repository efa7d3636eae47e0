// Package signature defines the rule of that name.
//
// report store methods that can be called without a tenant
//
// A tenant that the compiler demands cannot be forgotten. The rule reports only
// under strict.
//
//	func (s *Store) Search(q string, opts ...Option) []Hit // optional
//	func (s *Store) Search(tenantID, q string) []Hit       // mandatory
package signature
