---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: branchtrackers.releasepreview.dev
spec:
  group: releasepreview.dev
  names:
    kind: BranchTracker
    listKind: BranchTrackerList
    plural: branchtrackers
    shortNames:
    - bt
    singular: branchtracker
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.productionSourceRef.name
      name: Source
      type: string
    - jsonPath: .status.summary
      name: Summary
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: BranchTracker makes a GitRepository and a BranchPreview for each
          branch or open pull request.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: BranchTrackerSpec says which branches or pull requests of
              production's repository get a preview.
            properties:
              branches:
                description: Branches tracks the branches of any Git server.
                properties:
                  exclude:
                    description: Exclude leaves out the branches that match any of
                      these.
                    items:
                      description: |-
                        BranchPattern is a glob over a branch's whole name. * and ? stay within one part of
                        the name, ** stands for any number of parts, and [a-z] and {a,b} work as in a shell.
                      maxLength: 255
                      minLength: 1
                      type: string
                      x-kubernetes-validations:
                      - message: a pattern is a glob over the branch's short name,
                          as in feature/**
                        rule: '!self.startsWith(''^'') && !self.startsWith(''refs/heads/'')'
                    maxItems: 32
                    type: array
                  include:
                    description: Include selects the branches that match any of these;
                      all by default.
                    items:
                      description: |-
                        BranchPattern is a glob over a branch's whole name. * and ? stay within one part of
                        the name, ** stands for any number of parts, and [a-z] and {a,b} work as in a shell.
                      maxLength: 255
                      minLength: 1
                      type: string
                      x-kubernetes-validations:
                      - message: a pattern is a glob over the branch's short name,
                          as in feature/**
                        rule: '!self.startsWith(''^'') && !self.startsWith(''refs/heads/'')'
                    maxItems: 32
                    type: array
                type: object
              builtFrom:
                description: |-
                  BuiltFrom says which folder in Git the production source, an OCIRepository, is pushed from.
                  Its GitRepository is then the one whose branches are tracked.
                properties:
                  gitRepositoryRef:
                    description: GitRepositoryRef follows the branch from which CI
                      pushes.
                    properties:
                      name:
                        maxLength: 253
                        minLength: 1
                        type: string
                      namespace:
                        description: Namespace defaults to that of the referring object.
                        maxLength: 63
                        type: string
                    required:
                    - name
                    type: object
                  path:
                    description: Path is the folder that is pushed; the repository's
                      root by default.
                    maxLength: 1024
                    type: string
                    x-kubernetes-validations:
                    - message: path must stay inside the repository
                      rule: '!self.matches(''(^|/)[.][.](/|$)'')'
                required:
                - gitRepositoryRef
                type: object
              interval:
                description: Interval between looks at the Git server or forge; 1m
                  by default.
                maxLength: 32
                pattern: ^([0-9]+(\.[0-9]+)?(ms|s|m|h))+$
                type: string
                x-kubernetes-validations:
                - message: interval must be at least 1s
                  rule: duration(self) >= duration('1s')
              kustomizationRefs:
                description: KustomizationRefs are passed on to each BranchPreview.
                items:
                  description: ObjectReference names an object whose kind is known.
                  properties:
                    name:
                      maxLength: 253
                      minLength: 1
                      type: string
                    namespace:
                      description: Namespace defaults to that of the referring object.
                      maxLength: 63
                      type: string
                  required:
                  - name
                  type: object
                maxItems: 256
                type: array
              limit:
                description: |-
                  Limit is the most previews that exist at once; 20 by default. With more branches
                  or requests than that, they take turns: one that has been answered gives up its place.
                maximum: 200
                minimum: 1
                type: integer
              productionSourceRef:
                description: |-
                  ProductionSourceRef is the GitRepository whose URL and credentials each branch's source takes.
                  One in another namespace must need no credentials.
                properties:
                  kind:
                    enum:
                    - GitRepository
                    - OCIRepository
                    - Bucket
                    type: string
                  name:
                    maxLength: 253
                    minLength: 1
                    type: string
                  namespace:
                    description: Namespace defaults to that of the referring object.
                    maxLength: 63
                    type: string
                required:
                - kind
                - name
                type: object
              pullRequests:
                description: PullRequests tracks the open pull requests of a forge.
                properties:
                  baseBranch:
                    description: BaseBranch is the branch that a request must target;
                      production's by default.
                    maxLength: 255
                    type: string
                  certSecretRef:
                    description: |-
                      CertSecretRef names a Secret with the forge's ca.crt, and optionally a client's tls.crt and
                      tls.key. By default they are taken from the Secret that has the token.
                    properties:
                      name:
                        description: Name of the referent.
                        type: string
                    required:
                    - name
                    type: object
                  excludeLabels:
                    description: ExcludeLabels leaves out a request that has any of
                      these.
                    items:
                      maxLength: 255
                      minLength: 1
                      type: string
                    maxItems: 16
                    type: array
                  forks:
                    description: Forks also previews requests from other repositories,
                      always with secrets set to Withhold.
                    type: boolean
                  labels:
                    description: Labels must all be on a request. Case matters.
                    items:
                      maxLength: 255
                      minLength: 1
                      type: string
                    maxItems: 16
                    type: array
                  provider:
                    description: ForgeProvider is the API that a forge speaks.
                    enum:
                    - github
                    - gitlab
                    - gitea
                    - forgejo
                    type: string
                  secretRef:
                    description: |-
                      SecretRef names a Secret with the keys of a GitRepository's: the token is in password or
                      bearerToken, or comes from a GitHub App. By default production's HTTP credentials are
                      used, if the forge is on production's host.
                    properties:
                      name:
                        description: Name of the referent.
                        type: string
                    required:
                    - name
                    type: object
                  url:
                    description: |-
                      URL is the forge's address, with its sub-path if it has one. By default it follows from
                      production's URL. Another host must be in --allowed-source-hosts, or be that of a
                      GitRepository in the tracker's namespace.
                    maxLength: 512
                    pattern: ^https?://[^/@?#\s]+(/[^?#\s]*)?$
                    type: string
                required:
                - provider
                type: object
                x-kubernetes-validations:
                - message: a label cannot be in both labels and excludeLabels
                  rule: '!has(self.labels) || !has(self.excludeLabels) || !self.labels.exists(l,
                    l in self.excludeLabels)'
              suspend:
                description: Suspend stops the tracker from making or deleting anything.
                type: boolean
              template:
                description: Template holds the options of each BranchPreview.
                properties:
                  basis:
                    description: |-
                      Basis is Merge by default, and a Git branch whose merge cannot be had is Unknown.
                      Tip previews the branch as it stands, so what only production has shows as reverted.
                    enum:
                    - Merge
                    - Tip
                    type: string
                  diffMode:
                    description: DiffMode is Auto by default.
                    enum:
                    - Auto
                    - ServerSide
                    - ReadOnly
                    type: string
                  ignore:
                    description: Ignore leaves fields out of the object diff and the
                      drift.
                    items:
                      description: IgnoreRule names fields that are not worth a reviewer's
                        time.
                      properties:
                        paths:
                          description: Paths are ignored with all that lies below
                            them. "." is the whole object.
                          items:
                            description: FieldPath is a path such as .metadata.labels["helm.sh/chart"]
                              or .spec.containers[name=app].image.
                            maxLength: 512
                            type: string
                            x-kubernetes-validations:
                            - message: a path starts with a dot, as in .spec.replicas
                              rule: self.startsWith('.') || self.startsWith('[')
                          maxItems: 64
                          minItems: 1
                          type: array
                        target:
                          description: Target selects objects; all of them by default.
                          properties:
                            annotationSelector:
                              type: string
                            group:
                              type: string
                            kind:
                              type: string
                            labelSelector:
                              type: string
                            name:
                              type: string
                            namespace:
                              type: string
                            version:
                              type: string
                          type: object
                      required:
                      - paths
                      type: object
                    maxItems: 64
                    type: array
                  interval:
                    description: Interval between checks of what cannot be watched,
                      such as chart repositories and other clusters; 10m by default.
                    maxLength: 32
                    pattern: ^([0-9]+(\.[0-9]+)?(ms|s|m|h))+$
                    type: string
                    x-kubernetes-validations:
                    - message: interval must be at least 1s
                      rule: duration(self) >= duration('1s')
                  notify:
                    description: Notify says which results are sent to notification-controller.
                    properties:
                      commitStatus:
                        description: CommitStatus sets a status on the branch's commit
                          through Flux's Git providers.
                        type: boolean
                      drift:
                        description: Drift sends a result that has drift whatever
                          its verdict; true by default.
                        type: boolean
                      silent:
                        description: Silent sends nothing. A BranchPreview sets it
                          on its children.
                        type: boolean
                      valuesAsMetadata:
                        additionalProperties:
                          description: MetadataKey is a key in an event's metadata.
                          maxLength: 63
                          pattern: ^[A-Za-z0-9]([A-Za-z0-9_.-]*[A-Za-z0-9])?$
                          type: string
                        description: ValuesAsMetadata maps a path in the values, such
                          as image.tag, to a key of the event's metadata.
                        maxProperties: 16
                        type: object
                        x-kubernetes-validations:
                        - message: 'this metadata key is reserved: it steers notification-controller'
                          rule: self.all(k, !(self[k] in ['commit', 'commit_status',
                            'change_request', 'revision', 'originRevision', 'token',
                            'digest', 'checksum', 'verdict']))
                      verdicts:
                        description: Verdicts to send; all but NoChanges by default.
                        items:
                          description: Verdict sums up what merging would do.
                          enum:
                          - NoChanges
                          - Changes
                          - Risky
                          - WillFail
                          - Unknown
                          type: string
                        maxItems: 5
                        type: array
                    type: object
                  policy:
                    description: Policy has the team's own rules, and says which results
                      fail a check.
                    properties:
                      failOn:
                        description: |-
                          FailOn is the mildest verdict that fails the commit status; WillFail by default.
                          If set, it is also the default of "kubectl preview wait".
                        enum:
                        - NoChanges
                        - Changes
                        - Risky
                        - WillFail
                        - Unknown
                        type: string
                        x-kubernetes-validations:
                        - message: failOn is Changes, Risky or WillFail; onUnknown
                            decides about Unknown
                          rule: self in ['Changes', 'Risky', 'WillFail']
                      findings:
                        additionalProperties:
                          description: PolicySeverity is a Severity that a policy
                            can give. Failure makes the verdict Risky at least, and
                            fails every check.
                          enum:
                          - Failure
                          - Risk
                          - Note
                          type: string
                        description: Findings gives another severity to built-in risks,
                          cautions and notes, by their code.
                        maxProperties: 64
                        type: object
                      onUnknown:
                        description: OnUnknown is Fail by default. With Pass, an Unknown
                          result is judged by what is known of it.
                        enum:
                        - Fail
                        - Pass
                        type: string
                      rules:
                        description: Rules judge each object that the merge creates,
                          updates or deletes.
                        items:
                          description: PolicyRule is a condition that every changed
                            object must meet.
                          properties:
                            expression:
                              description: Expression is CEL over action, before,
                                after and release, which are masked. False gives the
                                finding Policy.
                              maxLength: 4096
                              minLength: 1
                              type: string
                            match:
                              description: Match selects objects, as they are before
                                or after the merge; all of them by default.
                              properties:
                                annotationSelector:
                                  type: string
                                group:
                                  type: string
                                kind:
                                  type: string
                                labelSelector:
                                  type: string
                                name:
                                  type: string
                                namespace:
                                  type: string
                                version:
                                  type: string
                              type: object
                            message:
                              description: Message tells the author what to do.
                              maxLength: 512
                              type: string
                            name:
                              maxLength: 63
                              minLength: 1
                              type: string
                            severity:
                              description: Severity is that of the finding; Failure
                                by default.
                              enum:
                              - Failure
                              - Risk
                              - Note
                              type: string
                          required:
                          - expression
                          - name
                          type: object
                        maxItems: 64
                        type: array
                        x-kubernetes-list-map-keys:
                        - name
                        x-kubernetes-list-type: map
                    type: object
                  redact:
                    description: Redact masks more than what comes from secrets.
                    properties:
                      patterns:
                        description: Patterns are RE2 expressions. Any text that matches
                          one is masked.
                        items:
                          maxLength: 512
                          minLength: 1
                          type: string
                        maxItems: 64
                        type: array
                      values:
                        description: Values are paths in the release's values. They
                          are masked wherever the chart puts them.
                        items:
                          description: FieldPath is a path such as .metadata.labels["helm.sh/chart"]
                            or .spec.containers[name=app].image.
                          maxLength: 512
                          type: string
                          x-kubernetes-validations:
                          - message: a path starts with a dot, as in .spec.replicas
                            rule: self.startsWith('.') || self.startsWith('[')
                        maxItems: 64
                        type: array
                    type: object
                  secrets:
                    description: Secrets is Mask by default.
                    enum:
                    - Mask
                    - Withhold
                    type: string
                  serviceAccountName:
                    description: |-
                      ServiceAccountName, in the preview's namespace, is impersonated wherever
                      the controller's own identity would touch production.
                    maxLength: 253
                    type: string
                  timeout:
                    description: Timeout of one computation; 2m by default.
                    maxLength: 32
                    pattern: ^([0-9]+(\.[0-9]+)?(ms|s|m|h))+$
                    type: string
                    x-kubernetes-validations:
                    - message: timeout must be between 1s and 15m
                      rule: duration(self) >= duration('1s') && duration(self) <=
                        duration('15m')
                type: object
              trustSubmodules:
                description: |-
                  TrustSubmodules must be set if production has recurseSubmodules. Flux sends a source's
                  credentials to the hosts in .gitmodules, which whoever pushes a branch can then choose.
                type: boolean
            required:
            - productionSourceRef
            type: object
            x-kubernetes-validations:
            - message: set exactly one of branches and pullRequests
              rule: has(self.branches) != has(self.pullRequests)
            - message: productionSourceRef must be a GitRepository, or an OCIRepository
                with builtFrom
              rule: 'self.productionSourceRef.kind == (has(self.builtFrom) ? ''OCIRepository''
                : ''GitRepository'')'
            - message: 'trustSubmodules cannot be set with pullRequests.forks: anybody
                could choose where production''s credentials go'
              rule: '!(has(self.trustSubmodules) && self.trustSubmodules && has(self.pullRequests)
                && has(self.pullRequests.forks) && self.pullRequests.forks)'
          status:
            default:
              observedGeneration: -1
            description: BranchTrackerStatus lists what the tracker has made.
            properties:
              conditions:
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              inputs:
                description: Inputs is what a turn's are while its answer is current.
                  It is absent without turns.
                type: string
              lastHandledReconcileAt:
                description: |-
                  LastHandledReconcileAt holds the value of the most recent
                  reconcile request value, so a change of the annotation value
                  can be detected.
                type: string
              leftOut:
                description: LeftOut counts the branches or requests that have no
                  preview at present, because of the limit.
                type: integer
              observedGeneration:
                format: int64
                type: integer
              previews:
                items:
                  description: TrackedBranch is one branch or pull request that has
                    a preview.
                  properties:
                    branch:
                      description: Branch is cut short if it is long.
                      type: string
                    changeRequest:
                      description: ChangeRequest is the pull request's number.
                      type: string
                    fork:
                      description: Fork is set if the branch is in another repository.
                      type: boolean
                    name:
                      description: Name is that of its GitRepository and its BranchPreview.
                      type: string
                  required:
                  - branch
                  - name
                  type: object
                type: array
              summary:
                type: string
              turns:
                items:
                  description: Turn is the last time that a branch or pull request
                    had a preview, while there were too many for all to have one.
                  properties:
                    commented:
                      description: Commented is set if the request has a comment,
                        which the next turn must keep current.
                      type: boolean
                    commit:
                      description: Commit is the start of the one that was answered.
                        It is absent if the turn ended without an answer.
                      type: string
                    digest:
                      description: Digest and Heard are the digest and verdict of
                        delivery.message, so that the next turn does not repeat it.
                      type: string
                    heard:
                      description: Verdict sums up what merging would do.
                      enum:
                      - NoChanges
                      - Changes
                      - Risky
                      - WillFail
                      - Unknown
                      type: string
                    inputs:
                      description: Inputs is a digest of production's revision and
                        the tracker's generation.
                      type: string
                    known:
                      description: Known is the verdict of the known part of an Unknown
                        result.
                      enum:
                      - NoChanges
                      - Changes
                      - Risky
                      - WillFail
                      - Unknown
                      type: string
                    name:
                      description: Name is that of its GitRepository and its BranchPreview.
                      type: string
                    time:
                      format: date-time
                      type: string
                    verdict:
                      description: Verdict sums up what merging would do.
                      enum:
                      - NoChanges
                      - Changes
                      - Risky
                      - WillFail
                      - Unknown
                      type: string
                    violates:
                      description: Violates is set if the policy has made a finding
                        a Failure.
                      type: boolean
                  required:
                  - name
                  - time
                  type: object
                type: array
              waiting:
                description: Waiting counts those of them that are due for a turn.
                  Ready's message names the first.
                type: integer
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: the name becomes a label, so must be at most 63 characters
          rule: size(self.metadata.name) <= 63
    served: true
    storage: true
    subresources:
      status: {}
