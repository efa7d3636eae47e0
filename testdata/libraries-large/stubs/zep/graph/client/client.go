package client

import (
	"context"

	"github.com/getzep/zep-go/v3"
)

type Client struct{}

func (*Client) Search(context.Context, *zep.GraphSearchQuery) (any, error) { panic("stub") }
