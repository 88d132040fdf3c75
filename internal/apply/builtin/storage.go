package builtin

import (
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

func admitClaim(claim, old *corev1.PersistentVolumeClaim) field.ErrorList {
	var r report
	mirrorDataSource(&claim.Spec)
	r.claimSpec(specPath, &claim.Spec)
	if old == nil {
		return r.errs
	}
	// allowed is the old spec with every change that is permitted.
	allowed := old.Spec.DeepCopy()
	orValue(&allowed.VolumeName, claim.Spec.VolumeName)
	orValue(&allowed.StorageClassName, claim.Spec.StorageClassName)
	size, oldSize := claim.Spec.Resources.Requests.Storage(), old.Spec.Resources.Requests.Storage()
	if old.Status.Phase == corev1.ClaimBound {
		allowed.VolumeAttributesClassName = claim.Spec.VolumeAttributesClassName
		if claim.Spec.Resources.Requests != nil {
			setKey(&allowed.Resources.Requests, corev1.ResourceStorage, *size)
		}
	}
	r.forbiddenIf(!same(&claim.Spec, allowed), specPath,
		"spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims")
	r.forbiddenIf(size.Cmp(*oldSize) < 0 && size.Cmp(*old.Status.Capacity.Storage()) <= 0,
		specPath.Child("resources", "requests", "storage"), "field can not be less than status.capacity")
	r.immutable(field.NewPath("volumeMode"), claim.Spec.VolumeMode, old.Spec.VolumeMode)
	return r.errs
}

// mirrorDataSource keeps the two spellings of a claim's source in step.
func mirrorDataSource(spec *corev1.PersistentVolumeClaimSpec) {
	if source := spec.DataSource; source != nil {
		orPointer(&spec.DataSourceRef, corev1.TypedObjectReference{APIGroup: source.APIGroup, Kind: source.Kind, Name: source.Name})
	}
	if ref := spec.DataSourceRef; ref != nil && ref.Namespace == nil {
		orPointer(&spec.DataSource, corev1.TypedLocalObjectReference{APIGroup: ref.APIGroup, Kind: ref.Kind, Name: ref.Name})
	}
}

func (r *report) claimSpec(path *field.Path, spec *corev1.PersistentVolumeClaimSpec) {
	r.requiredIf(len(spec.AccessModes) == 0, path.Child("accessModes"))
	for _, mode := range spec.AccessModes {
		oneOf(r, path.Child("accessModes"), mode, "ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod")
	}
	size, ok := spec.Resources.Requests[corev1.ResourceStorage]
	sizePath := path.Child("resources").Key("storage")
	r.requiredIf(!ok, sizePath)
	r.invalidIf(ok && size.Sign() <= 0, sizePath, size.String(), "must be greater than zero")
}

func admitVolume(volume, old *corev1.PersistentVolume) field.ErrorList {
	var r report
	r.requiredIf(len(volume.Spec.AccessModes) == 0, specPath.Child("accessModes"))
	r.requiredIf(len(volume.Spec.Capacity) == 0, specPath.Child("capacity"))
	if old == nil {
		return r.errs
	}
	allowed := old.Spec.PersistentVolumeSource.DeepCopy()
	if allowed.CSI != nil && volume.Spec.CSI != nil {
		orValue(&allowed.CSI.ControllerExpandSecretRef, volume.Spec.CSI.ControllerExpandSecretRef)
	}
	r.forbiddenIf(!same(&volume.Spec.PersistentVolumeSource, allowed), specPath.Child("persistentvolumesource"),
		"spec.persistentvolumesource is immutable after creation")
	r.immutable(field.NewPath("volumeMode"), volume.Spec.VolumeMode, old.Spec.VolumeMode)
	if old.Spec.NodeAffinity != nil {
		r.immutable(field.NewPath("nodeAffinity"), volume.Spec.NodeAffinity, old.Spec.NodeAffinity)
	}
	return r.errs
}

func admitStorageClass(class, old *storagev1.StorageClass) field.ErrorList {
	var r report
	r.requiredIf(class.Provisioner == "", field.NewPath("provisioner"))
	oneOf(&r, field.NewPath("reclaimPolicy"), *class.ReclaimPolicy, "Delete", "Retain")
	oneOf(&r, field.NewPath("volumeBindingMode"), *class.VolumeBindingMode, "Immediate", "WaitForFirstConsumer")
	if old == nil {
		return r.errs
	}
	fixed := func(name string, unchanged bool) {
		r.forbiddenIf(!unchanged, field.NewPath(name), "updates to "+name+" are forbidden.")
	}
	fixed("parameters", same(class.Parameters, old.Parameters))
	fixed("provisioner", class.Provisioner == old.Provisioner)
	fixed("reclaimPolicy", same(class.ReclaimPolicy, old.ReclaimPolicy))
	r.immutable(field.NewPath("volumeBindingMode"), class.VolumeBindingMode, old.VolumeBindingMode)
	return r.errs
}

func admitDriver(driver, old *storagev1.CSIDriver) field.ErrorList {
	var r report
	if old != nil {
		r.immutable(specPath.Child("attachedRequired"), driver.Spec.AttachRequired, old.Spec.AttachRequired) // The server's spelling.
		r.immutable(specPath.Child("volumeLifecycleModes"), driver.Spec.VolumeLifecycleModes, old.Spec.VolumeLifecycleModes)
	}
	return r.errs
}
