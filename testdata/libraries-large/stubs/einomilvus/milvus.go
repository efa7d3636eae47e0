// Package milvus has the declarations of eino-ext's retriever that the fixtures use.
package milvus

import (
	"context"

	"github.com/cloudwego/eino/components/retriever"
	"github.com/cloudwego/eino/schema"
)

type RetrieverConfig struct{ Collection string }

type Retriever struct{}

func NewRetriever(context.Context, *RetrieverConfig) (*Retriever, error) { return nil, nil }

func WithFilter(string) retriever.Option { return retriever.Option{} }

func (*Retriever) Retrieve(context.Context, string, ...retriever.Option) ([]*schema.Document, error) {
	return nil, nil
}
