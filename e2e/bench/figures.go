package main

import (
	"fmt"
	"io"
	"time"
)

// figure is one row of the result. One without a target is for reference.
type figure struct {
	work, value, ratio, target string
	met                        bool
}

type bytes int64

func (b bytes) String() string { return fmt.Sprintf("%d MiB", b>>20) }

func short[T time.Duration | bytes](value T) string {
	duration, isTime := any(value).(time.Duration)
	switch {
	case !isTime:
		return fmt.Sprint(value)
	case duration >= time.Second:
		return fmt.Sprintf("%.2f s", duration.Seconds())
	case duration >= 10*time.Millisecond:
		return fmt.Sprintf("%d ms", duration.Milliseconds())
	default:
		return fmt.Sprintf("%.2f ms", duration.Seconds()*1000)
	}
}

func ratio[T time.Duration | bytes](work string, value, base T, baseName string, most float64) figure {
	times := float64(value) / float64(base)
	f := figure{work: work, value: short(value), ratio: fmt.Sprintf("%.3g× %s", times, baseName), met: times <= most}
	if most > 0 {
		f.target = fmt.Sprintf("≤ %g×", most)
	}
	return f
}

func mebibytes(work string, value, most bytes) figure {
	return figure{work: work, value: short(value), target: "< " + short(most<<20), met: value > 0 && value < most<<20}
}

func none(work string, count int) figure {
	return figure{work: work, value: fmt.Sprint(count), target: "0", met: count == 0}
}

func (f figure) String() string {
	outcome := ""
	if f.target != "" {
		outcome = map[bool]string{true: "met", false: "missed"}[f.met]
	}
	return fmt.Sprintf("| %s | %s | %s | %s | %s |", f.work, f.value, f.ratio, f.target, outcome)
}

func (b *bench) add(f figure) {
	f.work = b.label + f.work
	progress("%s", f)
	b.figures = append(b.figures, f)
}

func printFigures(out io.Writer, figures []figure) {
	_, _ = fmt.Fprint(out, "| Work | Measured | Ratio | Target | |\n|---|---|---|---|---|\n")
	for _, f := range figures {
		_, _ = fmt.Fprintln(out, f)
	}
}
