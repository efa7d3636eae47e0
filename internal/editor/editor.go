// Package editor builds a gopls that runs tenantvet's analyzers.
package editor

import (
	"context"
	"errors"
	"io"
)

// BuildGopls builds gopls with tenantvet's analyzers and writes it to output.
func BuildGopls(ctx context.Context, output string, log io.Writer) error {
	return errors.ErrUnsupported
}
