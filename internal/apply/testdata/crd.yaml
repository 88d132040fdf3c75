apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            required: [size]
            x-kubernetes-validations:
            - {rule: "!has(self.limit) || self.size <= self.limit", message: size is over the limit}
            properties:
              size: {type: integer, minimum: 1}
              limit: {type: integer}
              ratio: {type: number}
              mode: {type: string, enum: [fast, safe], default: safe}
              zone: {type: string, x-kubernetes-validations: [{rule: self == oldSelf}]}
              note: {type: string, nullable: true}
              share: {x-kubernetes-int-or-string: true}
              tags: {type: array, items: {type: string}, x-kubernetes-list-type: set}
              limits: {type: object, additionalProperties: {type: string}}
              values: {x-kubernetes-preserve-unknown-fields: true}
              template: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
              steps:
                type: array
                items:
                  type: object
                  properties: {run: {type: string}, retries: {type: integer, default: 2}}
              ports:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [port, protocol]
                items:
                  type: object
                  required: [port]
                  properties: {port: {type: integer}, protocol: {type: string, default: TCP}, name: {type: string}}
          status:
            type: object
            default: {observed: -1}
            properties: {observed: {type: integer}}
