---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: releasepreviews.releasepreview.dev
spec:
  group: releasepreview.dev
  names:
    kind: ReleasePreview
    listKind: ReleasePreviewList
    plural: releasepreviews
    shortNames:
    - rp
    singular: releasepreview
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.releaseRef.name
      name: Release
      type: string
    - jsonPath: .status.branch
      name: Branch
      type: string
    - jsonPath: .status.verdict
      name: Verdict
      type: string
    - jsonPath: .status.summary
      name: Summary
      type: string
    - jsonPath: .status.production.state
      name: Production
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
        description: ReleasePreview works out what merging a branch would do to one
          HelmRelease.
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
            description: ReleasePreviewSpec names a branch and the release to preview
              it against.
            properties:
              basis:
                description: |-
                  Basis is Merge by default, and a Git branch whose merge cannot be had is Unknown.
                  Tip previews the branch as it stands, so what only production has shows as reverted.
                enum:
                - Merge
                - Tip
                type: string
              builtFrom:
                description: BuiltFrom says which folder in Git the production source,
                  an OCIRepository, is pushed from.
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
              diffMode:
                description: DiffMode is Auto by default.
                enum:
                - Auto
                - ServerSide
                - ReadOnly
                type: string
              ignore:
                description: Ignore leaves fields out of the object diff and the drift.
                items:
                  description: IgnoreRule names fields that are not worth a reviewer's
                    time.
                  properties:
                    paths:
                      description: Paths are ignored with all that lies below them.
                        "." is the whole object.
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
                description: Interval between checks of what cannot be watched, such
                  as chart repositories and other clusters; 10m by default.
                maxLength: 32
                pattern: ^([0-9]+(\.[0-9]+)?(ms|s|m|h))+$
                type: string
                x-kubernetes-validations:
                - message: interval must be at least 1s
                  rule: duration(self) >= duration('1s')
              kustomizationRef:
                description: KustomizationRef applies the release. It is found from
                  the release's labels, or by search if the release is new.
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
              notify:
                description: Notify says which results are sent to notification-controller.
                properties:
                  commitStatus:
                    description: CommitStatus sets a status on the branch's commit
                      through Flux's Git providers.
                    type: boolean
                  drift:
                    description: Drift sends a result that has drift whatever its
                      verdict; true by default.
                    type: boolean
                  silent:
                    description: Silent sends nothing. A BranchPreview sets it on
                      its children.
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
                      rule: self.all(k, !(self[k] in ['commit', 'commit_status', 'change_request',
                        'revision', 'originRevision', 'token', 'digest', 'checksum',
                        'verdict']))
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
              path:
                description: Path is the folder that holds a release that no Kustomization
                  applies.
                maxLength: 1024
                minLength: 1
                type: string
                x-kubernetes-validations:
                - message: path must stay inside the source
                  rule: '!self.matches(''(^|/)[.][.](/|$)'')'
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
                    - message: failOn is Changes, Risky or WillFail; onUnknown decides
                        about Unknown
                      rule: self in ['Changes', 'Risky', 'WillFail']
                  findings:
                    additionalProperties:
                      description: PolicySeverity is a Severity that a policy can
                        give. Failure makes the verdict Risky at least, and fails
                        every check.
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
                    description: Rules judge each object that the merge creates, updates
                      or deletes.
                    items:
                      description: PolicyRule is a condition that every changed object
                        must meet.
                      properties:
                        expression:
                          description: Expression is CEL over action, before, after
                            and release, which are masked. False gives the finding
                            Policy.
                          maxLength: 4096
                          minLength: 1
                          type: string
                        match:
                          description: Match selects objects, as they are before or
                            after the merge; all of them by default.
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
                          description: Severity is that of the finding; Failure by
                            default.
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
              productionSourceRef:
                description: ProductionSourceRef is the source that the branch would
                  replace. It is inferred if unambiguous.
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
                    description: Values are paths in the release's values. They are
                      masked wherever the chart puts them.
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
              releaseRef:
                description: ReleaseRef is the HelmRelease to preview.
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
              sourceRef:
                description: SourceRef is the source that follows the branch.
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
              suspend:
                description: Suspend stops the preview from being computed.
                type: boolean
              timeout:
                description: Timeout of one computation; 2m by default.
                maxLength: 32
                pattern: ^([0-9]+(\.[0-9]+)?(ms|s|m|h))+$
                type: string
                x-kubernetes-validations:
                - message: timeout must be between 1s and 15m
                  rule: duration(self) >= duration('1s') && duration(self) <= duration('15m')
            required:
            - releaseRef
            - sourceRef
            type: object
            x-kubernetes-validations:
            - message: 'kustomizationRef and path cannot both be set: path is for
                a release that no Kustomization applies'
              rule: '!(has(self.kustomizationRef) && has(self.path))'
            - message: productionSourceRef must differ from sourceRef
              rule: '!has(self.productionSourceRef) || self.productionSourceRef.kind
                != self.sourceRef.kind || self.productionSourceRef.name != self.sourceRef.name
                || has(self.productionSourceRef.__namespace__) != has(self.sourceRef.__namespace__)
                || (has(self.sourceRef.__namespace__) && self.productionSourceRef.__namespace__
                != self.sourceRef.__namespace__)'
            - message: with builtFrom, sourceRef must be a GitRepository and productionSourceRef
                an OCIRepository
              rule: '!has(self.builtFrom) || (self.sourceRef.kind == ''GitRepository''
                && (!has(self.productionSourceRef) || self.productionSourceRef.kind
                == ''OCIRepository''))'
          status:
            default:
              observedGeneration: -1
            description: ReleasePreviewStatus holds the latest result. It stays under
              64 KiB.
            properties:
              action:
                description: Action is absent where it could not be worked out.
                enum:
                - None
                - Install
                - Upgrade
                - Reinstall
                - Uninstall
                type: string
              basis:
                description: Basis says which tree was previewed.
                enum:
                - Merge
                - Tip
                type: string
              branch:
                description: Branch is the part of the revision before the @.
                type: string
              chart:
                description: ChartChange is the chart before and after the merge.
                properties:
                  appVersion:
                    description: Transition is a text before and after the merge.
                    properties:
                      from:
                        type: string
                      to:
                        type: string
                    type: object
                  name:
                    type: string
                  version:
                    description: Transition is a text before and after the merge.
                    properties:
                      from:
                        type: string
                      to:
                        type: string
                    type: object
                required:
                - name
                type: object
              cluster:
                description: Cluster is the controller's --cluster-name.
                type: string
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
              delivery:
                description: Delivery is what people were last told, so that a restart
                  neither loses nor repeats it.
                properties:
                  comment:
                    description: Comment concerns the pull request's comment.
                    properties:
                      alerts:
                        description: Alerts are the first of those that heard it,
                          as namespace/name.
                        items:
                          type: string
                        type: array
                      byPolicy:
                        description: ByPolicy is set if the policy passed or failed
                          the result against its verdict's default.
                        type: boolean
                      digest:
                        description: Digest is absent while it is in doubt whether
                          an event arrived.
                        type: string
                      merged:
                        description: Merged is set on a comment that stays as it is,
                          because production has the revision's changes.
                        type: boolean
                      productionRevision:
                        type: string
                      revision:
                        description: Revision is the branch's latest with this result,
                          and ProductionRevision what production had then.
                        type: string
                      time:
                        description: Time is when it was sent.
                        format: date-time
                        type: string
                      verdict:
                        description: Verdict is absent if spec.notify left the result
                          out.
                        enum:
                        - NoChanges
                        - Changes
                        - Risky
                        - WillFail
                        - Unknown
                        type: string
                    type: object
                  commitStatus:
                    description: Receipt is the last result that one kind of Provider
                      was given.
                    properties:
                      alerts:
                        description: Alerts are the first of those that heard it,
                          as namespace/name.
                        items:
                          type: string
                        type: array
                      byPolicy:
                        description: ByPolicy is set if the policy passed or failed
                          the result against its verdict's default.
                        type: boolean
                      digest:
                        description: Digest is absent while it is in doubt whether
                          an event arrived.
                        type: string
                      merged:
                        description: Merged is set on a comment that stays as it is,
                          because production has the revision's changes.
                        type: boolean
                      productionRevision:
                        type: string
                      revision:
                        description: Revision is the branch's latest with this result,
                          and ProductionRevision what production had then.
                        type: string
                      time:
                        description: Time is when it was sent.
                        format: date-time
                        type: string
                      verdict:
                        description: Verdict is absent if spec.notify left the result
                          out.
                        enum:
                        - NoChanges
                        - Changes
                        - Risky
                        - WillFail
                        - Unknown
                        type: string
                    type: object
                  message:
                    description: Message concerns chat, and every other Provider that
                      passes messages on.
                    properties:
                      alerts:
                        description: Alerts are the first of those that heard it,
                          as namespace/name.
                        items:
                          type: string
                        type: array
                      byPolicy:
                        description: ByPolicy is set if the policy passed or failed
                          the result against its verdict's default.
                        type: boolean
                      digest:
                        description: Digest is absent while it is in doubt whether
                          an event arrived.
                        type: string
                      merged:
                        description: Merged is set on a comment that stays as it is,
                          because production has the revision's changes.
                        type: boolean
                      productionRevision:
                        type: string
                      revision:
                        description: Revision is the branch's latest with this result,
                          and ProductionRevision what production had then.
                        type: string
                      time:
                        description: Time is when it was sent.
                        format: date-time
                        type: string
                      verdict:
                        description: Verdict is absent if spec.notify left the result
                          out.
                        enum:
                        - NoChanges
                        - Changes
                        - Risky
                        - WillFail
                        - Unknown
                        type: string
                    type: object
                type: object
              diffMode:
                description: DiffMode is the one that was used.
                enum:
                - Auto
                - ServerSide
                - ReadOnly
                type: string
              digest:
                description: Digest of the result, without revisions or drifted values.
                type: string
              drift:
                description: |-
                  Drift goes from the stored manifest (from) to the live object (to).
                  An object that is missing from the cluster has the action Delete.
                items:
                  description: ResourceChange is one object that changes.
                  properties:
                    action:
                      description: ResourceAction is what happens to an object.
                      enum:
                      - Create
                      - Update
                      - Delete
                      type: string
                    apiVersion:
                      type: string
                    fields:
                      description: Fields are listed for an Update, and for a Create
                        that replaces an object.
                      items:
                        description: FieldChange is one changed path. From is absent
                          where it is added, To where it is removed.
                        properties:
                          from:
                            description: From is JSON text.
                            type: string
                          masked:
                            description: |-
                              Masked fields may depend on a secret, so have neither From nor To. In a field of which only
                              a part does, that part reads (masked) or names its origin, as in ‹cluster-secrets/DOMAIN›.
                            type: boolean
                          omitted:
                            description: Omitted is set where From and To are too
                              long for the status. The report has them.
                            type: boolean
                          path:
                            type: string
                          to:
                            description: To is JSON text.
                            type: string
                          volatile:
                            description: Volatile fields differ on every render, so
                              have neither From nor To.
                            type: boolean
                        required:
                        - path
                        type: object
                      type: array
                    kind:
                      type: string
                    name:
                      type: string
                    namespace:
                      type: string
                    replaces:
                      description: Replaces names the generated object, deleted in
                        the same merge, whose place a new one takes.
                      type: string
                    rollout:
                      description: Rollout is set when the change replaces the workload's
                        pods.
                      type: boolean
                  required:
                  - action
                  - apiVersion
                  - kind
                  - name
                  type: object
                type: array
              findings:
                items:
                  description: Finding is something that a reviewer should know before
                    merging.
                  properties:
                    code:
                      description: FindingCode is the stable name of a kind of finding.
                      type: string
                    message:
                      description: Message says what will happen and what to do about
                        it.
                      type: string
                    object:
                      description: Object is Kind/namespace/name, where the finding
                        concerns one.
                      type: string
                    severity:
                      description: Severity decides which verdict a finding forces.
                      enum:
                      - Failure
                      - Unknown
                      - Risk
                      - Note
                      type: string
                  required:
                  - code
                  - message
                  - severity
                  type: object
                type: array
              hooks:
                description: Hooks are those that would run, in order.
                items:
                  description: Hook is a Helm hook that would run.
                  properties:
                    event:
                      type: string
                    kind:
                      type: string
                    name:
                      type: string
                  required:
                  - event
                  - kind
                  - name
                  type: object
                type: array
              images:
                items:
                  description: ImageChange is a container image whose tag or digest
                    changes, or that comes or goes.
                  properties:
                    from:
                      type: string
                    name:
                      type: string
                    to:
                      type: string
                  required:
                  - name
                  type: object
                type: array
              landed:
                default: {}
                description: Landed is the last Helm release that needs no Landed
                  event any more.
                properties:
                  generation:
                    description: Generation is that of the HelmRelease when it was
                      deployed.
                    format: int64
                    type: integer
                  installation:
                    description: Installation differs for each HelmRelease, and after
                      each new install.
                    type: string
                  public:
                    description: Public marks the places in the record's values that
                      were shown to be free of secrets.
                    type: string
                  releaseVersion:
                    type: integer
                  restores:
                    description: Restores is the release that this one rolled back
                      to, whose predictions still stand.
                    type: integer
                type: object
              lastHandledReconcileAt:
                description: |-
                  LastHandledReconcileAt holds the value of the most recent
                  reconcile request value, so a change of the annotation value
                  can be detected.
                type: string
              lastNotifiedDigest:
                description: LastNotifiedDigest is the digest of the last result that
                  needs no more sending.
                type: string
              observedGeneration:
                format: int64
                type: integer
              predictions:
                description: Predictions are what the last two Helm releases were
                  expected to become, for the Landed event.
                items:
                  description: Prediction is a preview in brief, to compare an upgrade
                    with. Its digests cover nothing that is masked.
                  properties:
                    action:
                      description: Action is what helm-controller would do.
                      enum:
                      - None
                      - Install
                      - Upgrade
                      - Reinstall
                      - Uninstall
                      type: string
                    chartVersion:
                      type: string
                    installation:
                      description: Installation differs for each HelmRelease, and
                        after each new install.
                      type: string
                    manifest:
                      type: string
                    moreValues:
                      description: MoreValues is set if Values was cut short.
                      type: boolean
                    objects:
                      description: Objects is a digest of the names in the manifest,
                        and Manifest one of its content.
                      type: string
                    releaseVersion:
                      type: integer
                    revision:
                      type: string
                    skipped:
                      description: Skipped has a digest of the name of each object
                        that Manifest leaves out.
                      items:
                        type: string
                      type: array
                    values:
                      description: Values has digests of the path and new content
                        of each changed value.
                      items:
                        type: string
                      type: array
                    verdict:
                      description: Verdict sums up what merging would do.
                      enum:
                      - NoChanges
                      - Changes
                      - Risky
                      - WillFail
                      - Unknown
                      type: string
                  required:
                  - revision
                  - verdict
                  type: object
                type: array
              production:
                description: Production describes the release as it runs now.
                properties:
                  reason:
                    type: string
                  releaseVersion:
                    description: ReleaseVersion is the number of Helm's last record.
                    type: integer
                  revision:
                    description: Revision of the production source.
                    type: string
                  state:
                    description: ProductionState is one of helm-controller's release
                      states.
                    enum:
                    - Unknown
                    - Absent
                    - Unmanaged
                    - OutOfSync
                    - Drifted
                    - Locked
                    - Untested
                    - InSync
                    - Failed
                    type: string
                required:
                - state
                type: object
              reportRef:
                description: |-
                  ReportReference locates the full report: gzipped JSON, split over the
                  ConfigMaps <name>-0 to <name>-<parts-1> in the preview's namespace.
                properties:
                  name:
                    type: string
                  parts:
                    type: integer
                required:
                - name
                - parts
                type: object
              resources:
                description: Resources are the changes to live objects, after defaults
                  and admission.
                items:
                  description: ResourceChange is one object that changes.
                  properties:
                    action:
                      description: ResourceAction is what happens to an object.
                      enum:
                      - Create
                      - Update
                      - Delete
                      type: string
                    apiVersion:
                      type: string
                    fields:
                      description: Fields are listed for an Update, and for a Create
                        that replaces an object.
                      items:
                        description: FieldChange is one changed path. From is absent
                          where it is added, To where it is removed.
                        properties:
                          from:
                            description: From is JSON text.
                            type: string
                          masked:
                            description: |-
                              Masked fields may depend on a secret, so have neither From nor To. In a field of which only
                              a part does, that part reads (masked) or names its origin, as in ‹cluster-secrets/DOMAIN›.
                            type: boolean
                          omitted:
                            description: Omitted is set where From and To are too
                              long for the status. The report has them.
                            type: boolean
                          path:
                            type: string
                          to:
                            description: To is JSON text.
                            type: string
                          volatile:
                            description: Volatile fields differ on every render, so
                              have neither From nor To.
                            type: boolean
                        required:
                        - path
                        type: object
                      type: array
                    kind:
                      type: string
                    name:
                      type: string
                    namespace:
                      type: string
                    replaces:
                      description: Replaces names the generated object, deleted in
                        the same merge, whose place a new one takes.
                      type: string
                    rollout:
                      description: Rollout is set when the change replaces the workload's
                        pods.
                      type: boolean
                  required:
                  - action
                  - apiVersion
                  - kind
                  - name
                  type: object
                type: array
              revision:
                description: Revision of the branch that was previewed.
                type: string
              routine:
                description: Routine is set if nothing changes but versions, each
                  upwards within one major.
                type: boolean
              summary:
                type: string
              totals:
                description: Totals count the whole result, also when the lists are
                  cut short.
                properties:
                  create:
                    type: integer
                  delete:
                    type: integer
                  drifted:
                    type: integer
                  update:
                    type: integer
                  values:
                    type: integer
                required:
                - create
                - delete
                - drifted
                - update
                - values
                type: object
              truncated:
                description: Truncated is set when lists or values were cut short.
                  The report has them whole.
                type: boolean
              values:
                description: Values are the changes in what the chart reads, its defaults
                  included.
                items:
                  description: ValueChange is one changed Helm value.
                  properties:
                    from:
                      description: From is JSON text.
                      type: string
                    masked:
                      description: |-
                        Masked fields may depend on a secret, so have neither From nor To. In a field of which only
                        a part does, that part reads (masked) or names its origin, as in ‹cluster-secrets/DOMAIN›.
                      type: boolean
                    omitted:
                      description: Omitted is set where From and To are too long for
                        the status. The report has them.
                      type: boolean
                    path:
                      type: string
                    source:
                      description: Source is inline, ConfigMap/<name>, Secret/<name>
                        or chart.
                      type: string
                    to:
                      description: To is JSON text.
                      type: string
                    volatile:
                      description: Volatile fields differ on every render, so have
                        neither From nor To.
                      type: boolean
                  required:
                  - path
                  type: object
                type: array
              verdict:
                description: Verdict sums up what merging would do.
                enum:
                - NoChanges
                - Changes
                - Risky
                - WillFail
                - Unknown
                type: string
            type: object
            x-kubernetes-map-type: atomic
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
