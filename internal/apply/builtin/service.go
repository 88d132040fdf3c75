package builtin

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

func hasClusterIP(s *corev1.ServiceSpec) bool { return s.Type != corev1.ServiceTypeExternalName }

func isBalanced(s *corev1.ServiceSpec) bool { return s.Type == corev1.ServiceTypeLoadBalancer }

func hasNodePorts(s *corev1.ServiceSpec) bool {
	return s.Type == corev1.ServiceTypeNodePort || isBalanced(s)
}

func allocatesNodePorts(s *corev1.ServiceSpec) bool {
	return hasNodePorts(s) && (!isBalanced(s) || s.AllocateLoadBalancerNodePorts == nil || *s.AllocateLoadBalancerNodePorts)
}

func isExternal(s *corev1.ServiceSpec) bool {
	return hasNodePorts(s) || s.Type == corev1.ServiceTypeClusterIP && len(s.ExternalIPs) > 0
}

func hasHealthCheck(s *corev1.ServiceSpec) bool {
	return isBalanced(s) && s.ExternalTrafficPolicy == corev1.ServiceExternalTrafficPolicyLocal
}

func defaultService(s *corev1.ServiceSpec) {
	orValue(&s.Type, corev1.ServiceTypeClusterIP)
	orValue(&s.SessionAffinity, corev1.ServiceAffinityNone)
	switch s.SessionAffinity {
	case corev1.ServiceAffinityNone:
		s.SessionAffinityConfig = nil
	case corev1.ServiceAffinityClientIP:
		orPointer(&s.SessionAffinityConfig, corev1.SessionAffinityConfig{})
		orPointer(&s.SessionAffinityConfig.ClientIP, corev1.ClientIPConfig{})
		orPointer(&s.SessionAffinityConfig.ClientIP.TimeoutSeconds, corev1.DefaultClientIPServiceAffinitySeconds)
	}
	for i := range s.Ports {
		port := &s.Ports[i]
		orValue(&port.Protocol, corev1.ProtocolTCP)
		if port.TargetPort == intstr.FromInt32(0) || port.TargetPort == intstr.FromString("") {
			port.TargetPort = intstr.FromInt32(port.Port)
		}
	}
	if isExternal(s) {
		orValue(&s.ExternalTrafficPolicy, corev1.ServiceExternalTrafficPolicyCluster)
	}
	if hasClusterIP(s) {
		orPointer(&s.InternalTrafficPolicy, corev1.ServiceInternalTrafficPolicyCluster)
	} else {
		s.InternalTrafficPolicy = nil
	}
	if isBalanced(s) {
		orPointer(&s.AllocateLoadBalancerNodePorts, true)
	}
}

func admitService(service, old *corev1.Service) field.ErrorList {
	s := &service.Spec
	if s.ClusterIP != "" && s.ClusterIP != corev1.ClusterIPNone {
		if _, err := netip.ParseAddr(s.ClusterIP); err != nil {
			return field.ErrorList{field.Invalid(specPath.Child("clusterIPs").Index(0), s.ClusterIP, "must be a valid IP address")}
		}
	}
	var invalid field.ErrorList
	if old != nil {
		keepAllocated(s, &old.Spec)
		dropUnused(s, &old.Spec)
		if !isBalanced(s) {
			service.Status.LoadBalancer = corev1.LoadBalancerStatus{}
		}
		invalid = serviceChanges(s, &old.Spec)
	}
	if hasClusterIP(s) {
		if s.ClusterIP != "" && len(s.ClusterIPs) == 0 {
			s.ClusterIPs = []string{s.ClusterIP}
		}
		if s.ClusterIP == corev1.ClusterIPNone && len(s.Selector) == 0 {
			orPointer(&s.IPFamilyPolicy, corev1.IPFamilyPolicyRequireDualStack)
		}
		orPointer(&s.IPFamilyPolicy, corev1.IPFamilyPolicySingleStack)
	}
	return append(invalid, validateService(s)...)
}

// keepAllocated carries over the addresses and ports that the server chose and the write leaves out.
func keepAllocated(s, old *corev1.ServiceSpec) {
	if hasClusterIP(s) && hasClusterIP(old) {
		keepAddresses(s, old)
	}
	if allocatesNodePorts(s) && hasNodePorts(old) {
		for _, previous := range old.Ports {
			taken := slices.ContainsFunc(s.Ports, func(p corev1.ServicePort) bool { return p.NodePort == previous.NodePort })
			if i := slices.IndexFunc(s.Ports, func(p corev1.ServicePort) bool { return p.Name == previous.Name }); i >= 0 && !taken {
				orValue(&s.Ports[i].NodePort, previous.NodePort)
			}
		}
	}
	if hasHealthCheck(s) && hasHealthCheck(old) {
		orValue(&s.HealthCheckNodePort, old.HealthCheckNodePort)
	}
}

func keepAddresses(s, old *corev1.ServiceSpec) {
	orValue(&s.ClusterIP, old.ClusterIP)
	if len(s.ClusterIPs) == 0 {
		s.ClusterIPs = old.ClusterIPs
	}
	if s.ClusterIP != old.ClusterIP && slices.Equal(s.ClusterIPs, old.ClusterIPs) {
		s.ClusterIPs = []string{s.ClusterIP}
	}
	if len(s.IPFamilies) == 0 {
		s.IPFamilies = old.IPFamilies
	}
	orValue(&s.IPFamilyPolicy, old.IPFamilyPolicy)
	if s.IPFamilyPolicy != nil && *s.IPFamilyPolicy == corev1.IPFamilyPolicySingleStack {
		s.ClusterIPs = s.ClusterIPs[:min(1, len(s.ClusterIPs))]
		s.IPFamilies = s.IPFamilies[:min(1, len(s.IPFamilies))]
	}
}

