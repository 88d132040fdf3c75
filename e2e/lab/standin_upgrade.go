package lab

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"strconv"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

// ReleaseFile is where the scenarios keep their HelmRelease.
const ReleaseFile = "apps/release.yaml"

// Upgrade has Flux act on main as it is now, and returns main's revision.
//
// Without real Flux a stand-in for kustomize-controller and helm-controller does so. It renders
// nothing: it copies values and valuesFrom from ReleaseFile, and makes the next record from the last
// by replacing text, given as old and new in turn, in its manifest and in what valuesFrom gave.
func (f *Fleet) Upgrade(ctx context.Context, replacements ...string) (string, error) {
	commit, err := f.Repository.Git(ctx, "rev-parse", ProductionBranch)
	if err != nil {
		return "", err
	}
	revision := ProductionBranch + "@sha1:" + commit
	if f.lab.RealFlux() {
		return revision, f.Settle(ctx)
	}
	if err := f.Fetch(ctx, ProductionBranch); err != nil {
		return "", err
	}
	return revision, upgradeStandIn{f, strings.NewReplacer(replacements...)}.run(ctx, revision)
}

type upgradeStandIn struct {
	*Fleet
	replacer *strings.Replacer
}

func (s upgradeStandIn) run(ctx context.Context, revision string) error {
	release, applier := &helmv2.HelmRelease{}, &kustomizev1.Kustomization{}
	if err := s.lab.Client.Get(ctx, s.Release, release); err != nil {
		return err
	}
	if err := s.lab.Client.Get(ctx, client.ObjectKey{Namespace: s.Name, Name: release.Labels[kustomizev1.GroupVersion.Group+"/name"]}, applier); err != nil {
		return err
	}
	applier.Status.LastAttemptedRevision = revision
	if err := s.lab.Client.Status().Update(ctx, applier); err != nil {
		return err
	}
	if err := s.applyValues(ctx, release); err != nil {
		return err
	}
	applier.Status.LastAppliedRevision = revision
	if err := s.lab.Client.Status().Update(ctx, applier); err != nil {
		return err
	}
	previous := release.Status.History.Latest()
	config, err := s.writeRecord(ctx, release, previous.Version)
	if err != nil {
		return err
	}
	// Flux does not verify the record behind a snapshot that has no API version.
	next := previous.DeepCopy()
	next.APIVersion, next.Action, next.Version, next.LastDeployed, next.ConfigDigest = "", helmv2.ReleaseActionUpgrade, previous.Version+1, metav1.Now(), digestOf(config)
	previous.Status = "superseded"
	status := &release.Status
	status.History = helmv2.Snapshots{next, previous}
	status.ObservedGeneration, status.LastAttemptedGeneration, status.LastAttemptedConfigDigest = release.Generation, release.Generation, next.ConfigDigest
	for i := range status.Conditions {
		status.Conditions[i].ObservedGeneration = release.Generation
	}
	return s.lab.Client.Status().Update(ctx, release)
}

func (s upgradeStandIn) applyValues(ctx context.Context, release *helmv2.HelmRelease) error {
	text, err := s.Repository.Git(ctx, "show", ProductionBranch+":"+ReleaseFile)
	if err != nil {
		return err
	}
	var wanted helmv2.HelmRelease
	if err := yaml.Unmarshal([]byte(text), &wanted); err != nil {
		return err
	}
	release.Spec.Values, release.Spec.ValuesFrom = wanted.Spec.Values, wanted.Spec.ValuesFrom
	return s.lab.Client.Update(ctx, release, client.FieldOwner("kustomize-controller"))
}

// writeRecord applies and stores the version after the given one, and returns its values as YAML.
func (s upgradeStandIn) writeRecord(ctx context.Context, release *helmv2.HelmRelease, version int) ([]byte, error) {
	name := func(version int) string { return fmt.Sprintf("sh.helm.release.v1.%s.v%d", s.Release.Name, version) }
	last := &corev1.Secret{}
	if err := s.lab.Client.Get(ctx, client.ObjectKey{Namespace: s.Release.Namespace, Name: name(version)}, last); err != nil {
		return nil, err
	}
	record, err := decodeStoredRecord(last.Data["release"])
	if err != nil {
		return nil, err
	}
	var manifest string
	if err := json.Unmarshal(record["manifest"], &manifest); err != nil {
		return nil, err
	}
	if err := s.applyManifest(ctx, s.replacer.Replace(manifest)); err != nil {
		return nil, err
	}
	record["version"] = json.RawMessage(strconv.Itoa(version + 1))
	record["manifest"] = json.RawMessage(s.replacer.Replace(string(record["manifest"])))
	config := map[string]any{}
	if len(release.Spec.ValuesFrom) > 0 {
		err = json.Unmarshal([]byte(s.replacer.Replace(string(record["config"]))), &config)
	}
	if maps.Copy(config, release.GetValues()); err != nil {
		return nil, err
	}
	if record["config"], err = json.Marshal(config); err != nil {
		return nil, err
	}
	next := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": "Secret", "type": string(last.Type)}}
	labels := maps.Clone(last.Labels)
	labels["version"], last.Labels["status"] = strconv.Itoa(version+1), "superseded"
	next.SetNamespace(last.Namespace)
	next.SetName(name(version + 1))
	next.SetLabels(labels)
	encoded, err := json.Marshal(record)
	if err := cmp.Or(err, putRecord(next, encoded)); err != nil {
		return nil, err
	}
	if err := cmp.Or(s.lab.Client.Create(ctx, next), s.lab.Client.Update(ctx, last)); err != nil {
		return nil, err
	}
	return yaml.JSONToYAML(record["config"])
}

func decodeStoredRecord(data []byte) (record map[string]json.RawMessage, err error) {
	if data, err = base64.StdEncoding.AppendDecode(nil, data); err != nil {
		return nil, err
	}
	if data, err = gunzip(data); err != nil {
		return nil, err
	}
	err = json.Unmarshal(data, &record)
	return record, err
}

func (s upgradeStandIn) applyManifest(ctx context.Context, manifest string) error {
	objects, err := parseObjects(manifest)
	for _, object := range objects {
		object.SetNamespace(s.Release.Namespace)
		err = cmp.Or(err,
			unstructured.SetNestedField(object.Object, "Helm", "metadata", "labels", "app.kubernetes.io/managed-by"),
			unstructured.SetNestedField(object.Object, s.Release.Name, "metadata", "annotations", "meta.helm.sh/release-name"),
			unstructured.SetNestedField(object.Object, s.Release.Namespace, "metadata", "annotations", "meta.helm.sh/release-namespace"),
			s.lab.Client.Apply(ctx, client.ApplyConfigurationFromUnstructured(object), client.FieldOwner("helm-controller"), client.ForceOwnership))
	}
	return err
}
