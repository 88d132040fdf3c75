package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/yaml"
)

// What the checkout says where a release has its own image and version.
const (
	devImage        = "localhost/" + controller
	devTag          = "dev"
	devChartVersion = "0.0.0"
)

const chartName = "releasepreview"

// manifests returns the files that install the controllers.
func (r release) manifests() (map[string][]byte, error) {
	full, fullErr := r.installManifest("default")
	readOnly, readOnlyErr := r.installManifest("read-only")
	render, renderErr := r.installManifest("render")
	ui, uiErr := r.installManifest("ui")
	chart, chartErr := r.chart()
	return map[string][]byte{
		"install.yaml": full, "install-read-only.yaml": readOnly, "install-render.yaml": render, "install-ui.yaml": ui,
		chartName + "-" + r.chartVersion() + ".tgz": chart,
	}, errors.Join(fullErr, readOnlyErr, renderErr, uiErr, chartErr)
}

func (r release) chartVersion() string { return strings.TrimPrefix(r.version, "v") }

func (r release) installManifest(config string) ([]byte, error) {
	options := krusty.MakeDefaultOptions()
	// Definitions and accounts come before what uses them.
	options.Reorder = krusty.ReorderOptionLegacy
	objects, err := krusty.MakeKustomizer(options).Run(filesys.MakeFsOnDisk(), filepath.Join(r.root, "config", config))
	if err != nil {
		return nil, fmt.Errorf("config/%s: %w", config, err)
	}
	text, err := objects.AsYaml()
	if err != nil {
		return nil, err
	}
	return replaceOnce("config/"+config, text, "image: "+devImage+":"+devTag, "image: "+r.image+":"+r.version)
}

func (r release) chart() ([]byte, error) {
	entries, err := readEntries(filepath.Join(r.root, "charts", chartName))
	if err != nil {
		return nil, err
	}
	edits := map[string][][2]string{
		"Chart.yaml":  {{"version: " + devChartVersion, "version: " + r.chartVersion()}, {"appVersion: " + devTag, "appVersion: " + r.version}},
		"values.yaml": {{"repository: " + devImage, "repository: " + r.image}},
	}
	for i := range entries {
		file := &entries[i]
		for _, edit := range edits[file.name] {
			if file.data, err = replaceOnce(file.name, file.data, edit[0], edit[1]); err != nil {
				return nil, err
			}
		}
		file.name = chartName + "/" + file.name
	}
	return packTarGzip(entries)
}

func replaceOnce(origin string, text []byte, old, replacement string) ([]byte, error) {
	if count := bytes.Count(text, []byte(old)); count != 1 {
		return nil, fmt.Errorf("%s has %q %d times, not once", origin, old, count)
	}
	return bytes.Replace(text, []byte(old), []byte(replacement), 1), nil
}

type krewPlugin struct {
	APIVersion string            `json:"apiVersion"`
	Kind       string            `json:"kind"`
	Metadata   map[string]string `json:"metadata"`
	Spec       krewSpec          `json:"spec"`
}

type krewSpec struct {
	Version          string         `json:"version"`
	Homepage         string         `json:"homepage"`
	ShortDescription string         `json:"shortDescription"`
	Description      string         `json:"description"`
	Platforms        []krewPlatform `json:"platforms"`
}

type krewPlatform struct {
	Selector struct {
		MatchLabels map[string]string `json:"matchLabels"`
	} `json:"selector"`
	URI    string `json:"uri"`
	SHA256 string `json:"sha256"`
	Bin    string `json:"bin"`
}

func (r release) krewManifest(archives map[string][]byte) ([]byte, error) {
	spec := krewSpec{
		Version: r.version, Homepage: homepage,
		ShortDescription: "Preview what Flux will do when a branch merges",
		Description: "Shows the values, images and objects that a branch or a local checkout\n" +
			"would change in the HelmReleases of a cluster, and gates CI on the verdict.\n",
	}
	folder := strings.TrimSuffix(cmp.Or(r.downloadURL, homepage+"/releases/download/"+r.version), "/")
	for _, target := range r.platforms {
		archive := r.archiveName(plugin, target)
		download := krewPlatform{
			URI: folder + "/" + archive, SHA256: fmt.Sprintf("%x", sha256.Sum256(archives[archive])), Bin: executableName(plugin, target),
		}
		download.Selector.MatchLabels = map[string]string{"os": target.os, "arch": target.arch}
		spec.Platforms = append(spec.Platforms, download)
	}
	return yaml.Marshal(krewPlugin{"krew.googlecontainertools.github.com/v1alpha2", "Plugin", map[string]string{"name": "preview"}, spec})
}
