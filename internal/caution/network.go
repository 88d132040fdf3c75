package caution

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/report"
)

// networkPolicyRemoved also knows the kinds of Cilium, Calico and the like, whose names end the same.
func networkPolicyRemoved(m *Merge, object report.Object) string {
	if !strings.HasSuffix(object.Kind, "NetworkPolicy") || object.Action == v1alpha1.ResourceCreate {
		return ""
	}
	isBuiltIn := object.GroupKind().Group == networkingv1.GroupName
	if !deleted(object) {
		if lost := beyond(directionsOf(object.Before()), directionsOf(object.After())); isBuiltIn && len(lost) > 0 && !isWhollyMasked(object.After()) {
			return fmt.Sprintf("It no longer limits %s, so all such traffic is allowed for the pods that no other policy selects.", strings.ToLower(strings.Join(lost, " or ")))
		}
		return ""
	}
	// The rules are compared as they are built, which a live object with its defaults may not be.
	rulesOf := func(content map[string]any) string {
		return fieldpath.JSON([]any{fieldpath.Without(content["spec"], fieldpath.Keys("policyTypes")), directionsOf(content)})
	}
	renamed := slices.ContainsFunc(m.siblings(object), func(other report.Object) bool {
		return other.Action == v1alpha1.ResourceCreate && rulesOf(other.After()) == rulesOf(object.Before())
	})
	if renamed || !m.deletes(KeyOf(object)) || m.deletesNamespace(object.Namespace) || isBuiltIn && goesWithItsPods(m, object) {
		return ""
	}
	return "It is deleted. Pods that no other policy selects are then open to all traffic, and those that another does select lose what only this one allowed."
}

// directionsOf has the API server's default for policyTypes.
func directionsOf(content map[string]any) []string {
	if directions := textsAt(content, "spec", "policyTypes"); len(directions) > 0 {
		return directions
	}
	if len(at[[]any](content, "spec", "egress")) > 0 {
		return []string{string(networkingv1.PolicyTypeIngress), string(networkingv1.PolicyTypeEgress)}
	}
	return []string{string(networkingv1.PolicyTypeIngress)}
}

// goesWithItsPods finds the policy of an app that the merge removes.
func goesWithItsPods(m *Merge, object report.Object) (goes bool) {
	selector, err := metav1.LabelSelectorAsSelector(new(decode[metav1.LabelSelector](at[any](object.Before(), "spec", "podSelector"))))
	if err != nil || selector.Empty() {
		return false
	}
	selects := func(content map[string]any) bool {
		pod := podOf(content)
		return pod != nil && selector.Matches(labels.Set(pod.Labels))
	}
	for _, other := range m.inNamespace[object.Namespace] {
		if selects(other.After()) {
			return false
		}
		goes = goes || deleted(other) && selects(other.Before())
	}
	return goes
}

func exposed(m *Merge, object report.Object) string {
	switch kind := object.GroupKind(); {
	case deleted(object):
		return ""
	case kind == schema.GroupKind{Kind: "Service"}:
		return exposedService(object)
	case kind.Kind == "Ingress" && kind.Group == networkingv1.GroupName, kind.Kind == "HTTPProxy",
		strings.Contains(kind.Kind, "Route") && slices.Contains([]string{"gateway.networking.k8s.io", "route.openshift.io", "traefik.io", "traefik.containo.us"}, kind.Group):
		return exposedRoute(m, object)
	}
	return ""
}

func exposedService(object report.Object) string {
	before, after := object.Before(), object.After()
	reach := func(content map[string]any) int {
		return slices.Index([]string{"NodePort", "LoadBalancer"}, at[string](content, "spec", "type")) + 1
	}
	const consequence = ", so it can be reached from outside the cluster."
	addresses := beyond(textsAt(after, "spec", "externalIPs"), textsAt(before, "spec", "externalIPs"))
	ranges := func(content map[string]any) []string { return textsAt(content, "spec", "loadBalancerSourceRanges") }
	switch {
	case isWhollyMasked(before) || report.IsVeiled(at[string](before, "spec", "type")):
		return ""
	case reach(after) > reach(before) && reach(after) == 1:
		return "It gets a port on every node" + consequence
	case reach(after) > reach(before):
		return "It gets a load balancer" + consequence
	case len(addresses) > 0:
		return "It gets the external address " + few(addresses) + consequence
	case reach(after) == 0:
		return ""
	case isInternal(before) && !isInternal(after):
		return "Its load balancer is no longer marked as internal, so it may be reached from the internet."
	case len(ranges(before)) > 0 && (len(ranges(after)) == 0 || widens(ranges(before), ranges(after))):
		return "Its load balancer admits clients that it refuses now, from " + cmp.Or(few(beyond(ranges(after), ranges(before))), "any address") + "."
	}
	if ports := beyond(portsOf(after), portsOf(before)); len(ports) > 0 {
		return "It can be reached from outside the cluster, and now also on port " + few(ports) + "."
	}
	return ""
}

