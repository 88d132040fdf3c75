package controllers

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"strings"
	"sync"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
)

const (
	ledgerAnnotation = "releasepreview.dev/landed"
	maxLedgerBytes   = 16 << 20
)

// ledger remembers how far --report-upgrades has reported each release. It lives in a
// Lease for each shard, since that is the one kind that even config/read-only may write.
type ledger struct {
	cached client.Client
	server client.Reader
	key    types.NamespacedName
	shard  labels.Selector

	mu sync.Mutex
	// entries are by namespace/name, and nil until the Lease has been read.
	entries map[string]v1alpha1.LandedRelease
	lease   *coordinationv1.Lease
	unsaved bool
}

func newLedger(cached client.Client, server client.Reader, namespace string, shard labels.Selector) *ledger {
	key := types.NamespacedName{Namespace: cmp.Or(namespace, "flux-system"), Name: "preview-controller-landed"}
	if !shard.Empty() {
		key.Name += "-" + lru.Key(shard.String())[:8]
	}
	return &ledger{cached: cached, server: server, key: key, shard: shard}
}

// get also makes up for a save that failed.
func (l *ledger) get(ctx context.Context, release types.NamespacedName) (v1alpha1.LandedRelease, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.entries == nil {
		if err := l.read(ctx); err != nil {
			return v1alpha1.LandedRelease{}, err
		}
		var err error
		if l.entries, err = decodeLedger(l.lease.Annotations[ledgerAnnotation]); err != nil {
			log.FromContext(ctx).Error(err, "starting afresh: the record of reported upgrades is damaged", "lease", l.key)
		}
	}
	if l.unsaved {
		if err := l.save(ctx); err != nil {
			log.FromContext(ctx).Error(err, "recording the upgrades that were reported")
		}
	}
	return l.entries[release.String()], nil
}

func (l *ledger) put(ctx context.Context, release types.NamespacedName, heard v1alpha1.LandedRelease) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.entries[release.String()], l.unsaved = heard, true
	return l.save(ctx)
}

func (l *ledger) read(ctx context.Context) error {
	lease := &coordinationv1.Lease{}
	if err := l.server.Get(ctx, l.key, lease); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("reading the Lease %s: %w", l.key, err)
	}
	lease.Namespace, lease.Name, l.lease = l.key.Namespace, l.key.Name, lease
	return nil
}

func (l *ledger) save(ctx context.Context) (err error) {
	maps.DeleteFunc(l.entries, func(name string, _ v1alpha1.LandedRelease) bool { return !l.serves(ctx, name) })
	if l.lease == nil {
		if err := l.read(ctx); err != nil {
			return err
		}
	}
	// After a failure the Lease may or may not have changed, so it is read again.
	lease := l.lease
	l.lease = nil
	text, err := encodeLedger(l.entries)
	if err != nil {
		return err
	}
	if lease.Annotations = map[string]string{ledgerAnnotation: text}; lease.ResourceVersion == "" {
		err = l.cached.Create(ctx, lease)
	} else {
		err = l.cached.Update(ctx, lease)
	}
	if err != nil {
		return fmt.Errorf("writing the Lease %s: %w", l.key, err)
	}
	l.lease, l.unsaved = lease, false
	return nil
}

// serves is false for a release that is gone, or has moved to another shard.
func (l *ledger) serves(ctx context.Context, key string) bool {
	namespace, name, _ := strings.Cut(key, "/")
	release := &helmv2.HelmRelease{}
	if err := l.cached.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, release, client.UnsafeDisableDeepCopy); err != nil {
		return !apierrors.IsNotFound(err)
	}
	return l.shard.Matches(labels.Set(release.Labels))
}

func encodeLedger(entries map[string]v1alpha1.LandedRelease) (string, error) {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	err := errors.Join(json.NewEncoder(zipper).Encode(entries), zipper.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}

// decodeLedger returns a map that can be written to, also with an error.
func decodeLedger(text string) (map[string]v1alpha1.LandedRelease, error) {
	entries := map[string]v1alpha1.LandedRelease{}
	if text == "" {
		return entries, nil
	}
	var decoded map[string]v1alpha1.LandedRelease
	reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)))
	if err == nil {
		err = json.NewDecoder(io.LimitReader(reader, maxLedgerBytes)).Decode(&decoded)
	}
	if err == nil {
		maps.Copy(entries, decoded)
	}
	return entries, err
}
