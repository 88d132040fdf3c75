package kube

import (
	"context"
	"maps"
	"slices"
	"sync"
)

// Topic is something that an answer can depend on, and whose changes the Index announces. Mostly
// it is one object or, without a name, those of a kind in one namespace or in all. A kind's
// group is left out, which at worst wakes a preview needlessly.
type Topic struct {
	Kind, Namespace, Name string
}

// Topics of these kinds are not objects.
const (
	// HelmRecordTopic is the Secrets in which Helm stores the named release.
	HelmRecordTopic = "HelmRecord"
	// DefinitionsTopic is the kinds that the named API group serves, with their schemas. Without a name it is about every group.
	DefinitionsTopic = "(definitions)"
	// AdmissionTopic and AccessTopic are the policies of one namespace or, without any, those of the whole cluster.
	AdmissionTopic = "(admission)"
	AccessTopic    = "(access)"
	// WatchTopic is announced when the watch on the named kind has caught up.
	WatchTopic = "(watch)"
	// ClockTopic is announced now and then, for whoever has read what no watch tells of.
	ClockTopic = "(clock)"
)

// WithStatus returns the topic that also changes when only a status does.
func (t Topic) WithStatus() Topic {
	t.Kind += "/status"
	return t
}

// Reads are the topics that one computation's answers have depended on. A nil Reads records nothing.
type Reads struct {
	mu     sync.Mutex
	topics map[Topic]struct{}
}

type (
	readsKey  struct{}
	statusKey struct{}
)

// RecordReads has every Cluster that is opened under the returned context note what it is asked.
func RecordReads(ctx context.Context) (context.Context, *Reads) {
	reads := &Reads{topics: map[Topic]struct{}{}}
	return context.WithValue(ctx, readsKey{}, reads), reads
}

// StatusMatters marks the reads whose answer includes the status, as a chart's lookup does. Others are not woken by a change to that alone.
func StatusMatters(ctx context.Context) context.Context {
	return context.WithValue(ctx, statusKey{}, true)
}

func (r *Reads) add(topics ...Topic) {
	if r == nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, topic := range topics {
		r.topics[topic] = struct{}{}
	}
}

// Topics returns what has been read so far, in no order.
func (r *Reads) Topics() []Topic {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Keys(r.topics))
}