// dropUnused clears what only the previous type of Service used, unless the write changes it.
func dropUnused(s, old *corev1.ServiceSpec) {
	if hasClusterIP(old) && !hasClusterIP(s) {
		dropIfSame(&s.ClusterIP, old.ClusterIP)
		dropIfSame(&s.ClusterIPs, old.ClusterIPs)
		dropIfSame(&s.IPFamilies, old.IPFamilies)
		dropIfSame(&s.IPFamilyPolicy, old.IPFamilyPolicy)
	}
	isNewNodePort := func(port corev1.ServicePort) bool {
		return port.NodePort != 0 && !slices.ContainsFunc(old.Ports, func(p corev1.ServicePort) bool { return p.NodePort == port.NodePort })
	}
	if hasNodePorts(old) && !hasNodePorts(s) && !slices.ContainsFunc(s.Ports, isNewNodePort) {
		for i := range s.Ports {
			s.Ports[i].NodePort = 0
		}
	}
	if hasHealthCheck(old) && !hasHealthCheck(s) {
		dropIfSame(&s.HealthCheckNodePort, old.HealthCheckNodePort)
	}
	if isBalanced(old) && !isBalanced(s) {
		dropIfSame(&s.AllocateLoadBalancerNodePorts, old.AllocateLoadBalancerNodePorts)
		dropIfSame(&s.LoadBalancerClass, old.LoadBalancerClass)
	}
	if isExternal(old) && !isExternal(s) {
		dropIfSame(&s.ExternalTrafficPolicy, old.ExternalTrafficPolicy)
	}
}

func dropIfSame[T any](value *T, old T) {
	if same(*value, old) {
		var zero T
		*value = zero
	}
}

func serviceChanges(s, old *corev1.ServiceSpec) field.ErrorList {
	const onceSet = "may not change once set"
	var r report
	if hasClusterIP(s) && hasClusterIP(old) {
		for i := range min(len(s.ClusterIPs), len(old.ClusterIPs)) {
			r.invalidIf(s.ClusterIPs[i] != old.ClusterIPs[i], specPath.Child("clusterIPs").Index(i), s.ClusterIPs, onceSet)
		}
		if s.ClusterIP != corev1.ClusterIPNone && len(s.IPFamilies) > 0 && len(old.IPFamilies) > 0 {
			r.invalidIf(s.IPFamilies[0] != old.IPFamilies[0], specPath.Child("ipFamilies").Index(0), s.IPFamilies, onceSet)
		}
	}
	if isBalanced(s) && isBalanced(old) {
		r.invalidIf(!same(s.LoadBalancerClass, old.LoadBalancerClass), specPath.Child("loadBalancerClass"), s.LoadBalancerClass, onceSet)
	}
	if hasHealthCheck(s) && hasHealthCheck(old) {
		r.forbiddenIf(s.HealthCheckNodePort != old.HealthCheckNodePort, specPath.Child("healthCheckNodePort"), "field is immutable")
	}
	return r.errs
}

func validateService(s *corev1.ServiceSpec) field.ErrorList {
	var r report
	headless := s.ClusterIP == corev1.ClusterIPNone
	oneOf(&r, specPath.Child("type"), s.Type, "ClusterIP", "ExternalName", "LoadBalancer", "NodePort")
	oneOf(&r, specPath.Child("sessionAffinity"), s.SessionAffinity, "ClientIP", "None")
	r.requiredIf(len(s.Ports) == 0 && !headless && hasClusterIP(s), specPath.Child("ports"))
	r.requiredIf(!hasClusterIP(s) && s.ExternalName == "", specPath.Child("externalName"))
	r.invalidIf(headless && hasNodePorts(s), specPath.Child("clusterIPs").Index(0), s.ClusterIP, "may not be set to 'None' for "+string(s.Type)+" services")
	r.invalidIf(s.ExternalTrafficPolicy != "" && !isExternal(s), specPath.Child("externalTrafficPolicy"), s.ExternalTrafficPolicy,
		"may only be set for externally-accessible services")
	if isExternal(s) {
		oneOf(&r, specPath.Child("externalTrafficPolicy"), s.ExternalTrafficPolicy, "Cluster", "Local")
	}
	const onlyBalanced = "may only be used when `type` is 'LoadBalancer'"
	r.forbiddenIf(s.AllocateLoadBalancerNodePorts != nil && !isBalanced(s), specPath.Child("allocateLoadBalancerNodePorts"), onlyBalanced)
	r.forbiddenIf(s.LoadBalancerClass != nil && !isBalanced(s), specPath.Child("loadBalancerClass"), onlyBalanced)
	r.forbiddenIf(len(s.LoadBalancerSourceRanges) > 0 && !isBalanced(s), specPath.Child("LoadBalancerSourceRanges"), onlyBalanced)
	r.labels(specPath.Child("selector"), s.Selector)

	names, numbers := map[string]bool{}, map[corev1.ServicePort]bool{}
	for i, port := range s.Ports {
		path := specPath.Child("ports").Index(i)
		if port.Name != "" || len(s.Ports) > 1 {
			r.uniqueLabel(path.Child("name"), port.Name, names)
		}
		r.check(path.Child("port"), port.Port, validation.IsValidPortNum(int(port.Port)))
		r.port(path.Child("targetPort"), port.TargetPort)
		oneOf(&r, path.Child("protocol"), port.Protocol, "SCTP", "TCP", "UDP")
		r.forbiddenIf(port.NodePort != 0 && s.Type == corev1.ServiceTypeClusterIP, path.Child("nodePort"), "may not be used when `type` is 'ClusterIP'")
		unique(&r, path, corev1.ServicePort{Port: port.Port, Protocol: port.Protocol}, numbers)
	}
	return r.errs
}
