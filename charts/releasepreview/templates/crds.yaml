{{- /* These are templates because Helm never upgrades what is in crds/. */}}
{{- if .Values.crds.install }}
{{- $folders := dict "preview-controller" "definitions" }}
{{- if .Values.render.enabled }}
{{- $_ := set $folders "render-controller" "definitions/render" }}
{{- end }}
{{- range $controller, $folder := $folders }}
{{- range $path, $_ := $.Files.Glob (print $folder "/*.yaml") }}
{{- $crd := $.Files.Get $path | fromYaml }}
{{- $_ := merge $crd.metadata (dict "labels" (dict "app.kubernetes.io/name" $controller)) }}
{{- if $.Values.crds.keep }}
{{- $_ := merge $crd.metadata (dict "annotations" (dict "helm.sh/resource-policy" "keep")) }}
{{- end }}
---
{{ toYaml $crd }}
{{- end }}
{{- end }}
{{- end }}
