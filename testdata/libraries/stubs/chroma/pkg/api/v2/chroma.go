// Package v2 stands in for the library, with only what the fixtures call.
package v2

import "context"

type (
	Key              = string
	Option           any
	WhereClause      any
	DocumentMetadata any
	MetaAttribute    struct{}

	Collection interface {
		Query(context.Context, ...Option) (any, error)
		Add(context.Context, ...Option) error
	}
)

func K(string) Key                                           { panic("stub") }
func EqString(Key, string) WhereClause                       { panic("stub") }
func NotEqString(Key, string) WhereClause                    { panic("stub") }
func And(...WhereClause) WhereClause                         { panic("stub") }
func Or(...WhereClause) WhereClause                          { panic("stub") }
func WithWhere(WhereClause) Option                           { panic("stub") }
func WithMetadatas(...DocumentMetadata) Option               { panic("stub") }
func NewDocumentMetadata(...*MetaAttribute) DocumentMetadata { panic("stub") }
func NewStringAttribute(string, string) *MetaAttribute       { panic("stub") }
