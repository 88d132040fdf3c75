package builtin

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

func admitPod(pod, old *corev1.Pod) field.ErrorList {
	var r report
	tolerateNodeTrouble(&pod.Spec)
	if old != nil {
		// Admission set these when the Pod was created, and keeps them.
		orValue(&pod.Spec.Priority, old.Spec.Priority)
		orValue(&pod.Spec.PreemptionPolicy, old.Spec.PreemptionPolicy)
		r.podChanges(&pod.Spec, &old.Spec)
	}
	r.podSpec(specPath, &pod.Spec, nil)
	return r.errs
}

// tolerateNodeTrouble adds the tolerations that every cluster gives a Pod on each write.
func tolerateNodeTrouble(spec *corev1.PodSpec) {
	for _, taint := range []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable} {
		if !slices.ContainsFunc(spec.Tolerations, func(t corev1.Toleration) bool {
			return (t.Key == taint || t.Key == "") && (t.Effect == corev1.TaintEffectNoExecute || t.Effect == "")
		}) {
			spec.Tolerations = append(spec.Tolerations, corev1.Toleration{
				Key: taint, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute, TolerationSeconds: new(int64(300)),
			})
		}
	}
}

func (r *report) podChanges(spec, old *corev1.PodSpec) {
	const fixedCount = "pod updates may not add or remove containers"
	if len(spec.Containers) != len(old.Containers) || len(spec.InitContainers) != len(old.InitContainers) {
		r.forbiddenIf(len(spec.Containers) != len(old.Containers), specPath.Child("containers"), fixedCount)
		r.forbiddenIf(len(spec.InitContainers) != len(old.InitContainers), specPath.Child("initContainers"), fixedCount)
		return
	}
	r.forbiddenIf(slices.ContainsFunc(old.Tolerations, func(was corev1.Toleration) bool {
		return !slices.ContainsFunc(spec.Tolerations, func(is corev1.Toleration) bool { return is.MatchToleration(&was) })
	}), specPath.Child("tolerations"), "existing toleration can not be modified except its tolerationSeconds")

	allowed := old.DeepCopy()
	for i := range allowed.Containers {
		allowed.Containers[i].Image = spec.Containers[i].Image
	}
	for i := range allowed.InitContainers {
		allowed.InitContainers[i].Image = spec.InitContainers[i].Image
	}
	allowed.ActiveDeadlineSeconds, allowed.Tolerations, allowed.SchedulingGates = spec.ActiveDeadlineSeconds, spec.Tolerations, spec.SchedulingGates
	if len(old.SchedulingGates) > 0 {
		allowed.NodeSelector, allowed.Affinity = spec.NodeSelector, spec.Affinity
	}
	r.forbiddenIf(!same(spec, allowed), specPath,
		"pod updates may not change fields other than images, activeDeadlineSeconds and added tolerations")
}

// template checks a pod template. Claims are the volumes that its workload adds.
func (r *report) template(path *field.Path, template *corev1.PodTemplateSpec, claims []corev1.PersistentVolumeClaim) {
	r.labels(path.Child("labels"), template.Labels)
	r.add(apivalidation.ValidateAnnotations(template.Annotations, path.Child("annotations"))...)
	r.podSpec(path.Child("spec"), &template.Spec, claims)
}

func (r *report) podSpec(path *field.Path, spec *corev1.PodSpec, claims []corev1.PersistentVolumeClaim) {
	volumes := map[string]bool{}
	for i, volume := range spec.Volumes {
		r.volume(path.Child("volumes").Index(i), &volume, volumes)
	}
	for _, claim := range claims {
		volumes[claim.Name] = true
	}
	r.requiredIf(len(spec.Containers) == 0, path.Child("containers"))
	names := map[string]bool{}
	for i := range spec.Containers {
		r.container(path.Child("containers").Index(i), &spec.Containers[i], names, volumes)
	}
	for i := range spec.InitContainers {
		r.container(path.Child("initContainers").Index(i), &spec.InitContainers[i], names, volumes)
	}
	oneOf(r, path.Child("restartPolicy"), spec.RestartPolicy, "Always", "OnFailure", "Never")
	oneOf(r, path.Child("dnsPolicy"), spec.DNSPolicy, "ClusterFirstWithHostNet", "ClusterFirst", "Default", "None")
	r.scheduling(path, spec)
	r.labels(path.Child("nodeSelector"), spec.NodeSelector)
	if name := spec.ServiceAccountName; name != "" {
		r.check(path.Child("serviceAccountName"), name, validation.IsDNS1123Subdomain(name))
	}
}

