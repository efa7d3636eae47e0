// Package vec stands for a client that only the configuration describes.
package vec

import "context"

type Conn struct{}

func (*Conn) Near(ctx context.Context, space string, v []float32, where map[string]any) []string {
	return nil
}
