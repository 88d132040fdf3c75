package notify

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"slices"
	"time"

	eventv1 "github.com/fluxcd/pkg/apis/event/v1beta1"
)

// ErrNotTaken marks an event that surely had no effect. After any other error, it may have arrived.
var ErrNotTaken = errors.New("notification-controller did not take the event")

// Dispatch is the events that are ready to be sent.
type Dispatch struct {
	notifier   *Notifier
	subjects   []*subject
	deliveries []delivery
}

// Alerts returns those that would hear the events, by role, as sorted namespace/name.
func (d Dispatch) Alerts() map[Role][]string {
	alerts := map[Role][]string{}
	for _, event := range d.deliveries {
		for _, l := range event.listeners {
			if at, found := slices.BinarySearch(alerts[l.Role], l.Alert); !found {
				alerts[l.Role] = slices.Insert(alerts[l.Role], at, l.Alert)
			}
		}
	}
	return alerts
}

// Progress is how far the events for one role got.
type Progress int

// The kinds of progress.
const (
	// Untouched: no Provider of the role heard anything.
	Untouched Progress = iota
	// InDoubt: some may have.
	InDoubt
	// Taken: notification-controller handled every event for the role.
	Taken
)

// Send posts every event, also after one has failed.
func (d Dispatch) Send(ctx context.Context) (map[Role]Progress, error) {
	progress := map[Role]Progress{}
	var failure error
	for _, event := range d.deliveries {
		got, err := Taken, d.notifier.post(ctx, event.event())
		if errors.Is(err, ErrNotTaken) {
			got = Untouched
		} else if err != nil {
			got = InDoubt
		}
		if failure == nil || got == InDoubt {
			failure = err
		}
		for _, l := range event.listeners {
			if earlier, found := progress[l.Role]; found && earlier != got {
				progress[l.Role] = InDoubt
			} else {
				progress[l.Role] = got
			}
		}
	}
	return progress, failure
}

// post sends the event itself, because Flux's recorder hides the answer.
func (n *Notifier) post(ctx context.Context, event eventv1.Event) error {
	// Each attempt has a token of its own. notification-controller counts an event before it handles
	// it, so its refusal of a repeat does not show that the first arrived. The caller knows what did.
	metadata := map[string]string{event.InvolvedObject.GroupVersionKind().Group + "/" + eventv1.MetaTokenKey: rand.Text()}
	maps.Copy(metadata, event.Metadata)
	event.Metadata = metadata
	body, err := json.Marshal(event)
	if err != nil {
		return fmt.Errorf("%w: encoding it: %w", ErrNotTaken, err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, n.options.Address, bytes.NewReader(body))
	if err != nil {
		return fmt.Errorf("%w: --events-addr: %w", ErrNotTaken, err)
	}
	request.Header.Set("Content-Type", "application/json")
	began := time.Now()
	response, err := n.options.HTTPClient.Do(request)
	if network, ok := errors.AsType[*net.OpError](err); ok && network.Op == "dial" {
		return fmt.Errorf("%w: %w", ErrNotTaken, err)
	} else if err != nil {
		return fmt.Errorf("notification-controller did not answer: %w", err)
	}
	// Draining lets the connection be used again.
	_, _ = io.Copy(io.Discard, io.LimitReader(response.Body, 4<<10))
	_ = response.Body.Close()
	switch code := response.StatusCode; {
	case code == http.StatusBadGateway || code == http.StatusGatewayTimeout:
		return fmt.Errorf("a proxy for notification-controller answered %d %s", code, http.StatusText(code))
	case code/100 != 2:
		return fmt.Errorf("%w: it answered %d %s", ErrNotTaken, code, http.StatusText(code))
	case time.Since(began) >= n.handlingTime:
		// It answers 202 all the same.
		return errors.New("notification-controller ran out of time for the event; a Provider's service is slow")
	}
	return nil
}

// WhySilent says why no Alert would hear the events.
func (d Dispatch) WhySilent() string {
	var names, reasons []string
	for _, s := range d.subjects {
		names = append(names, s.String())
		for _, l := range s.listeners {
			reasons = append(reasons, l.Alert+": "+l.whySilent())
		}
	}
	if len(reasons) == 0 {
		return "No Alert selects " + Few(names, " or ")
	}
	slices.Sort(reasons)
	return "No Alert heard it. " + Few(slices.Compact(reasons), "; ")
}

// Listened reports whether any Alert hears any event about the subjects.
func (d Dispatch) Listened() bool {
	return slices.ContainsFunc(d.subjects, func(s *subject) bool {
		return slices.ContainsFunc(s.listeners, func(l Listener) bool { return l.Problem == "" || l.errorsOnly })
	})
}

func (l Listener) whySilent() string {
	switch {
	case l.Problem != "":
		return l.Problem
	case l.Role == RoleComment:
		return "its Provider comments only for a BranchPreview of a pull request"
	case l.Role == RoleStatus:
		return "its Provider sets commit statuses, which need notify.commitStatus and a commit that is not production's"
	}
	return "its inclusionList or exclusionList rejects the message"
}

// Few joins as many items as a condition has room for. There must be one.
func Few(items []string, separator string) string {
	const room = 1000
	text := items[0]
	for i, item := range items[1:] {
		if len(text)+len(item) > room {
			return fmt.Sprintf("%s and %d more", text, len(items)-1-i)
		}
		text += separator + item
	}
	return text
}