func (r *report) scheduling(path *field.Path, spec *corev1.PodSpec) {
	for i, toleration := range spec.Tolerations {
		at, exists := path.Child("tolerations").Index(i).Child("operator"), toleration.Operator == corev1.TolerationOpExists
		oneOf(r, at, toleration.Operator, "", "Equal", "Exists", "Gt", "Lt")
		r.invalidIf(toleration.Key == "" && !exists, at, toleration.Operator, "operator must be Exists when `key` is empty")
		r.invalidIf(toleration.Value != "" && exists, at, toleration.Operator, "value must be empty when `operator` is 'Exists'")
	}
	for i, spread := range spec.TopologySpreadConstraints {
		at := path.Child("topologySpreadConstraints").Index(i)
		r.invalidIf(spread.MaxSkew <= 0, at.Child("maxSkew"), spread.MaxSkew, "must be greater than zero")
		r.requiredIf(spread.TopologyKey == "", at.Child("topologyKey"))
		oneOf(r, at.Child("whenUnsatisfiable"), spread.WhenUnsatisfiable, "DoNotSchedule", "ScheduleAnyway")
	}
}

func (r *report) volume(path *field.Path, volume *corev1.Volume, seen map[string]bool) {
	before := len(r.errs)
	r.requiredIf(volume.Secret != nil && volume.Secret.SecretName == "", path.Child("secret", "secretName"))
	r.requiredIf(volume.ConfigMap != nil && volume.ConfigMap.Name == "", path.Child("configMap", "name"))
	r.requiredIf(volume.PersistentVolumeClaim != nil && volume.PersistentVolumeClaim.ClaimName == "", path.Child("persistentVolumeClaim", "claimName"))
	r.requiredIf(volume.HostPath != nil && volume.HostPath.Path == "", path.Child("hostPath", "path"))
	if ephemeral := volume.Ephemeral; ephemeral != nil && ephemeral.VolumeClaimTemplate != nil {
		r.claimSpec(path.Child("ephemeral", "volumeClaimTemplate", "spec"), &ephemeral.VolumeClaimTemplate.Spec)
	}
	r.exclusive(path, "may not specify more than 1 volume type",
		option{"emptyDir", volume.EmptyDir != nil}, option{"hostPath", volume.HostPath != nil}, option{"secret", volume.Secret != nil},
		option{"nfs", volume.NFS != nil}, option{"persistentVolumeClaim", volume.PersistentVolumeClaim != nil},
		option{"downwardAPI", volume.DownwardAPI != nil}, option{"configMap", volume.ConfigMap != nil},
		option{"projected", volume.Projected != nil}, option{"csi", volume.CSI != nil}, option{"ephemeral", volume.Ephemeral != nil})
	repeated := seen[volume.Name]
	r.uniqueLabel(path.Child("name"), volume.Name, seen)
	// A faulty volume cannot be mounted.
	seen[volume.Name] = repeated || len(r.errs) == before
}

type option struct {
	name string
	set  bool
}

// exclusive forbids all but the first option that is set, and reports whether any is.
func (r *report) exclusive(path *field.Path, detail string, options ...option) (chosen bool) {
	for _, o := range options {
		r.forbiddenIf(o.set && chosen, path.Child(o.name), detail)
		chosen = chosen || o.set
	}
	return chosen
}

func (r *report) container(path *field.Path, c *corev1.Container, names, volumes map[string]bool) {
	r.uniqueLabel(path.Child("name"), c.Name, names)
	r.requiredIf(c.Image == "", path.Child("image"))
	oneOf(r, path.Child("imagePullPolicy"), c.ImagePullPolicy, "Always", "IfNotPresent", "Never")
	r.containerPorts(path.Child("ports"), c.Ports)
	r.environment(path, c)
	mounted := map[string]bool{}
	for i, mount := range c.VolumeMounts {
		at := path.Child("volumeMounts").Index(i)
		if !volumes[mount.Name] {
			r.add(field.NotFound(at.Child("name"), mount.Name))
		}
		r.requiredIf(mount.MountPath == "", at.Child("mountPath"))
		r.invalidIf(mounted[mount.MountPath], at.Child("mountPath"), mount.MountPath, "must be unique")
		mounted[mount.MountPath] = true
	}
	r.resources(path.Child("resources"), c.Resources)
	r.probe(path.Child("livenessProbe"), c.LivenessProbe, true)
	r.probe(path.Child("readinessProbe"), c.ReadinessProbe, false)
	r.probe(path.Child("startupProbe"), c.StartupProbe, true)
}

