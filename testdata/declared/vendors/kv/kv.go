// Package kv stands for a client that only the configuration describes.
package kv

import "context"

type Conn struct{}

func (*Conn) Stash(ctx context.Context, name, value string) {}
