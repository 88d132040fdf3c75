package flux

import (
	"cmp"
	"context"

	"sigs.k8s.io/controller-runtime/pkg/client"
)

// RenderController is the name of the Deployment that publishes RenderedCharts.
const RenderController = "render-controller"

// Lockdown is what keeps tenants apart.
type Lockdown struct {
	DefaultServiceAccount string
	NoCrossNamespaceRefs  bool
	// Assumed is set if Flux's own could not be read.
	Assumed bool
}

// Tighten adds Flux's lockdown to render-controller's own, so that installing it opens nothing that Flux has closed.
// Where kustomize-controller is not found, it assumes the one that Flux documents.
func (s Settings) Tighten(own Lockdown) Lockdown {
	tight := Lockdown{
		DefaultServiceAccount: cmp.Or(own.DefaultServiceAccount, s.Helm.DefaultServiceAccount, s.Kustomize.DefaultServiceAccount),
		NoCrossNamespaceRefs:  own.NoCrossNamespaceRefs || s.Helm.NoCrossNamespaceRefs || s.Kustomize.NoCrossNamespaceRefs,
	}
	if !s.Kustomize.Deployed {
		return Lockdown{DefaultServiceAccount: cmp.Or(tight.DefaultServiceAccount, "default"), NoCrossNamespaceRefs: true, Assumed: true}
	}
	return tight
}

// DetectRender reads render-controller's own lockdown from its Deployment.
func DetectRender(ctx context.Context, reader client.Reader, namespace string) (Lockdown, error) {
	found, err := deployed(ctx, reader, namespace, RenderController)
	own := found.controller(map[string]bool{})
	return Lockdown{DefaultServiceAccount: own.DefaultServiceAccount, NoCrossNamespaceRefs: own.NoCrossNamespaceRefs}, err
}
