# Each object is written as it is, and with each of its edits, which are JSON merge patches.
# "accepted", "refused" and "immutable" say what the API server makes of them in a server-side apply.
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, labels: {app: web}, annotations: {team: shop}}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, tier: front}, annotations: {checksum: abc}}
        spec:
          serviceAccountName: web
          nodeSelector: {}
          tolerations: [{key: spot, operator: Exists}]
          imagePullSecrets: [{name: registry}]
          securityContext: {runAsUser: 1000}
          topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}]
          initContainers: [{name: init, image: busybox, command: [sh, -c, "true"]}]
          containers:
          - name: app
            image: registry.example.com:5000/web:1.0
            args: [--port, "80"]
            ports: [{name: http, containerPort: 80}, {name: dns, containerPort: 53, protocol: UDP}]
            env:
            - {name: MODE, value: prod}
            - {name: EMPTY, value: ""}
            - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
            - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
            envFrom: [{configMapRef: {name: web}}]
            resources: {limits: {cpu: 1, memory: 1024Mi}, requests: {cpu: 0.5, memory: 0.5Gi}}
            livenessProbe: {httpGet: {port: http}, initialDelaySeconds: 0}
            readinessProbe: {grpc: {port: 9000}}
            lifecycle: {preStop: {httpGet: {port: 80}}}
            volumeMounts: [{name: config, mountPath: /etc/web, readOnly: false}]
          volumes:
          - {name: config, configMap: {name: web}}
          - {name: keys, secret: {secretName: web}}
          - {name: scratch}
          - {name: host, hostPath: {path: /var/log}}
          - {name: token, projected: {sources: [{serviceAccountToken: {path: token}}, {downwardAPI: {items: [{path: name, fieldRef: {fieldPath: metadata.name}}]}}]}}
          - {name: cache, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}
  others: {metadata: {annotations: {owner: ops}}, spec: {replicas: 5, template: {metadata: {annotations: {restartedAt: now}}}}}
  accepted:
  - {spec: {replicas: null}}
  - {spec: {minReadySeconds: 5, strategy: {rollingUpdate: {maxSurge: 1}}}}
  - {spec: {template: {spec: {serviceAccountName: null}}}}
  - {spec: {template: {spec: {volumes: null, containers: [{name: app, image: "web:latest"}, {name: proxy, image: "proxy@sha256:0000000000000000000000000000000000000000000000000000000000000000"}]}}}}
  - {metadata: {labels: null, annotations: {team: null}}, status: {replicas: 9}}
  refused:
  - {spec: {strategy: {type: Recreate, rollingUpdate: {maxSurge: 1}}}}
  - {spec: {replicas: two}}
  - {spec: {replicas: -1}}
  - {spec: {replica: 2}}
  - {metadata: {labels: {version: 1.0+build}}}
  - {spec: {template: {metadata: {labels: {app: other}}}}}
  - {spec: {template: {spec: {containers: [{name: app, image: web, env: [{name: PORT, value: 80}]}]}}}}
  - {spec: {template: {spec: {containers: [{name: app, image: web, resources: {limits: {cpu: lots}}}]}}}}
  - {spec: {template: {spec: {containers: [{name: app, image: web, resources: {limits: {cpu: 1}, requests: {cpu: 2}}}]}}}}
  - {spec: {template: {spec: {volumes: null}}}}
  - {spec: {strategy: {rollingUpdate: {maxSurge: "1"}}}}
  - {spec: {template: {spec: {tolerations: [{key: spot, operator: Exists, value: "true"}]}}}}
  - {spec: {template: {spec: {containers: [{name: app, image: web, env: [{name: KEY, valueFrom: {secretKeyRef: {name: "", key: a}}}]}]}}}}
  immutable:
  - {spec: {selector: {matchLabels: {tier: front}}}}
- object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      serviceName: db
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, image: "db:16", volumeMounts: [{name: data, mountPath: /data}]}]}
      volumeClaimTemplates:
      - {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}
  accepted:
  - {spec: {replicas: 3, revisionHistoryLimit: 2, updateStrategy: {type: RollingUpdate}}}
  - {spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}}
  immutable:
  - {spec: {serviceName: other}}
  - {spec: {podManagementPolicy: Parallel}}
  - {spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}]}}
