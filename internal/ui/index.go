package ui

import (
	"context"
	"errors"
	"fmt"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/internal/previews"
)

const allNamespaces = metav1.NamespaceAll

// index holds a row for every preview, whoever may see it.
type index struct {
	feeds []*feed

	mu sync.Mutex
	// changed is closed, and replaced, at every change.
	changed chan struct{}
}

// feed is the watch of one kind.
type feed struct {
	client    client.WithWatch
	kind      previews.Kind
	namespace string
	// narrowed is set if a wider namespace was forbidden.
	narrowed bool
	store    cache.Store

	mu sync.Mutex
	// fault is that of the last request. While there is one, the store is not current.
	fault error
}

// entry is what is kept of a preview, whose status may take 64 KiB.
type entry struct {
	metav1.PartialObjectMetadata
	row row
}

// newIndex watches each kind in the first of the namespaces where it may be listed, until the context ends.
func newIndex(ctx context.Context, c client.WithWatch, namespaces []string) (*index, error) {
	x := &index{changed: make(chan struct{})}
	var synced []cache.InformerSynced
	for _, kind := range previews.Kinds() {
		f := &feed{client: c, kind: kind}
		for i, namespace := range namespaces {
			f.namespace, f.narrowed = namespace, i > 0
			if _, err := f.list(ctx, metav1.ListOptions{Limit: 1}); err != nil {
				return nil, err
			}
			if f.lastFault() == nil {
				break
			}
		}
		var informer cache.Controller
		f.store, informer = cache.NewInformerWithOptions(cache.InformerOptions{
			ListerWatcher: &cache.ListWatch{ListWithContextFunc: f.list, WatchFuncWithContext: f.watch},
			ObjectType:    kind.Object,
			Transform:     toEntry,
			Handler: cache.ResourceEventHandlerFuncs{
				AddFunc: func(any) { x.announce() }, UpdateFunc: func(any, any) { x.announce() }, DeleteFunc: func(any) { x.announce() },
			},
		})
		go informer.RunWithContext(ctx)
		x.feeds, synced = append(x.feeds, f), append(synced, informer.HasSynced)
	}
	if !cache.WaitForCacheSync(ctx.Done(), synced...) {
		return nil, ctx.Err()
	}
	return x, nil
}

func toEntry(item any) (any, error) {
	if _, done := item.(*entry); done {
		return item, nil
	}
	object := item.(client.Object)
	kept := &entry{row: rowOf(previews.Of(object))}
	kept.Namespace, kept.Name, kept.ResourceVersion = object.GetNamespace(), object.GetName(), object.GetResourceVersion()
	return kept, nil
}

// list gives an empty list where it is forbidden, which empties the store. The informer tries again when its watch fails.
func (f *feed) list(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	list := f.kind.List.DeepCopyObject().(client.ObjectList)
	err := f.client.List(ctx, list, &client.ListOptions{Namespace: f.namespace, Limit: options.Limit, Continue: options.Continue, Raw: &options})
	if f.note(err); apierrors.IsForbidden(err) {
		return list, nil
	}
	return list, err
}

// watch takes no note of being forbidden, since the informer then lists at intervals.
func (f *feed) watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	events, err := f.client.Watch(ctx, f.kind.List, &client.ListOptions{Namespace: f.namespace, Raw: &options})
	if !apierrors.IsForbidden(err) {
		f.note(err)
	}
	return events, err
}

func (f *feed) note(fault error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.fault = fault
}

func (f *feed) lastFault() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.fault
}

func (x *index) announce() {
	x.mu.Lock()
	defer x.mu.Unlock()
	close(x.changed)
	x.changed = make(chan struct{})
}

func (x *index) nextChange() <-chan struct{} {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.changed
}

// rows fails rather than give rows that are not current. gaps say what is left out for lack of rights.
func (x *index) rows() (rows []row, gaps []string, err error) {
	for _, f := range x.feeds {
		where := "in every namespace"
		if f.namespace != allNamespaces {
			where = "in the namespace " + f.namespace
		}
		switch fault := f.lastFault(); {
		case apierrors.IsForbidden(fault):
			gaps = append(gaps, fmt.Sprintf("The page has no right to list %ss %s.", f.kind.Name, where))
		case fault != nil:
			err = errors.Join(err, fault)
		case f.narrowed:
			gaps = append(gaps, fmt.Sprintf("%ss are listed only %s.", f.kind.Name, where))
		}
		for _, item := range f.store.List() {
			rows = append(rows, item.(*entry).row)
		}
	}
	return rows, gaps, err
}
