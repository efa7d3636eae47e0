// Package pinecone stands in for the library, with only what the fixtures call.
package pinecone

import "context"

type (
	Client             struct{}
	IndexConnection    struct{}
	MetadataFilter     struct{}
	NewIndexConnParams struct{ Namespace string }

	QueryByVectorValuesRequest struct {
		TopK           uint32
		MetadataFilter *MetadataFilter
	}
	FetchVectorsByMetadataRequest struct {
		Filter    *MetadataFilter
		Namespace *string
	}
)

func NewMetadataFilter(map[string]any) (*MetadataFilter, error) { panic("stub") }

func (*Client) Index(NewIndexConnParams) (*IndexConnection, error) { panic("stub") }

func (*IndexConnection) WithNamespace(string) *IndexConnection { panic("stub") }

func (*IndexConnection) QueryByVectorValues(context.Context, *QueryByVectorValuesRequest) (any, error) {
	panic("stub")
}

func (*IndexConnection) FetchVectorsByMetadata(context.Context, *FetchVectorsByMetadataRequest) (any, error) {
	panic("stub")
}
