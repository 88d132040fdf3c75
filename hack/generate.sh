#!/bin/sh
# Writes the deep copies and CRDs from the types in api/.
set -eu
cd "$(dirname "$0")/.."

controller_gen=$(go -C tools tool -n controller-gen)
"$controller_gen" object crd paths=./api/... output:crd:dir=config/crd/bases

# RenderedChart is installed with its own controller.
mkdir -p config/render charts/releasepreview/definitions/render
mv config/crd/bases/releasepreview.dev_renderedcharts.yaml config/render/crd.yaml

# A chart cannot read outside its folder.
cp config/render/crd.yaml charts/releasepreview/definitions/render/
rm -f charts/releasepreview/definitions/*.yaml
cp config/crd/bases/*.yaml charts/releasepreview/definitions/

cd config/crd
{
	printf '%s\n' '# Written by `make generate`.' \
		'apiVersion: kustomize.config.k8s.io/v1beta1' 'kind: Kustomization' 'resources:'
	printf -- '- %s\n' bases/*.yaml
} >kustomization.yaml