- object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {hostNetwork: true, containers: [{name: agent, image: "agent:1", ports: [{containerPort: 9100}]}]}
  accepted:
  - {spec: {template: {spec: {priorityClassName: high}}}}
  - {spec: {updateStrategy: {type: OnDelete}}}
  immutable:
  - {spec: {selector: {matchLabels: {app: new}}, template: {metadata: {labels: {app: new}}}}}
- object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, labels: {app: migrate}}
    spec:
      template:
        metadata: {labels: {app: migrate}}
        spec: {restartPolicy: Never, containers: [{name: run, image: "migrate:1"}]}
  accepted:
  - {spec: {backoffLimit: 1, ttlSecondsAfterFinished: 60}}
  immutable:
  - {spec: {completions: 2}}
  - {spec: {template: {spec: {containers: [{name: run, image: "migrate:2"}]}}}}
- object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: backup}
    spec:
      schedule: 0 3 * * *
      jobTemplate: {spec: {template: {spec: {restartPolicy: OnFailure, containers: [{name: run, image: backup}]}}}}
  accepted:
  - {spec: {schedule: "@daily", suspend: true}}
  refused:
  - {spec: {schedule: nightly}}
- object:
    apiVersion: v1
    kind: Pod
    metadata: {name: probe}
    spec:
      automountServiceAccountToken: false
      serviceAccountName: default
      tolerations: [{key: spot, operator: Exists}]
      containers: [{name: run, image: "probe:1", resources: {limits: {cpu: 100m}}}]
  accepted:
  - {spec: {containers: [{name: run, image: "probe:2", resources: {limits: {cpu: 100m}}}]}}
  immutable:
  - {spec: {restartPolicy: Never}}
- object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {selector: {app: web}, ports: [{name: http, port: 80}, {name: admin, port: 81, targetPort: admin}]}
  others: {metadata: {finalizers: [example.com/hold]}, spec: {sessionAffinity: ClientIP}}
  accepted:
  - {spec: {ports: [{name: http, port: 8080}]}}
  - {spec: {type: NodePort}}
  - {spec: {type: ExternalName, externalName: web.example.com}}
  - {spec: {clusterIP: "", externalIPs: [192.0.2.1]}}
  refused:
  - {spec: {ports: null}}
  - {spec: {ports: [{port: 80}, {port: 70000}]}}
  immutable:
  - {spec: {clusterIP: None}}
- object:
    apiVersion: v1
    kind: Service
    metadata: {name: edge}
    spec: {type: LoadBalancer, externalTrafficPolicy: Local, selector: {app: web}, ports: [{name: https, port: 443}]}
  accepted:
  - {spec: {ports: [{name: https, port: 8443}]}}
  - {spec: {type: ClusterIP, externalTrafficPolicy: null}}
  - {spec: {type: NodePort}}
  - {spec: {externalTrafficPolicy: Cluster}}
  - {spec: {allocateLoadBalancerNodePorts: false}}
  refused:
  - {spec: {type: ClusterIP, loadBalancerSourceRanges: [192.0.2.0/24]}}
  immutable:
  - {spec: {loadBalancerClass: example.com/lb}}
- object: {apiVersion: v1, kind: Service, metadata: {name: db}, spec: {clusterIP: None, selector: {app: db}, ports: [{port: 5432}]}}
  accepted:
  - {spec: {publishNotReadyAddresses: true}}
  - {spec: {clusterIP: null}}
  refused:
  - {spec: {clusterIP: none}}
- object: {apiVersion: v1, kind: ConfigMap, metadata: {name: web}, data: {a: "1", b: "two\nlines"}, binaryData: {c: AAE=}}
  others: {data: {a: edited, extra: kept}}
  accepted:
  - {data: {a: null, d: ""}}
  - {data: null, immutable: true}
  refused:
  - {data: {a: 1}}
  - {data: {bad key: x}}
- object: {apiVersion: v1, kind: ConfigMap, metadata: {name: frozen}, immutable: true, data: {a: "1"}}
  accepted:
  - {metadata: {labels: {a: b}}}
  immutable:
  - {data: {a: "2"}}
  - {immutable: false}
