package randomfleet

// A template is a file of the chart. One of its variants takes the place of VARIANT.
type template struct {
	name, text string
	variants   []string
}

const labels = `
  labels: {{ merge (dict "helm.sh/chart" (print .Chart.Name "-" .Chart.Version | replace "+" "_")) (.Values.labels | default dict) | toJson }}`

func templates() []template {
	return []template{
		{"deployment", `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web` + labels + `
spec:
  {{- with .Values.replicas }}
  replicas: {{ . }}
  {{- end }}
  strategy: {{ toJson .Values.strategy }}
  selector: {matchLabels: {app: {{ .Values.selector | default "web" }} }}
  template:
    metadata:
      labels: {app: {{ .Values.selector | default "web" }} }
      annotations: {checksum: {{ toJson .Values.config | sha256sum | quote }} }
    spec:
      containers:
      - name: web
        image: registry.example.com/web:{{ .Values.tag | default "1.0" }}
        resources: {{ toJson .Values.resources }}
        {{- with .Values.env }}
        env: {{ toJson . }}
        {{- end }}
        {{- with .Values.probe }}
        readinessProbe: {{ toJson . }}
        {{- end }}
VARIANT
`, []string{
			"",
			"        args: [--verbose, --port=8080]",
			"        ports: [{name: http, containerPort: 8080}, {name: admin, containerPort: 9090}]",
			"        ports: [{name: http, containerPort: 8081}]\n      nodeSelector: {pool: web}",
			"      - {name: proxy, image: registry.example.com/proxy}",
			"        volumeMounts: [{name: files, mountPath: /etc/web}]\n      volumes: [{name: files, configMap: {name: settings}}]",
			"        volumeMounts: [{name: files, mountPath: /srv}]\n      volumes: [{name: files, emptyDir: {}}]",
			"      serviceAccountName: web\n      tolerations: [{key: spot, operator: Exists}]",
		}},
		{"service", `apiVersion: v1
kind: Service
metadata:
  name: web` + labels + `
spec:
  type: {{ .Values.serviceType | default "ClusterIP" }}
  selector: {app: web}
  ports:
  - {name: http, port: {{ .Values.port | default 80 }} }
VARIANT
`, []string{"", "  - {name: metrics, port: 9100, targetPort: admin}", "  - {name: dns, port: 53, protocol: UDP}", "  sessionAffinity: ClientIP"}},
		{"statefulset", `{{- if .Values.database }}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db` + labels + `
spec:
  serviceName: db
  replicas: {{ .Values.replicas | default 1 }}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: db, image: "registry.example.com/db:{{ .Values.tag | default "latest" }}"}]}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: {{ .Values.storage | default "1Gi" }} }}}
VARIANT
{{- end }}
`, []string{"", "  updateStrategy: {type: OnDelete}", "  minReadySeconds: 5"}},
		{"settings", `apiVersion: v1
kind: ConfigMap
metadata:
  name: settings` + labels + `
VARIANT
data: {{ toJson .Values.config }}
`, []string{"", "  annotations: {owner: {{ quote .Values.name }} }", "  annotations: {helm.sh/resource-policy: keep}", "  annotations: {revision: {{ quote .Release.IsUpgrade }} }"}},
		{"secret", `apiVersion: v1
kind: Secret
metadata:
  name: login
VARIANT
`, []string{
			`data: {password: {{ .Values.password | default "none" | b64enc }} }`,
			`stringData: {password: {{ .Values.password | default "none" | quote }}, user: admin}`,
			`stringData: {password: {{ .Values.password | default "none" | quote }} }`,
		}},
		{"widget", `apiVersion: LAB_NAME.fleets.example.com/v1
kind: Widget
metadata:
  name: main` + labels + `
spec:
  limit: {{ .Values.limit | default 10 }}
VARIANT
`, []string{"", "  colour: red\n  tags: [a, b]", "  parts: [{name: a}, {name: b, size: 2}]", "  parts: [{name: b}]\n  tags: [b]", "  extra: {{ .Values.config | default dict | toJson }}"}},
		{"hook", `apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations: {VARIANT}
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: migrate, image: "registry.example.com/migrate:{{ .Values.tag | default "1.0" }}"}]
`, []string{
			"helm.sh/hook: pre-upgrade",
			`helm.sh/hook: "post-install,post-upgrade", helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"`,
			"helm.sh/hook: pre-rollback",
		}},
		{"extra", "VARIANT\n", []string{
			"{apiVersion: v1, kind: ServiceAccount, metadata: {name: web}}",
			"{apiVersion: v1, kind: ServiceAccount, metadata: {name: web}, automountServiceAccountToken: false}",
			"{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}}",
			"{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web}, spec: {maxUnavailable: 25%, selector: {matchLabels: {app: web}}}}",
			"{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}",
			"{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: web}, spec: {podSelector: {}, ingress: [{ports: [{port: 80}]}]}}",
			`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: web}, rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}`,
		}},
	}
}