func (r *report) environment(path *field.Path, c *corev1.Container) {
	for i, variable := range c.Env {
		r.requiredIf(variable.Name == "", path.Child("env").Index(i).Child("name"))
		from, at := variable.ValueFrom, path.Child("env").Index(i).Child("valueFrom")
		if from == nil {
			continue
		}
		r.invalidIf(variable.Value != "", at, "", "may not be specified when `value` is not empty")
		r.invalidIf(*from == corev1.EnvVarSource{}, at, "", "must specify a source")
		r.requiredIf(from.FieldRef != nil && from.FieldRef.FieldPath == "", at.Child("fieldRef", "fieldPath"))
		r.requiredIf(from.ResourceFieldRef != nil && from.ResourceFieldRef.Resource == "", at.Child("resourceFieldRef", "resource"))
		if ref := from.SecretKeyRef; ref != nil {
			r.keyReference(at.Child("secretKeyRef"), ref.Name, ref.Key)
		}
		if ref := from.ConfigMapKeyRef; ref != nil {
			r.keyReference(at.Child("configMapKeyRef"), ref.Name, ref.Key)
		}
	}
	for i, from := range c.EnvFrom {
		at := path.Child("envFrom")
		r.invalidIf((from.ConfigMapRef == nil) == (from.SecretRef == nil), at, "", "must specify one of: `configMapRef` or `secretRef`")
		r.requiredIf(from.ConfigMapRef != nil && from.ConfigMapRef.Name == "", at.Index(i).Child("configMapRef", "name"))
		r.requiredIf(from.SecretRef != nil && from.SecretRef.Name == "", at.Index(i).Child("secretRef", "name"))
	}
}

func (r *report) keyReference(path *field.Path, name, key string) {
	r.check(path.Child("name"), name, validation.IsDNS1123Subdomain(name))
	r.check(path.Child("key"), key, validation.IsConfigMapKey(key))
}

func (r *report) containerPorts(path *field.Path, ports []corev1.ContainerPort) {
	names := map[string]bool{}
	for i, port := range ports {
		at := path.Index(i)
		if port.Name != "" {
			r.check(at.Child("name"), port.Name, validation.IsValidPortName(port.Name))
			unique(r, at.Child("name"), port.Name, names)
		}
		r.check(at.Child("containerPort"), port.ContainerPort, validation.IsValidPortNum(int(port.ContainerPort)))
		oneOf(r, at.Child("protocol"), port.Protocol, "SCTP", "TCP", "UDP")
	}
}

func (r *report) resources(path *field.Path, resources corev1.ResourceRequirements) {
	for _, name := range slices.Sorted(maps.Keys(resources.Requests)) {
		request := resources.Requests[name]
		limit, limited := resources.Limits[name]
		r.invalidIf(limited && request.Cmp(limit) > 0, path.Child("requests"), request.String(),
			"must be less than or equal to "+string(name)+" limit of "+limit.String())
	}
}

func (r *report) probe(path *field.Path, probe *corev1.Probe, decisive bool) {
	if probe == nil {
		return
	}
	r.requiredIf(!r.exclusive(path, "may not specify more than 1 handler type",
		option{"exec", probe.Exec != nil}, option{"httpGet", probe.HTTPGet != nil},
		option{"tcpSocket", probe.TCPSocket != nil}, option{"grpc", probe.GRPC != nil}), path)
	switch {
	case probe.Exec != nil:
		r.requiredIf(len(probe.Exec.Command) == 0, path.Child("exec", "command"))
	case probe.HTTPGet != nil:
		r.port(path.Child("httpGet", "port"), probe.HTTPGet.Port)
	case probe.TCPSocket != nil:
		r.port(path.Child("tcpSocket", "port"), probe.TCPSocket.Port)
	}
	r.invalidIf(decisive && probe.SuccessThreshold != 1, path.Child("successThreshold"), probe.SuccessThreshold, "must be 1")
}
