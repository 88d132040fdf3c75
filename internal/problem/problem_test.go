package problem

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"
	"syscall"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func TestFromNeverNamesTheObject(t *testing.T) {
	const name = "from-a-secret"
	secrets := schema.GroupResource{Resource: "secrets"}
	for _, test := range []struct {
		err          error
		reason, text string
	}{
		{fmt.Errorf("reading: %w", context.DeadlineExceeded), v1alpha1.LimitExceededReason, "spec.timeout"},
		{
			apierrors.NewForbidden(secrets, name, errors.New(`User "tenant" cannot get resource "secrets" in API group "" in the namespace "`+name+`"`)),
			v1alpha1.AccessDeniedReason, `User "tenant" cannot get resource "secrets"`,
		},
		{apierrors.NewInternalError(errors.New(name)), v1alpha1.ClusterErrorReason, "500 InternalError"},
		{&url.Error{Op: "Get", URL: "https://127.0.0.1/secrets/" + name, Err: &net.OpError{Op: "dial", Err: syscall.ECONNREFUSED}}, v1alpha1.ClusterErrorReason, "connection refused"},
		{fmt.Errorf("invalid resource name %q: bad", `a"`+name), v1alpha1.ClusterErrorReason, "invalid resource name"},
	} {
		got := From(test.err)
		if got.Code != "" || got.Reason != test.reason || !strings.Contains(got.Message, test.text) || strings.Contains(got.Message, name) {
			t.Errorf("From(%v) = %+v", test.err, got)
		}
	}
}

func TestFromKeepsAFinding(t *testing.T) {
	wrapped := fmt.Errorf("staging: %w", Finding(v1alpha1.BuildFailed, "line %d", 3))
	if got := From(wrapped); got.Code != v1alpha1.BuildFailed || got.Message != "line 3" || !Is(wrapped, v1alpha1.BuildFailed) || Is(wrapped, v1alpha1.Rejected) {
		t.Errorf("From = %+v", got)
	}
}
