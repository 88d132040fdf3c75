package randomfleet

const widgetVersion = "LAB_NAME.fleets.example.com/v1"

// An object is a plain manifest. Each <field> in its text takes one of that field's options, and is
// at first the first. A fault is a further option, which Flux will probably refuse, or apply only under force.
type object struct {
	name, apiVersion, kind, text string
	fields, faults               []choice
}

func podTemplate(name string) string {
	return `  selector: {matchLabels: {app: <selector>}}
  template:
    metadata: {labels: {app: <selector>}}
    spec:
      containers: [{name: main, image: "registry.example.com/` + name + `:<tag>", <container>}]
`
}

func workloadFields(more ...choice) []choice {
	return append([]choice{
		{"selector", []string{"main"}},
		{"tag", []string{"1.0", "1.1", "latest", "${VERSION}"}},
		{"container", []string{
			"", `env: [{name: A, value: "1"}]`, `env: [{name: B, value: "${OWNER}"}, {name: A, value: "2"}]`, `env: [{name: A, value: "${UNSET:=none}"}]`,
			"resources: {requests: {cpu: 0.5, memory: 1024Mi}}", "resources: {requests: {cpu: 500m}}", "ports: [{name: http, containerPort: 8080}]",
			"envFrom: [{configMapRef: {name: generated}}]", "readinessProbe: {httpGet: {port: 8080}}",
		}},
	}, more...)
}

func workloadFaults(more ...choice) []choice {
	return append([]choice{
		{"selector", []string{"other"}},
		{"tag", []string{"banned", "${UNSET}"}},
		{"container", []string{"resorces: {}", "resources: {limits: {memory: 4GB}}", "ports: [{containerPort: 70000}]"}},
	}, more...)
}

