package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// ErrFormat is returned for JSON that is not a report of this version.
var ErrFormat = errors.New("unsupported report format")

// Encode returns the document as versioned JSON. Equal documents give equal bytes.
func Encode(doc Document) ([]byte, error) {
	doc.Format = Format
	if doc.Releases == nil {
		doc.Releases = []Release{}
	}
	data, err := json.Marshal(doc)
	if err != nil {
		return nil, fmt.Errorf("encoding the report: %w", err)
	}
	return data, nil
}

// Decode reads what Encode wrote. Fields that it does not know are skipped.
func Decode(data []byte) (Document, error) {
	var doc Document
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &doc)
	// Another version may give a field another type, so the format is judged first.
	var mistyped *json.UnmarshalTypeError
	switch {
	case err != nil && !errors.As(err, &mistyped):
		return Document{}, fmt.Errorf("the report is not valid JSON: %w", err)
	case doc.Format == "":
		return Document{}, fmt.Errorf("%w: it has no format field, expected %q", ErrFormat, Format)
	case doc.Format != Format:
		return Document{}, fmt.Errorf("%w %q: this program reads %q; use the plugin version that matches the controller",
			ErrFormat, clip(doc.Format, 80), Format)
	case err != nil:
		return Document{}, fmt.Errorf("the report is damaged: %w", err)
	}
	return doc, nil
}
