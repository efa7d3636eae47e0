// Package zep stands in for the library, with only what the fixtures call.
package zep

type GraphSearchQuery struct {
	GraphID, UserID *string
	Query           string
}

func String(s string) *string { return &s }