- object: {apiVersion: v1, kind: Secret, metadata: {name: web}, data: {token: YQ==}, stringData: {user: admin, pass: one}}
  others: {data: {extra: Yg==}}
  accepted:
  - {stringData: {pass: two, token: wins}}
  - {stringData: {user: null}, data: {token: ""}}
  refused:
  - {data: {pin: 4821}}
  - {data: {pin: not base64}}
  immutable:
  - {type: example.com/other}
- object: {apiVersion: v1, kind: Secret, metadata: {name: registry}, type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: '{"auths":{}}'}}
  refused:
  - {stringData: {.dockerconfigjson: masked}}
- object: {apiVersion: v1, kind: Secret, metadata: {name: tls}, type: kubernetes.io/tls, immutable: true, data: {tls.crt: YQ==, tls.key: Yg==}}
  immutable:
  - {data: {tls.crt: Yw==}}
  - {data: {tls.key: null}}
- object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}
  accepted:
  - {spec: {storageClassName: fast}}
  immutable:
  - {spec: {accessModes: [ReadWriteMany]}}
  - {spec: {resources: {requests: {storage: 3Gi}}}}
- object: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: bound}, spec: {storageClassName: fast, volumeName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}
  status: {phase: Bound, capacity: {storage: 2Gi}}
  accepted:
  - {spec: {resources: {requests: {storage: 3Gi}}}}
  immutable:
  - {spec: {resources: {requests: {storage: 1Gi}}}}
  - {spec: {storageClassName: slow}}
- object: {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {accessModes: [ReadWriteOnce], capacity: {storage: 2Gi}, hostPath: {path: /data}}}
  immutable:
  - {spec: {hostPath: {path: /other}}}
- object: {apiVersion: v1, kind: ServiceAccount, metadata: {name: web}, imagePullSecrets: [{name: registry}]}
  accepted:
  - {automountServiceAccountToken: false, imagePullSecrets: []}
- object: {apiVersion: v1, kind: Namespace, metadata: {name: billing, labels: {team: billing}}}
  accepted:
  - {metadata: {labels: null}}
- object: {apiVersion: v1, kind: LimitRange, metadata: {name: limits}, spec: {limits: [{type: PersistentVolumeClaim, max: {storage: 1Ti}}]}}
  accepted:
  - {spec: {limits: [{type: Container, max: {cpu: 2}, min: {memory: 1Mi}}]}}
- object: {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {replicationcontrollers: 1000}}}
  accepted:
  - {spec: {hard: {requests.memory: 2048Mi}}}
- object: {apiVersion: v1, kind: Endpoints, metadata: {name: outside}, subsets: [{addresses: [{ip: 192.0.2.1}], ports: [{port: 80}]}]}
- object: {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: outside}, addressType: IPv4, endpoints: [{addresses: [192.0.2.1]}], ports: [{port: 80}]}
  immutable:
  - {addressType: FQDN, endpoints: [{addresses: [db.example.com]}]}
- object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}
  accepted:
  - {spec: {behavior: {scaleDown: {stabilizationWindowSeconds: 60}}}}
  - {spec: {metrics: [{type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 1024Mi}}}]}}
  refused:
  - {spec: {minReplicas: 9}}
- object: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: old}, spec: {maxReplicas: 5, targetCPUUtilizationPercentage: 60, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}
  accepted:
  - {spec: {targetCPUUtilizationPercentage: 70}}
  - {spec: {targetCPUUtilizationPercentage: null}}
- object: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}}
  accepted:
  - {spec: {minAvailable: null, maxUnavailable: 50%}}
  - {spec: {selector: {matchLabels: {app: null, tier: front}}}}
  refused:
  - {spec: {maxUnavailable: 1}}
- object: {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: web}, spec: {podSelector: {}, ingress: [{ports: [{port: 80}], from: [{podSelector: {}}]}]}}
  accepted:
  - {spec: {egress: [{}]}}
- object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web}
    spec:
      tls: [{hosts: [web.example.com], secretName: tls}]
      rules: [{host: web.example.com, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}}]
  accepted:
  - {spec: {ingressClassName: edge, tls: null}}
  refused:
  - {spec: {rules: [{host: Web_1, http: {paths: [{path: /, backend: {service: {name: web, port: {number: 80}}}}]}}]}}
- object: {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: edge}, spec: {controller: example.com/edge, parameters: {kind: Widget, name: edge}}}
  immutable:
  - {spec: {controller: example.com/other}}