func objects() []object {
	return []object{
		{"api", "apps/v1", "Deployment", "spec:\n  <replicas>\n  <strategy>\n" + podTemplate("api"),
			workloadFields(
				choice{"replicas", []string{"replicas: 2", "replicas: 3", "", "replicas: ${REPLICAS}"}},
				choice{"strategy", []string{"", "strategy: {rollingUpdate: {maxSurge: 1}}", "minReadySeconds: 5"}}),
			workloadFaults(choice{"replicas", []string{"replicas: -2", "replicas: two"}}, choice{"strategy", []string{"strategy: {type: Recreate}"}})},
		{"agent", "apps/v1", "DaemonSet", "spec:\n" + podTemplate("agent"), workloadFields(), workloadFaults()},
		{"queue", "apps/v1", "StatefulSet", "spec:\n  serviceName: queue\n" + podTemplate("queue") +
			"  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: <storage>}}}}]\n",
			workloadFields(choice{"storage", []string{"1Gi", "1024Mi"}}), workloadFaults(choice{"storage", []string{"2Gi"}})},
		{"seed", "batch/v1", "Job", "spec:\n  <limit>\n  template: {spec: {restartPolicy: Never, containers: [{name: main, image: \"registry.example.com/seed:<tag>\"}]}}\n",
			[]choice{{"limit", []string{"", "backoffLimit: 2"}}, {"tag", []string{"1.0"}}}, []choice{{"tag", []string{"1.1", "1.2"}}}},
		{"nightly", "batch/v1", "CronJob", "spec:\n  schedule: \"<schedule>\"\n  <policy>\n  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: registry.example.com/nightly}]}}}}\n",
			[]choice{{"schedule", []string{"0 1 * * *", "@daily"}}, {"policy", []string{"", "concurrencyPolicy: Forbid", "suspend: true"}}},
			[]choice{{"schedule", []string{"at night"}}, {"policy", []string{"concurrencyPolicy: Never"}}}},
		{"front", "v1", "Service", "spec:\n  <type>\n  selector: {app: main}\n  ports: [<ports>]\n",
			[]choice{
				{"type", []string{"", "type: NodePort", "sessionAffinity: ClientIP"}},
				{"ports", []string{"{name: http, port: 80}", "{name: http, port: 8080}", "{name: http, port: 80, targetPort: http}, {name: dns, port: 53, protocol: UDP}"}},
			},
			[]choice{{"type", []string{"clusterIP: None"}}, {"ports", []string{"{port: 80}, {port: 81}"}}}},
		{"notes", "v1", "ConfigMap", "data: {<data>}\n",
			[]choice{{"data", []string{"a: one", "a: two, b: \"one\\ntwo\\n\"", "", "owner: \"${OWNER}\", app.ini: a=1", "a: one, address: \"https://${DOMAIN}/\""}}},
			[]choice{{"data", []string{"sites/main.conf: one", "a: 1"}}}},
		{"frozen", "v1", "ConfigMap", "immutable: true\ndata: {a: <a>}\n", []choice{{"a", []string{"one"}}}, []choice{{"a", []string{"two", "three"}}}},
		{"token", "v1", "Secret", "type: <type>\n<data>\n",
			[]choice{{"type", []string{"Opaque"}}, {"data", []string{"stringData: {a: first-heron}", "stringData: {a: second-heron, b: third-heron}", "data: {a: Zmlyc3QtaGVyb24=}"}}},
			[]choice{{"type", []string{"example.com/token", "kubernetes.io/tls"}}, {"data", []string{"data: {a: not base64}"}}}},
		{"files", "v1", "PersistentVolumeClaim", "spec: {accessModes: [<mode>], resources: {requests: {storage: 1Gi}}}\n",
			[]choice{{"mode", []string{"ReadWriteOnce"}}}, []choice{{"mode", []string{"ReadWriteMany"}}}},
		{"runner", "v1", "ServiceAccount", "<more>\n", []choice{{"more", []string{"", "automountServiceAccountToken: false", "imagePullSecrets: [{name: registry}]"}}}, nil},
		{"viewers", "rbac.authorization.k8s.io/v1", "RoleBinding", "roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: <role>}\nsubjects: [<subjects>]\n",
			[]choice{{"role", []string{"view"}}, {"subjects", []string{"{kind: Group, name: staff}", "{kind: Group, name: staff}, {kind: User, name: ci}"}}},
			[]choice{{"role", []string{"edit"}}}},
		{"site", "networking.k8s.io/v1", "Ingress", "spec: {rules: [{host: \"<host>\", http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: front, port: {name: http}}}}]}}]}\n",
			[]choice{{"host", []string{"shop.example.com", "shop.${DOMAIN}", "${OWNER}.example.com"}}}, []choice{{"host", []string{"Shop_Front"}}}},
		{"spare", widgetVersion, "Widget", "spec:\n  limit: <limit>\n  <more>\n",
			[]choice{{"limit", []string{"10", "50", "${REPLICAS}"}}, {"more", []string{"", "colour: red", "parts: [{name: a}, {name: b, size: 2}]", "parts: [{name: b}]\n  tags: [b]"}}},
			[]choice{{"limit", []string{"500", "many"}}, {"more", []string{"tier: gold", "color: red"}}}},
	}
}

// markers are what any object's metadata may hold besides its name.
func markers() []string {
	const flux = "annotations: {kustomize.toolkit.fluxcd.io/"
	return []string{
		"", "", "labels: {team: a}", "annotations: {note: \"${OWNER}\"}",
		flux + "prune: disabled}", flux + "reconcile: disabled}", flux + "force: enabled}",
		flux + "ssa: Merge}", flux + "ssa: IfNotPresent}", flux + "ssa: Ignore}", flux + "substitute: disabled}",
	}
}

