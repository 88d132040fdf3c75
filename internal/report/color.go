package report

import "github.com/releasepreview/releasepreview/api/v1alpha1"

// Color is a list of a terminal's SGR parameters, each with a semicolon in front.
type Color string

// The colours of good, doubtful and bad news.
const (
	Green  Color = ";32"
	Yellow Color = ";33"
	Red    Color = ";31"
)

const (
	plain   Color = ""
	bold    Color = ";1"
	dim     Color = ";2"
	magenta Color = ";35"
	cyan    Color = ";36"
)

// Paint puts text, which must be safe for a terminal, in the colour.
func (c Color) Paint(text string) string {
	if c == plain {
		return text
	}
	return "\x1b[" + string(c[1:]) + "m" + text + "\x1b[0m"
}

// VerdictColor returns the colour in which a verdict is written.
func VerdictColor(verdict v1alpha1.Verdict) Color {
	switch verdict {
	case v1alpha1.VerdictNoChanges:
		return Green
	case v1alpha1.VerdictChanges:
		return cyan
	case v1alpha1.VerdictRisky:
		return Yellow
	case v1alpha1.VerdictWillFail:
		return Red
	}
	return magenta
}
