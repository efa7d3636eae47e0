package command

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/tenantvet/tenantvet/internal/workspace"
)

const (
	// redrawInterval is also how long a run may take without showing progress at all.
	redrawInterval = 200 * time.Millisecond
	eraseLine      = "\r\x1b[K"
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok || os.Getenv("TERM") == "dumb" {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// wantsColour follows the conventions of NO_COLOR and CLICOLOR_FORCE.
func wantsColour(w io.Writer) bool {
	force := os.Getenv("CLICOLOR_FORCE")
	return os.Getenv("NO_COLOR") == "" && (isTerminal(w) || force != "" && force != "0")
}

// A progressLine keeps one line of a terminal up to date.
type progressLine struct {
	out    io.Writer
	ticker *time.Ticker
	stop   chan struct{}
	drawer sync.WaitGroup

	mu    sync.Mutex
	state workspace.Progress
}

func newProgressLine(out io.Writer) *progressLine {
	line := &progressLine{out: out, ticker: time.NewTicker(redrawInterval), stop: make(chan struct{})}
	line.drawer.Go(func() { line.draw(line.ticker.C) })
	return line
}

func (l *progressLine) show(state workspace.Progress) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.state = state
}

// clear erases the line for good.
func (l *progressLine) clear() {
	l.ticker.Stop()
	close(l.stop)
	l.drawer.Wait()
}

// draw ignores errors in writing: progress is only a courtesy.
func (l *progressLine) draw(ticks <-chan time.Time) {
	erase := ""
	for {
		select {
		case <-ticks:
			_, _ = io.WriteString(l.out, eraseLine+l.text())
			erase = eraseLine
		case <-l.stop:
			_, _ = io.WriteString(l.out, erase)
			return
		}
	}
}

func (l *progressLine) text() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	// A line that wraps could not be erased.
	module := fmt.Sprintf("%.30s", filepath.Base(l.state.Dir))
	switch p := l.state; {
	case p.Total == 0:
		return module + ": finding packages"
	case p.Done < p.Total:
		return fmt.Sprintf("%s: reading packages, %d of %d", module, p.Done, p.Total)
	default:
		return fmt.Sprintf("%s: checking %s", module, count(p.Total, "package"))
	}
}