// widens reports whether a new range lies in none of the old ones.
func widens(before, after []string) bool {
	return slices.ContainsFunc(beyond(after, before), func(text string) bool {
		added, err := netip.ParsePrefix(text)
		return err == nil && !slices.ContainsFunc(before, func(text string) bool {
			old, err := netip.ParsePrefix(text)
			return err == nil && old.Bits() <= added.Bits() && old.Contains(added.Addr())
		})
	})
}

// isInternal knows the clouds' annotations, which all have that word in their key or as their value.
func isInternal(content map[string]any) bool {
	for key, value := range at[map[string]any](content, "metadata", "annotations") {
		text, _ := value.(string)
		if strings.EqualFold(text, "internal") || strings.Contains(key, "internal") && strings.Contains(strings.ReplaceAll(key, "-", ""), "loadbalancer") && text != "false" {
			return true
		}
	}
	return false
}

func portsOf(service map[string]any) (ports []string) {
	for _, port := range at[[]any](service, "spec", "ports") {
		if number := at[int64](port, "port"); number > 0 {
			ports = append(ports, fmt.Sprintf("%d/%s", number, cmp.Or(at[string](port, "protocol"), "TCP")))
		}
	}
	return ports
}

func exposedRoute(m *Merge, object report.Object) string {
	after := object.After()
	hosts, gateways, predecessors := hostsOf(after), gatewaysOf(after), m.predecessors(object)
	if isWhollyMasked(after) && object.Action != v1alpha1.ResourceCreate {
		return ""
	}
	for _, before := range predecessors {
		hosts, gateways = beyond(hosts, hostsOf(before)), beyond(gateways, gatewaysOf(before))
	}
	switch {
	case len(hosts) > 0:
		return fmt.Sprintf("It newly serves %s, so whoever can reach the ingress controller or gateway can reach the Service behind it.", few(hosts))
	case len(gateways) > 0:
		return fmt.Sprintf("It is newly served by %s, so whoever can reach that can reach the Service behind it.", few(gateways))
	case object.Before() != nil && isInternal(object.Before()) && !isInternal(after):
		return "Its load balancer is no longer marked as internal, so it may be reached from the internet."
	}
	return ""
}

// hostsOf returns the names that a route of any kind answers to.
func hostsOf(route map[string]any) []string {
	const anyHost = "any host name"
	hosts := append(textsAt(route, "spec", "hostnames"), at[string](route, "spec", "host"), at[string](route, "spec", "virtualhost", "fqdn"))
	if route["kind"] == "Ingress" {
		for _, rule := range at[[]any](route, "spec", "rules") {
			hosts = append(hosts, cmp.Or(at[string](rule, "host"), anyHost))
		}
	}
	for _, rule := range at[[]any](route, "spec", "routes") {
		hosts = append(hosts, at[string](rule, "match"))
	}
	if hosts = beyond(hosts, []string{""}); len(hosts) == 0 {
		return []string{anyHost}
	}
	return hosts
}

// gatewaysOf returns whatever a route names as the way in.
func gatewaysOf(route map[string]any) (gateways []string) {
	if class := cmp.Or(at[string](route, "spec", "ingressClassName"), at[string](route, "metadata", "annotations", "kubernetes.io/ingress.class")); class != "" {
		gateways = append(gateways, "the class "+class)
	}
	for _, parent := range at[[]any](route, "spec", "parentRefs") {
		gateways = append(gateways, cmp.Or(at[string](parent, "kind"), "Gateway")+" "+cmp.Or(at[string](parent, "namespace"), at[string](route, "metadata", "namespace"))+"/"+at[string](parent, "name"))
	}
	return gateways
}
