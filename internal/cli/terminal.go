package cli

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// columns returns the width of the terminal behind w, or 0 if it is none that takes escapes.
func columns(w io.Writer) int {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return 0
	}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 1 {
		return width
	}
	return 80
}

// oneLine joins a text's lines, and spells out whatever a terminal would act on.
func oneLine(text string) string {
	var line strings.Builder
	for _, r := range strings.Join(strings.Fields(text), " ") {
		if r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf) {
			line.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			line.WriteRune(r)
		}
	}
	return line.String()
}

// progress keeps one line up to date on a terminal, and writes nothing anywhere else.
type progress struct {
	out   io.Writer
	width int

	mu   sync.Mutex
	text string
	// halt is nil while nothing is shown.
	halt func()
}

func newProgress(out io.Writer) *progress { return &progress{out: out, width: columns(out)} }

// show says what is being done. Work that is over within a moment shows nothing.
func (p *progress) show(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.text = oneLine(text); p.width == 0 || p.halt != nil {
		return
	}
	halted, done := make(chan struct{}), make(chan struct{})
	p.halt = func() {
		close(halted)
		<-done
	}
	go func() {
		defer close(done)
		p.spin(halted)
	}()
}

func (p *progress) spin(halted <-chan struct{}) {
	const eraseLine = "\r\x1b[K"
	frames, start := []rune("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"), time.Now()
	ticker := time.NewTicker(150 * time.Millisecond)
	defer ticker.Stop()
	for frame := 0; ; frame++ {
		select {
		case <-halted:
			if frame > 0 {
				_, _ = io.WriteString(p.out, eraseLine)
			}
			return
		case <-ticker.C:
			p.mu.Lock()
			line := fmt.Sprintf("%c %s (%ds)", frames[frame%len(frames)], p.text, int(time.Since(start).Seconds()))
			p.mu.Unlock()
			// A line that wraps cannot be erased.
			_, _ = fmt.Fprintf(p.out, "%s%.*s", eraseLine, p.width-1, line)
		}
	}
}

// stop erases the line.
func (p *progress) stop() {
	p.mu.Lock()
	halt := p.halt
	p.halt = nil
	p.mu.Unlock()
	if halt != nil {
		halt()
	}
}

// step shows one of the planner's steps.
func (p *progress) step(name string) {
	words := map[string]string{
		"source": "Reading Flux's objects", "stage": "Building Kustomizations", "survey": "Building Kustomizations", "kustomizations": "Checking plain objects",
		"production": "Reading production", "decide": "Loading the chart", "render": "Rendering",
		"diff": "Comparing with the live objects", "findings": "Looking for risks", "mask": "Masking secrets", "review": "Reviewing",
		"releases": "Finding releases", "objects": "Comparing plain objects",
	}
	if text, known := words[name]; known {
		name = text
	} else if strings.HasPrefix(name, "release ") {
		name = "Previewing " + name
	}
	p.show(name)
}