- object: {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: "web:read"}, rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}
  accepted:
  - {rules: []}
  refused:
  - {rules: [{resources: [pods], verbs: [get]}]}
- object: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: web, namespace: ignored}, rules: [{nonResourceURLs: [/metrics], verbs: [get]}]}
- object: {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: web}, roleRef: {kind: Role, name: web}, subjects: [{kind: ServiceAccount, name: web}, {kind: Group, name: ops}]}
  accepted:
  - {subjects: [{kind: User, name: dev}]}
  immutable:
  - {roleRef: {name: other}}
- object: {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: web}, roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: web}, subjects: [{kind: ServiceAccount, name: web, namespace: shop}]}
  refused:
  - {subjects: [{kind: ServiceAccount, name: web}]}
  immutable:
  - {roleRef: {name: other}}
- object: {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, provisioner: example.com/disk, allowVolumeExpansion: true, parameters: {type: ssd}}
  accepted:
  - {mountOptions: [noatime]}
  immutable:
  - {parameters: {type: hdd}}
  - {reclaimPolicy: Retain}
  - {volumeBindingMode: WaitForFirstConsumer}
- object: {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: disk.example.com}, spec: {podInfoOnMount: true}}
  immutable:
  - {spec: {attachRequired: false}}
- object: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
  immutable:
  - {value: 2000}
- object: {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: sandbox}, handler: sandbox}
  immutable:
  - {handler: other}
# The webhooks and the policy match nothing and the APIService names no service, so nothing is called.
- object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingWebhookConfiguration
    metadata: {name: inject}
    webhooks:
    - name: inject.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      clientConfig: {service: {name: inject, namespace: shop}}
      rules: [{apiGroups: [unused.example.com], apiVersions: [v1], operations: [CREATE], resources: [things]}]
- object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: check}
    webhooks:
    - name: check.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      clientConfig: {service: {name: check, namespace: shop}}
      rules: [{apiGroups: [unused.example.com], apiVersions: [v1], operations: [CREATE], resources: [things]}]
- object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: check}
    spec:
      matchConstraints: {resourceRules: [{apiGroups: [unused.example.com], apiVersions: [v1], operations: [CREATE], resources: [things]}]}
      validations: [{expression: "true"}]
- object: {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.unused.example.com}, spec: {group: unused.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 100}}
  accepted:
  - {spec: {versionPriority: 10}}
- object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: gears.parts.example.com}
    spec:
      group: parts.example.com
      scope: Cluster
      names: {kind: Gear, plural: gears}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {teeth: {type: integer, default: 12}}}}}]
  accepted:
  - {spec: {versions: [{name: v1, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}}, {name: v2, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}
  refused:
  - {spec: {versions: [{name: v2, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}
  - {spec: {versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {teeth: {}}}}}]}}
  immutable:
  - {spec: {scope: Namespaced}}
- object:
    apiVersion: example.com/v1
    kind: Widget
    metadata: {name: first, labels: {app: web}, finalizers: [example.com/a]}
    spec:
      size: 2
      limit: 10
      ratio: 1.5
      zone: north
      note: hello
      share: 50%
      tags: [a, b]
      limits: {cpu: "1"}
      values: {db: {host: a, port: 1}, list: [1, {x: z}]}
      template: {apiVersion: v1, kind: ConfigMap, metadata: {labels: {a: b}}, data: {k: v}}
      steps: [{run: build}]
      ports: [{port: 80, name: http}]
  status: {observed: 1}
  others: {metadata: {finalizers: [example.com/a, example.com/b]}, spec: {limit: 30, tags: [a, b, c], values: {extra: true}}}
  accepted:
  - {spec: {mode: fast, limit: null, tags: [b], ports: [{port: 53, protocol: UDP}]}}
  - {spec: {values: {db: {port: null}}, steps: [{run: test}]}, status: {observed: 7}}
  - {metadata: {finalizers: null}}
  - {spec: {template: {metadata: {labels: null}}}}
  refused:
  - {spec: {size: 0}}
  - {spec: {size: null}}
  - {spec: {size: 11}}
  - {spec: {size: big}}
  - {spec: {mode: slow}}
  - {spec: {colour: red}}
  immutable:
  - {spec: {zone: south}}
