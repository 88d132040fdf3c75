package caution

import (
	"regexp"
	"strings"
)

// suffix is what follows a version's numbers, such as rc.1, alpine3.20, debian-12-r5 or a commit's hash.
type suffix struct {
	// variant names the flavour: all that is none of the rest. It has the place of each counter and hash.
	variant string
	// stage is alpha, rc or the like, and empty for a release.
	stage        string
	stageNumbers []int
	// counters are the numbers that rise from build to build.
	counters []int
	hashes   string
}

var (
	stageWord = regexp.MustCompile(`^(alpha|beta|rc|pre|preview|dev|snapshot|nightly)((?:\.?\d{1,14})*)$`)
	dateWord  = regexp.MustCompile(`^(20\d{6}(\d{4}|\d{6})?|1\d{9})$`)
	hashWord  = regexp.MustCompile(`^g?[0-9a-f]{6,}$`)
	// counterWord leaves out pg16 and jdk21, whose numbers are another program's major version. In alpine3.20, only 20 counts.
	counterWord = regexp.MustCompile(`^(r|ls|b|build|p|patch|rev|k3s|[a-z]+\d*\.)(\d{1,14}(?:\.\d{1,14})*)$`)
	numberWord  = regexp.MustCompile(`^\d{1,14}(\.\d{1,14})*$`)
)

func parseSuffix(text string) (s suffix) {
	var previous string
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return r == '-' || r == '_' }) {
		stage, counter := stageWord.FindStringSubmatch(word), counterWord.FindStringSubmatch(word)
		switch {
		case stage != nil && s.stage == "":
			s.stage, s.stageNumbers = stage[1], numbersOf(stage[2])
		case numberWord.MatchString(word) && s.stage != "" && previous == s.stage:
			s.stageNumbers = numbersOf(word)
		case hashWord.MatchString(word) && !dateWord.MatchString(word):
			s.variant, s.hashes = s.variant+"-*", s.hashes+"-"+word
		// After a name, as in debian-12, a number is that thing's version.
		case dateWord.MatchString(word), numberWord.MatchString(word) && (previous == "" || strings.HasSuffix(s.variant, "#")):
			s.variant, s.counters = s.variant+"-#", append(s.counters, numbersOf(word)...)
		case counter != nil:
			s.variant, s.counters = s.variant+"-"+counter[1]+"#", append(s.counters, numbersOf(counter[2])...)
		default:
			s.variant += "-" + word
		}
		previous = word
	}
	return s
}