// kustomizationFields are lines of a Kustomization's spec. An empty option leaves the field out.
func kustomizationFields() []choice {
	return []choice{
		{"prune", []string{"true", "true", "false"}},
		{"force", []string{"", "true"}},
		{"timeout", []string{"", "4m"}},
		{"suspend", []string{"", "", "", "true"}},
		{"deletionPolicy", []string{"", "Orphan", "Delete"}},
		{"commonMetadata", []string{"", "{labels: {env: prod}}", "{annotations: {note: common}}"}},
		{"images", []string{"", "[{name: registry.example.com/api, newName: mirror.example.com/api}]"}},
		{"patches", []string{
			"", "", `[{target: {kind: Deployment}, patch: '[{"op": "add", "path": "/spec/revisionHistoryLimit", "value": 3}]'}]`,
			"[{target: {kind: Service}, patch: '{apiVersion: v1, kind: Service, metadata: {name: any, labels: {patched: here}}}'}]",
			// Kustomize reads a patch that starts with a bracket as JSON, so this one fails the build.
			"[{target: {kind: Deployment}, patch: '[{op: add, path: /spec/revisionHistoryLimit, value: 3}]'}]",
		}},
		{"ignore", []string{"", "[{paths: [/spec/replicas], target: {kind: Deployment}}]"}},
	}
}

func variables() []choice {
	return []choice{{"OWNER", []string{"ann", "bob"}}, {"VERSION", []string{"v2", "v3"}}, {"REPLICAS", []string{"1", "4"}}}
}

func plainEdits() []edit {
	const flux = `{"metadata":{"annotations":{"kustomize.toolkit.fluxcd.io/`
	return []edit{
		{"apps/v1", "Deployment", "api", `{"spec":{"replicas":7}}`},
		{"apps/v1", "Deployment", "api", `{"spec":{"template":{"spec":{"containers":[{"name":"main","image":"registry.example.com/api:hotfix"}]}}}}`},
		{"apps/v1", "Deployment", "api", `{"spec":{"template":{"spec":{"containers":[{"name":"main","env":[{"name":"DEBUG","value":"1"}]}]}}}}`},
		{"apps/v1", "Deployment", "api", flux + `reconcile":"disabled"}}}`},
		{"apps/v1", "Deployment", "api", ""},
		{"v1", "Service", "front", `{"metadata":{"labels":{"team":"night-shift"}}}`},
		{"v1", "ConfigMap", "notes", `{"data":{"a":"manual","added":"yes"}}`},
		{"v1", "ConfigMap", "notes", flux + `prune":"disabled"}}}`},
		{"v1", "ConfigMap", "notes", ""},
		{"v1", "Secret", "token", `{"stringData":{"a":"changed-heron"}}`},
		{"batch/v1", "CronJob", "nightly", `{"spec":{"suspend":true}}`},
		{widgetVersion, "Widget", "spare", `{"spec":{"limit":30,"colour":"blue"}}`},
	}
}

// widgets defines the custom resource of the chart and of the plain objects.
const widgets = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.LAB_NAME.fleets.example.com}
spec:
  group: LAB_NAME.fleets.example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              limit: {type: integer, maximum: <maximum>}
              colour: {type: string, default: grey}
              tags: {type: array, items: {type: string}}
              extra: {type: object, x-kubernetes-preserve-unknown-fields: true}
              <tier>
              parts:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
                items:
                  type: object
                  required: [name]
                  properties: {name: {type: string}, size: {type: integer, default: 1}}
`

const tierField = "tier: {type: string}"

func widgetFields() []choice {
	return []choice{{"maximum", []string{"100", "1000", "60"}}, {"tier", []string{"", tierField}}}
}

// surroundings are in the cluster, and not in Git.
const surroundings = `{apiVersion: v1, kind: Secret, metadata: {name: variables, namespace: LAB_NAME}, stringData: {DOMAIN: heron.example.com}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: LAB_NAME}
spec:
  matchConstraints:
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: LAB_NAME}}
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments, daemonsets, statefulsets]}]
  validations: [{expression: "object.spec.template.spec.containers.all(c, !c.image.endsWith(':banned'))"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: LAB_NAME}
spec: {policyName: LAB_NAME, validationActions: [Deny]}
`
