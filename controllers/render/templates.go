package render

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
)

const (
	maxListedBytes = 100 << 20
	maxListedFile  = 10 << 20
	maxListedDepth = 5
)

// templates are the places that a chart's failure can name.
type templates struct {
	// charts are the names and aliases of the chart and its subcharts.
	charts map[string]bool
	// lines holds the length of each line, for the files of each name below a folder templates/.
	lines map[string][][]int
}

var chartName = regexp.MustCompile(`\b(?:name|alias)"?: *["']?([\w.-]+)`)

// templatesOf lists as much of an archive as can be read. A place that it lacks is masked.
func templatesOf(archive []byte) templates {
	t, budget := templates{charts: map[string]bool{}, lines: map[string][][]int{}}, int64(maxListedBytes)
	t.add(archive, maxListedDepth, &budget)
	return t
}

func (t templates) add(archive []byte, depth int, budget *int64) {
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return
	}
	for files := tar.NewReader(unzipped); ; {
		header, err := files.Next()
		if err != nil {
			return
		}
		if *budget -= header.Size + 512; *budget < 0 || header.Size > maxListedFile {
			return
		}
		content, err := io.ReadAll(files)
		if err != nil {
			return
		}
		_, below, isTemplate := strings.Cut(header.Name, "/templates/")
		switch base := path.Base(header.Name); {
		case isTemplate:
			var lengths []int
			for line := range bytes.Lines(content) {
				lengths = append(lengths, len(line))
			}
			t.lines[below] = append(t.lines[below], lengths)
		case base == "Chart.yaml" || base == "requirements.yaml":
			for _, name := range chartName.FindAllSubmatch(content, -1) {
				t.charts[string(name[1])] = true
			}
		case path.Ext(base) == ".tgz" && depth > 0:
			t.add(content, depth-1, budget)
		}
	}
}

// has reports whether the chart has such a file, line and, if one is given, column.
func (t templates) has(file, line, column string) bool {
	owner, below, _ := strings.Cut(file, "/templates/")
	if slices.ContainsFunc(strings.Split(owner, "/charts/"), func(name string) bool { return !t.charts[name] }) {
		return false
	}
	return slices.ContainsFunc(t.lines[below], func(lengths []int) bool {
		number, found := numberBelow(line, len(lengths)+1)
		if found && number > 0 && column != "" {
			_, found = numberBelow(column, lengths[number-1]+1)
		}
		return found && number > 0
	})
}
