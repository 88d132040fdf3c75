package v1alpha1

// Verdict sums up what merging would do.
// +kubebuilder:validation:Enum=NoChanges;Changes;Risky;WillFail;Unknown
type Verdict string

// The verdicts.
const (
	VerdictNoChanges Verdict = "NoChanges"
	VerdictChanges   Verdict = "Changes"
	VerdictRisky     Verdict = "Risky"
	VerdictUnknown   Verdict = "Unknown"
	VerdictWillFail  Verdict = "WillFail"
)

// Rank orders verdicts from harmless (0) to worst. No verdict yet ranks as Unknown.
func (v Verdict) Rank() int {
	switch v {
	case VerdictNoChanges:
		return 0
	case VerdictChanges:
		return 1
	case VerdictRisky:
		return 2
	case VerdictWillFail:
		return 4
	default:
		return 3
	}
}

// Action is what helm-controller would do.
// +kubebuilder:validation:Enum=None;Install;Upgrade;Reinstall;Uninstall
type Action string

// The actions.
const (
	ActionNone      Action = "None"
	ActionInstall   Action = "Install"
	ActionUpgrade   Action = "Upgrade"
	ActionReinstall Action = "Reinstall"
	ActionUninstall Action = "Uninstall"
)

// Basis says which tree was previewed.
// +kubebuilder:validation:Enum=Merge;Tip
type Basis string

const (
	// BasisMerge is the three-way merge of the branch with production.
	BasisMerge Basis = "Merge"
	// BasisTip is the branch as it stands.
	BasisTip Basis = "Tip"
)

// ProductionState is one of helm-controller's release states.
// +kubebuilder:validation:Enum=Unknown;Absent;Unmanaged;OutOfSync;Drifted;Locked;Untested;InSync;Failed
type ProductionState string

// The states.
const (
	StateUnknown   ProductionState = "Unknown"
	StateAbsent    ProductionState = "Absent"
	StateUnmanaged ProductionState = "Unmanaged"
	StateOutOfSync ProductionState = "OutOfSync"
	StateDrifted   ProductionState = "Drifted"
	StateLocked    ProductionState = "Locked"
	StateUntested  ProductionState = "Untested"
	StateInSync    ProductionState = "InSync"
	StateFailed    ProductionState = "Failed"
)

// Result is what merging would do to one release. It holds no secret.
type Result struct {
	// Revision of the branch that was previewed.
	// +optional
	Revision string `json:"revision,omitempty"`
	// +optional
	Basis Basis `json:"basis,omitempty"`
	// DiffMode is the one that was used.
	// +optional
	DiffMode DiffMode `json:"diffMode,omitempty"`
	// +optional
	Verdict Verdict `json:"verdict,omitempty"`
	// Routine is set if nothing changes but versions, each upwards within one major.
	// +optional
	Routine bool `json:"routine,omitempty"`
	// Action is absent where it could not be worked out.
	// +optional
	Action Action `json:"action,omitempty"`
	// +optional
	Summary string `json:"summary,omitempty"`
	// Totals count the whole result, also when the lists are cut short.
	// +optional
	Totals *Totals `json:"totals,omitempty"`
	// +optional
	Production *Production `json:"production,omitempty"`
	// +optional
	Chart *ChartChange `json:"chart,omitempty"`
	// Values are the changes in what the chart reads, its defaults included.
	// +optional
	Values []ValueChange `json:"values,omitempty"`
	// +optional
	Images []ImageChange `json:"images,omitempty"`
	// Resources are the changes to live objects, after defaults and admission.
	// +optional
	Resources []ResourceChange `json:"resources,omitempty"`
	// Hooks are those that would run, in order.
	// +optional
	Hooks []Hook `json:"hooks,omitempty"`
	// Drift goes from the stored manifest (from) to the live object (to).
	// An object that is missing from the cluster has the action Delete.
	// +optional
	Drift []ResourceChange `json:"drift,omitempty"`
	// +optional
	Findings []Finding `json:"findings,omitempty"`
	// Digest of the result, without revisions or drifted values.
	// +optional
	Digest string `json:"digest,omitempty"`
	// Truncated is set when lists or values were cut short. The report has them whole.
	// +optional
	Truncated bool `json:"truncated,omitempty"`
}

