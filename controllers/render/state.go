package render

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/rendered"
)

const (
	// stateType is the only type of Secret that the admission policy in config/render lets the controller write.
	stateType = "releasepreview.dev/rendered-chart"
	// ownerAnnotation holds the RenderedChart's namespace/name. An owner reference cannot cross namespaces.
	ownerAnnotation = "releasepreview.dev/rendered-chart"
	// restoreWindow is how long a restored state waits for its RenderedChart.
	restoreWindow = 7 * 24 * time.Hour
)

func (r *Reconciler) stateKey(owner types.NamespacedName) client.ObjectKey {
	return client.ObjectKey{Namespace: r.Namespace, Name: rendered.StateName(owner)}
}

func (p *publication) loadState(ctx context.Context) (err error) {
	secret := &corev1.Secret{}
	if err := p.Client.Get(ctx, p.stateKey(p.name()), secret); err != nil {
		return client.IgnoreNotFound(err)
	}
	p.secret = secret
	if p.state, err = rendered.DecodeState(secret.Data[rendered.StateEntry]); err != nil {
		ctrl.LoggerFrom(ctx).Error(err, "the state counts as lost", "secret", secret.Name)
	}
	return nil
}

// saveState fails if another process has written the state since it was read, so two cannot each publish their own passwords.
func (p *publication) saveState(ctx context.Context, next rendered.State) (changed bool, err error) {
	data, err := next.Encode()
	if err != nil || p.secret != nil && bytes.Equal(data, p.secret.Data[rendered.StateEntry]) {
		return false, err
	}
	if len(data) > corev1.MaxSecretSize {
		return false, problem.Unable(v1alpha1.LimitExceededReason, "the rendered objects take %d KiB when compressed, and must fit a Secret of 1 MiB; split the chart", len(data)>>10)
	}
	if key := p.stateKey(p.name()); p.secret == nil {
		err = p.Client.Create(ctx, &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name, Annotations: map[string]string{ownerAnnotation: p.name().String()}},
			Type:       stateType, Data: map[string][]byte{rendered.StateEntry: data},
		})
	} else {
		p.secret.Data = map[string][]byte{rendered.StateEntry: data}
		err = p.Client.Update(ctx, p.secret)
	}
	if err != nil {
		return false, fmt.Errorf("storing the state: %w", err)
	}
	p.state = next
	return true, nil
}

// awaitsRestore returns how much longer a state stays whose RenderedChart was not seen to go. A restore creates a Secret anew, so only a young one can be waiting.
func (r *Reconciler) awaitsRestore(ctx context.Context, owner types.NamespacedName) (time.Duration, error) {
	var secret corev1.Secret
	if err := r.Client.Get(ctx, r.stateKey(owner), &secret); err != nil {
		return 0, client.IgnoreNotFound(err)
	}
	wait := restoreWindow - time.Since(secret.CreationTimestamp.Time)
	if wait > 0 {
		ctrl.LoggerFrom(ctx).Info("a state has no RenderedChart, and is kept in case that is being restored", "secret", secret.Name, "for", wait.Round(time.Minute).String())
	}
	return wait, nil
}

func (r *Reconciler) deleteState(ctx context.Context, owner types.NamespacedName) error {
	key := r.stateKey(owner)
	return client.IgnoreNotFound(r.Client.Delete(ctx, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}))
}

// storedOwners names the RenderedChart of each state, whether or not it still exists.
func (r *Reconciler) storedOwners(ctx context.Context) (owners []types.NamespacedName, err error) {
	states := &metav1.PartialObjectMetadataList{}
	states.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("SecretList"))
	err = r.Client.List(ctx, states, client.InNamespace(r.Namespace), client.MatchingFields{"type": stateType})
	for _, state := range states.Items {
		if namespace, name, ok := strings.Cut(state.Annotations[ownerAnnotation], "/"); ok {
			owners = append(owners, types.NamespacedName{Namespace: namespace, Name: name})
		}
	}
	return owners, err
}
