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
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	helper "github.com/fluxcd/pkg/runtime/controller"
	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/releasepreview/releasepreview/internal/lru"
)

const (
	ledgerAnnotation = "releasepreview.dev/landed"
	maxLedgerBytes   = 16 << 20
	// maxLedgerText is what an annotation holds, less a margin.
	maxLedgerText = 250 << 10
	// ledgerPause is the least time between two saves that can wait.
	ledgerPause = time.Second
)

// ledger remembers something about each release that no status can hold. It lives in a
// Lease for each shard, since that is the one kind that even config/read-only may write.
type ledger[Entry any] struct {
	cached client.Client
	server client.Reader
	key    types.NamespacedName
	// keeps is false for a release that is no longer this ledger's.
	keeps func(*helmv2.HelmRelease) bool

	mu sync.Mutex
	// entries are by namespace/name, and nil until the Lease has been read.
	entries map[string]Entry
	lease   *coordinationv1.Lease
	unsaved bool
	saved   time.Time
}

func newLedger[Entry any](name string, cached client.Client, server client.Reader, shard labels.Selector, keeps func(*helmv2.HelmRelease) bool) *ledger[Entry] {
	key := types.NamespacedName{Namespace: cmp.Or(os.Getenv(helper.EnvRuntimeNamespace), "flux-system"), Name: name}
	if !shard.Empty() {
		key.Name += "-" + lru.Key(shard.String())[:8]
	}
	return &ledger[Entry]{cached: cached, server: server, key: key, keeps: keeps}
}

func (l *ledger[Entry]) get(ctx context.Context, release types.NamespacedName) (entry Entry, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.entries == nil {
		if err := l.read(ctx); err != nil {
			return entry, err
		}
		if l.entries, err = decodeLedger[Entry](l.lease.Annotations[ledgerAnnotation]); err != nil {
			log.FromContext(ctx).Error(err, "starting afresh: the record of reported upgrades is damaged", "lease", l.key)
		}
	}
	return l.entries[release.String()], nil
}

// all returns every entry by its release.
func (l *ledger[Entry]) all(ctx context.Context) (map[types.NamespacedName]Entry, error) {
	_, err := l.get(ctx, types.NamespacedName{})
	l.mu.Lock()
	defer l.mu.Unlock()
	all := make(map[types.NamespacedName]Entry, len(l.entries))
	for key, entry := range l.entries {
		all[releaseNamed(key)] = entry
	}
	return all, err
}

func releaseNamed(key string) types.NamespacedName {
	namespace, name, _ := strings.Cut(key, "/")
	return types.NamespacedName{Namespace: namespace, Name: name}
}

// put must follow get. An empty entry is removed.
func (l *ledger[Entry]) put(release types.NamespacedName, entry Entry) {
	l.update(release, func(Entry) Entry { return entry })
}

// update is put for an entry that has several writers. change must leave its argument as it is.
func (l *ledger[Entry]) update(release types.NamespacedName, change func(Entry) Entry) {
	l.mu.Lock()
	defer l.mu.Unlock()
	var empty Entry
	entry := change(l.entries[release.String()])
	switch same := equality.Semantic.DeepEqual; {
	case same(entry, l.entries[release.String()]):
	case same(entry, empty):
		delete(l.entries, release.String())
		l.unsaved = true
	default:
		l.entries[release.String()], l.unsaved = entry, true
	}
}

// flush saves what has been put. Unless that is urgent, it may instead return how soon to call it again.
func (l *ledger[Entry]) flush(ctx context.Context, urgent bool) (time.Duration, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.unsaved {
		return 0, nil
	}
	if wait := ledgerPause - time.Since(l.saved); wait > 0 && !urgent {
		return wait, nil
	}
	l.saved = time.Now()
	return 0, l.save(ctx)
}

func (l *ledger[Entry]) read(ctx context.Context) error {
	lease := &coordinationv1.Lease{}
	if err := l.server.Get(ctx, l.key, lease); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("reading the Lease %s: %w", l.key, err)
	}
	lease.Namespace, lease.Name, l.lease = l.key.Namespace, l.key.Name, lease
	return nil
}

func (l *ledger[Entry]) save(ctx context.Context) (err error) {
	maps.DeleteFunc(l.entries, func(name string, _ Entry) bool { return !l.serves(ctx, name) })
	if l.lease == nil {
		if err := l.read(ctx); err != nil {
			return err
		}
	}
	// After a failure the Lease may or may not have changed, so it is read again.
	lease := l.lease
	l.lease = nil
	kept := maps.Clone(l.entries)
	text, err := encodeLedger(kept)
	// What does not fit is still held in memory.
	for names := slices.Sorted(maps.Keys(kept)); err == nil && len(text) > maxLedgerText; text, err = encodeLedger(kept) {
		fitting := len(names) * 3 / 4
		for _, name := range names[fitting:] {
			delete(kept, name)
		}
		names = names[:fitting]
	}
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

// serves is false for a release that is gone, or is not to be kept.
func (l *ledger[Entry]) serves(ctx context.Context, key string) bool {
	release := &helmv2.HelmRelease{}
	if err := l.cached.Get(ctx, releaseNamed(key), release, client.UnsafeDisableDeepCopy); err != nil {
		return !apierrors.IsNotFound(err)
	}
	return l.keeps(release)
}

func encodeLedger[Entry any](entries map[string]Entry) (string, error) {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	err := errors.Join(json.NewEncoder(zipper).Encode(entries), zipper.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}

// decodeLedger returns a map that can be written to, also with an error.
func decodeLedger[Entry any](text string) (map[string]Entry, error) {
	entries := map[string]Entry{}
	if text == "" {
		return entries, nil
	}
	var decoded map[string]Entry
	reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)))
	if err == nil {
		err = json.NewDecoder(io.LimitReader(reader, maxLedgerBytes)).Decode(&decoded)
	}
	if err == nil {
		maps.Copy(entries, decoded)
	}
	return entries, err
}
