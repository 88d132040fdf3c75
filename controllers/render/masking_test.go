package render

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/rendered"
)

func packed(t *testing.T, files map[string]string) []byte {
	t.Helper()
	var data bytes.Buffer
	zipped := gzip.NewWriter(&data)
	writer := tar.NewWriter(zipped)
	var err error
	for name, content := range files {
		headerErr := writer.WriteHeader(&tar.Header{Name: name, Size: int64(len(content))})
		_, contentErr := writer.Write([]byte(content))
		err = errors.Join(err, headerErr, contentErr)
	}
	if err := errors.Join(err, writer.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestOnlyRealPlacesEscapeMasking(t *testing.T) {
	const template = "one\n{{ the second line }}\n"
	var handled rendered.Handled
	handled.AddEntry("clients: {x7Kq9ZtB2mWc: 1}", "values.yaml")
	public := publicFacts{
		failure: errors.New("failed at"), holdsToken: handled.HoldsToken,
		values: map[string]any{"token": "fake", "db": map[string]any{"hosts": []any{"fake"}}, "clients": map[string]any{"x7Kq9ZtB2mWc": 1}},
		templates: templatesOf(packed(t, map[string]string{
			"shop/Chart.yaml": "name: shop\ndependencies: [{name: postgres, alias: db}]", "shop/templates/app.yaml": template,
			"shop/charts/postgres-1.0.0.tgz": string(packed(t, map[string]string{"postgres/Chart.yaml": "name: postgres", "postgres/templates/set.yaml": template})),
		})),
	}
	for word, shown := range map[string]bool{
		"'/token':": true, "'/db/hosts/0':": true, "'/hosts':": true, "(shop/templates/app.yaml:2:3):": true, "shop/charts/db/templates/set.yaml:1:": true,
		"'/plum-otter':": false, "'/token/plum-otter':": false, "'/db/hosts/4711':": false, "'/clients/x7Kq9ZtB2mWc':": false,
		"shop/templates/plum-otter:1:": false, "plum-otter/templates/app.yaml:1:": false, "shop/templates/app.yaml:4711:": false, "shop/templates/app.yaml:2:4711:": false,
	} {
		if got := withoutSecrets(problem.Finding(v1alpha1.RenderFailed, "failed at %s", word), public).Error(); strings.Contains(got, word) != shown {
			t.Errorf("%s gives %q", word, got)
		}
	}
}

func TestALimitStallsUnlessItIsTheTime(t *testing.T) {
	limit := problem.Unable(v1alpha1.LimitExceededReason, "too much")
	if got := outcomeOf(fmt.Errorf("rendering: %w", limit)); !got.stalled || got.retry {
		t.Errorf("a limit gives %+v", got)
	}
	if got := outcomeOf(&timeoutError{limit}); got.stalled || !got.retry || got.reason != v1alpha1.LimitExceededReason {
		t.Errorf("a timeout gives %+v", got)
	}
}
