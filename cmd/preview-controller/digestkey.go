package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"os"

	helper "github.com/fluxcd/pkg/runtime/controller"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const digestKeySecret = "preview-controller-digest-key"

// readDigestKey returns the UID of the installation's Secret, which is random, lasting, and as hard to read as any Secret.
func readDigestKey(ctx context.Context, reader client.Reader, o *options) ([]byte, error) {
	key := client.ObjectKey{Namespace: cmp.Or(os.Getenv(helper.EnvRuntimeNamespace), o.flux.Namespace), Name: digestKeySecret}
	var secret corev1.Secret
	switch err := reader.Get(ctx, key, &secret); {
	case apierrors.IsNotFound(err):
		ctrl.Log.Info("the Secret is missing, so a restart will send results with masked fields again; apply the manifests of this version", "secret", key.String())
		return []byte(rand.Text()), nil
	case err != nil:
		return nil, fmt.Errorf("reading the Secret %s: %w", key, err)
	}
	return []byte(secret.UID), nil
}
