#!/bin/sh
# Writes the deep copies and CRDs from the types in api/.
set -eu
cd "$(dirname "$0")/.."

controller_gen=$(go -C tools tool -n controller-gen)
"$controller_gen" object crd paths=./api/... output:crd:dir=config/crd/bases

# A chart cannot read outside its folder.
rm -f charts/releasepreview/definitions/*.yaml
cp config/crd/bases/*.yaml charts/releasepreview/definitions/

cd config/crd
{
	printf '%s\n' '# Written by `make generate`.' \
		'apiVersion: kustomize.config.k8s.io/v1beta1' 'kind: Kustomization' 'resources:'
	printf -- '- %s\n' bases/*.yaml
} >kustomization.yaml
