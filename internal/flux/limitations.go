package flux

import (
	"context"
	"fmt"
	"reflect"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// MinimumRelease is the oldest Flux that serves the APIs which previews read.
const MinimumRelease = "2.6"

// Component is one of Flux's controllers, with the versions of it that previews know.
type Component struct {
	Name string
	Controller
	// oldest is the version in MinimumRelease, and unknown the first whose behaviour has not been compared with ours.
	oldest, unknown string
}

// Components returns the four controllers.
func (s Settings) Components() []Component {
	return []Component{
		{SourceController, s.Source, "1.6.0", "1.10.0"},
		{KustomizeController, s.Kustomize, "1.6.0", "1.10.0"},
		{HelmController, s.Helm, "1.3.0", "1.7.0"},
		{NotificationController, s.Notification.Controller, "1.6.0", "1.10.0"},
	}
}

// Limitation is a version or setting of Flux with which some part of a preview does not work.
type Limitation struct {
	// Fatal is set if no preview can be relied on.
	Fatal   bool
	Message string
}

// Limitations names them all, each with its consequence.
func (s Settings) Limitations() (all []Limitation) {
	add := func(applies, fatal bool, format string, args ...any) {
		if applies {
			all = append(all, Limitation{fatal, fmt.Sprintf(format, args...)})
		}
	}
	for _, c := range s.Components() {
		add(c.Before(c.oldest), true, "%s %s is older than Flux %s, the minimum; upgrade Flux", c.Name, c.Version, MinimumRelease)
		add(c.release() != nil && !c.Before(c.unknown), false, "%s %s is newer than this program knows, so what is new in it is not predicted", c.Name, c.Version)
		add(c.InsecureKubeConfig, false, "%s takes a kubeconfig that runs programs or skips TLS checks, and previews do not, so what uses one is Unknown", c.Name)
	}
	add(s.Helm.Deployed && s.Helm4 && s.Helm.release() == nil, false,
		"the image of helm-controller has no version for a tag, so a chart's crds/ may show as updated when Flux would leave them; set --helm-controller-version")
	add(s.Helm.Gates[GateAllowDNSLookups], false, "helm-controller has the gate %s, and previews resolve no host name, so a chart that does is not predicted exactly", GateAllowDNSLookups)
	add(s.Source.OnlyNamespace != "", false, "source-controller watches only the namespace %s, so the sources of previews and trackers must be there", s.Source.OnlyNamespace)
	n := s.Notification
	add(n.EveryEventSetsStatus, false,
		"notification-controller is older than 1.8 (Flux 2.8), so it writes no comments, and makes a passing commit status of any event that a status Alert lets through")
	add(n.OnlyNamespace != "", false, "notification-controller watches only the namespace %s, so Alerts elsewhere hear nothing", n.OnlyNamespace)
	return all
}

// DifferingShards returns the Deployments of further shards whose settings are not the main one's, which previews assume for all.
func DifferingShards(ctx context.Context, reader client.Reader, namespace string) (names []string, err error) {
	var deployments appsv1.DeploymentList
	if err := reader.List(ctx, &deployments, client.InNamespace(namespace)); err != nil {
		return nil, err
	}
	settings := map[string]Controller{}
	for _, deployment := range deployments.Items {
		settings[deployment.Name] = commandOf(&deployment).controller(map[string]bool{})
	}
	for _, deployment := range deployments.Items {
		for _, name := range []string{SourceController, KustomizeController, HelmController} {
			main, found := settings[name]
			if found && strings.HasPrefix(deployment.Name, name+"-") && !reflect.DeepEqual(main, settings[deployment.Name]) {
				names = append(names, deployment.Name)
			}
		}
	}
	return names, nil
}