// Totals count objects by action, changed values and drifted objects.
type Totals struct {
	Create  int `json:"create"`
	Update  int `json:"update"`
	Delete  int `json:"delete"`
	Values  int `json:"values"`
	Drifted int `json:"drifted"`
}

// Production describes the release as it runs now.
type Production struct {
	State ProductionState `json:"state"`
	// +optional
	Reason string `json:"reason,omitempty"`
	// Revision of the production source.
	// +optional
	Revision string `json:"revision,omitempty"`
	// ReleaseVersion is the number of Helm's last record.
	// +optional
	ReleaseVersion int `json:"releaseVersion,omitempty"`
}

// Transition is a text before and after the merge.
type Transition struct {
	// +optional
	From string `json:"from,omitempty"`
	// +optional
	To string `json:"to,omitempty"`
}

// ChartChange is the chart before and after the merge.
type ChartChange struct {
	Name string `json:"name"`
	// +optional
	Version Transition `json:"version,omitzero"`
	// +optional
	AppVersion Transition `json:"appVersion,omitzero"`
}

// FieldChange is one changed path. From is absent where it is added, To where it is removed.
type FieldChange struct {
	Path string `json:"path"`
	// From is JSON text.
	// +optional
	From string `json:"from,omitempty"`
	// To is JSON text.
	// +optional
	To string `json:"to,omitempty"`
	// Masked fields may depend on a secret, so have neither From nor To. In a field of which only
	// a part does, that part reads (masked) or names its origin, as in ‹cluster-secrets/DOMAIN›.
	// +optional
	Masked bool `json:"masked,omitempty"`
	// Volatile fields differ on every render, so have neither From nor To.
	// +optional
	Volatile bool `json:"volatile,omitempty"`
	// Omitted is set where From and To are too long for the status. The report has them.
	// +optional
	Omitted bool `json:"omitted,omitempty"`
}

// ValueChange is one changed Helm value.
type ValueChange struct {
	FieldChange `json:",inline"`
	// Source is inline, ConfigMap/<name>, Secret/<name> or chart.
	// +optional
	Source string `json:"source,omitempty"`
}

// ImageChange is a container image whose tag or digest changes, or that comes or goes.
type ImageChange struct {
	Name       string `json:"name"`
	Transition `json:",inline"`
}

// ResourceAction is what happens to an object.
// +kubebuilder:validation:Enum=Create;Update;Delete
type ResourceAction string

// The resource actions.
const (
	ResourceCreate ResourceAction = "Create"
	ResourceUpdate ResourceAction = "Update"
	ResourceDelete ResourceAction = "Delete"
)

// ResourceID identifies an object.
type ResourceID struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	// +optional
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// String returns Kind/namespace/name, or Kind/name for a cluster-scoped object.
func (id ResourceID) String() string {
	if id.Namespace == "" {
		return id.Kind + "/" + id.Name
	}
	return id.Kind + "/" + id.Namespace + "/" + id.Name
}

// ResourceChange is one object that changes.
type ResourceChange struct {
	ResourceID `json:",inline"`
	Action     ResourceAction `json:"action"`
	// Rollout is set when the change replaces the workload's pods.
	// +optional
	Rollout bool `json:"rollout,omitempty"`
	// Replaces names the generated object, deleted in the same merge, whose place a new one takes.
	// +optional
	Replaces string `json:"replaces,omitempty"`

	// Fields are listed for an Update, and for a Create that replaces an object.
	// +optional
	Fields []FieldChange `json:"fields,omitempty"`
}

// Hook is a Helm hook that would run.
type Hook struct {
	Kind  string `json:"kind"`
	Name  string `json:"name"`
	Event string `json:"event"`
}

// ReportReference locates the full report: gzipped JSON, split over the
// ConfigMaps <name>-0 to <name>-<parts-1> in the preview's namespace.
type ReportReference struct {
	Name  string `json:"name"`
	Parts int    `json:"parts"`
}