// A choice is a name and the JSON or YAML texts that it may have.
type choice struct {
	name    string
	options []string
}

func valueChoices() []choice {
	return []choice{
		{"replicas", []string{"1", "2", "3", "null"}},
		{"tag", []string{`"1.1"`, `"1.2"`, `"latest"`}},
		{"labels", []string{`{"team":"a"}`, `{"team":"b","tier":"web"}`, `{"example.com/owner":"x"}`}},
		{"config", []string{`{"mode":"fast"}`, `{"mode":"safe","motd":"one\ntwo\n"}`, `{"app.ini":"a=1"}`, `{}`}},
		{"resources", []string{`{"requests":{"cpu":"500m"}}`, `{"requests":{"cpu":0.5,"memory":"1024Mi"}}`, `{"limits":{"memory":"2Gi"}}`, `{}`}},
		{"env", []string{
			`[{"name":"A","value":"1"}]`, `[{"name":"A","value":"2"},{"name":"B","value":""}]`, `[{"name":"B","value":"1"},{"name":"A","value":"1"}]`,
			`[{"name":"A","valueFrom":{"fieldRef":{"fieldPath":"metadata.name"}}}]`, `[]`,
		}},
		{"probe", []string{`{"httpGet":{"port":8080}}`, `{"tcpSocket":{"port":8080},"periodSeconds":5}`, "null"}},
		{"strategy", []string{`{"type":"Recreate"}`, `{"rollingUpdate":{"maxSurge":1}}`}},
		{"serviceType", []string{`"NodePort"`, `"ClusterIP"`}},
		{"port", []string{"80", "8080"}},
		{"database", []string{"true", "true", "false"}},
		{"password", []string{`"first-otter"`, `"second-otter"`}},
		{"limit", []string{"10", "20", "50"}},
	}
}

// faults are values that Flux will probably fail to deploy.
func faults() []choice {
	return []choice{
		{"selector", []string{`"other"`}},
		{"tag", []string{`"banned"`}},
		{"storage", []string{`"2Gi"`}},
		{"limit", []string{"500", `"many"`}},
		{"port", []string{"70000"}},
		{"labels", []string{`"text"`, `{"team":"not valid"}`}},
		{"resources", []string{`{"requets":{"cpu":1}}`}},
	}
}

// releaseChoices are fields of the HelmRelease's spec. An empty option leaves the field out.
func releaseChoices() []choice {
	return []choice{
		{"commonMetadata", []string{"", "{labels: {env: prod}}", "{annotations: {note: common}}"}},
		{"postRenderers", []string{
			"",
			"[{kustomize: {images: [{name: registry.example.com/web, newName: mirror.example.com/web}]}}]",
			`[{kustomize: {patches: [{target: {kind: Deployment}, patch: '- {op: add, path: /spec/minReadySeconds, value: 3}'}]}}]`,
		}},
		{"driftDetection", []string{"", "{mode: warn}", "{mode: enabled}", "{mode: enabled, ignore: [{paths: [/spec/replicas]}]}"}},
		{"timeout", []string{"4m", "6m"}},
	}
}

// An edit is a lab.Edit in short.
type edit struct{ apiVersion, kind, name, patch string }

func releaseEdits() []edit {
	return []edit{
		{"apps/v1", "Deployment", "web", `{"spec":{"replicas":7}}`},
		{"apps/v1", "Deployment", "web", `{"spec":{"template":{"spec":{"containers":[{"name":"web","image":"registry.example.com/web:hotfix"}]}}}}`},
		{"apps/v1", "Deployment", "web", `{"spec":{"template":{"spec":{"containers":[{"name":"web","env":[{"name":"DEBUG","value":"1"}]}]}}}}`},
		{"apps/v1", "Deployment", "web", `{"spec":{"template":{"metadata":{"annotations":{"kubectl.kubernetes.io/restartedAt":"then"}}}}}`},
		{"apps/v1", "StatefulSet", "db", `{"spec":{"replicas":5}}`},
		{"v1", "Service", "web", `{"spec":{"selector":{"app":"blue"}}}`},
		{"v1", "Service", "web", `{"metadata":{"labels":{"team":"night-shift"}}}`},
		{"v1", "ConfigMap", "settings", `{"data":{"mode":"manual","added":"yes"}}`},
		{"v1", "ConfigMap", "settings", ""},
		{"v1", "Secret", "login", `{"stringData":{"password":"changed-otter"}}`},
		{widgetVersion, "Widget", "main", `{"spec":{"limit":30}}`},
		{widgetVersion, "Widget", "main", `{"spec":{"colour":"blue","parts":[{"name":"z"}]}}`},
		{widgetVersion, "Widget", "main", ""},
	}
}
