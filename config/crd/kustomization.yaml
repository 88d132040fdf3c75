# Written by `make generate`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- bases/releasepreview.dev_branchpreviews.yaml
- bases/releasepreview.dev_branchtrackers.yaml
- bases/releasepreview.dev_releasepreviews.yaml
