package release

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"strings"
	"testing"
)

const storedRecord = `{"name":"web","version":3,"apply_method":"ssa","info":{"status":"deployed"},
"chart":{"metadata":{"name":"app","version":"1.0.0"},"templates":[{"data":"e3sgbG9va3VwIH19"}]},"config":{"tag":"v1"},
"manifest":"---\n# Source: a\n---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}\n",
"hooks":[{"name":"migrate","events":["pre-upgrade"],"manifest":"{apiVersion: batch/v1, kind: Job}"}]}`

func encode(data []byte) []byte { return base64.StdEncoding.AppendEncode(nil, data) }

func TestDecodeRecord(t *testing.T) {
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	if _, err := zipper.Write([]byte(storedRecord)); err != nil || zipper.Close() != nil {
		t.Fatal(err)
	}
	for _, data := range [][]byte{[]byte(storedRecord), zipped.Bytes()} {
		r, err := decodeRecord(encode(data))
		if err != nil || r.Version != 3 || !r.ServerSide || !r.LooksUp || r.Status != statusDeployed || r.ChartVersion != "1.0.0" ||
			len(r.Objects.JSON()) != 1 || len(r.Hooks) != 1 || r.Config()["tag"] != "v1" || r.Defaults() == nil {
			t.Errorf("got %+v, %v", r, err)
		}
	}
}

func TestBrokenRecordsAreNotQuoted(t *testing.T) {
	for _, data := range [][]byte{
		[]byte("quiet heron"),
		encode([]byte("\x1f\x8bheron")),
		encode([]byte(`{"version":"heron"}`)),
		encode([]byte(strings.Replace(storedRecord, "{name: a}}", "{heron", 1))),
		encode([]byte(strings.Replace(storedRecord, `["pre-upgrade"]`, `"heron"`, 1))),
	} {
		if _, err := decodeRecord(data); err == nil || strings.Contains(err.Error(), "heron") {
			t.Errorf("%s: got %v", data, err)
		}
	}
}

func TestUpgradable(t *testing.T) {
	for status, want := range map[string]bool{"deployed": true, "failed": true, "superseded": true, "pending-install": true, "uninstalled": false, "uninstalling": false} {
		record := &Record{Status: status}
		if got := (History{record, record}).Upgradable(); got != want {
			t.Errorf("%s: got %t", status, got)
		}
	}
}
