package command

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tenantvet/tenantvet/internal/workspace"
)

func TestProgressLeavesNothingBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var quick, slow strings.Builder
		newProgressLine(&quick).clear()
		if quick.Len() > 0 {
			t.Errorf("a quick run wrote %q", quick.String())
		}

		line := newProgressLine(&slow)
		for _, p := range []workspace.Progress{{Dir: "/src/shop"}, {Dir: "/src/shop", Done: 1, Total: 2}, {Dir: "/src/shop", Done: 2, Total: 2}} {
			line.show(p)
			time.Sleep(redrawInterval)
			synctest.Wait()
		}
		line.clear()
		want := "|shop: finding packages|shop: reading packages, 1 of 2|shop: checking 2 packages|"
		if got := strings.ReplaceAll(slow.String(), eraseLine, "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
