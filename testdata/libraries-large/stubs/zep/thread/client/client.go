package client

import "context"

type Client struct{}

func (*Client) ListAll(context.Context, any) (any, error) { panic("stub") }
