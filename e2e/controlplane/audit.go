package controlplane

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// AuditEvent is one request that the API server answered.
type AuditEvent struct {
	Verb             string
	RequestURI       string
	User             struct{ Username string }
	ImpersonatedUser struct{ Username string }
	ObjectRef        struct{ APIGroup, Resource, Subresource, Namespace, Name string }
	ResponseStatus   struct{ Code int }
	// RequestObject is logged for deletions, and for the creation of the kinds in auditPolicy.
	RequestObject *struct {
		Metadata struct{ OwnerReferences []metav1.OwnerReference }
		DryRun   []string
	}
}

// IsWrite reports whether the request asked for a change, even as a dry run.
func (e AuditEvent) IsWrite() bool {
	return !slices.Contains([]string{"get", "head", "list", "watch"}, e.Verb)
}

// IsDryRun reports whether the request asked the server to store nothing.
func (e AuditEvent) IsDryRun() bool {
	// The server reads a deletion's options from its URL only if it has no body.
	if strings.HasPrefix(e.Verb, "delete") && e.RequestObject != nil {
		return slices.Contains(e.RequestObject.DryRun, metav1.DryRunAll)
	}
	uri, err := url.ParseRequestURI(e.RequestURI)
	return err == nil && uri.Query().Get("dryRun") == "All"
}

// AuditLog returns the requests that Options.AuditUsers have made so far.
func (cp *ControlPlane) AuditLog() ([]AuditEvent, error) {
	data, err := os.ReadFile(cp.path("audit.log"))
	if err != nil {
		return nil, fmt.Errorf("reading the audit log, which needs Options.AuditUsers: %w", err)
	}
	var events []AuditEvent
	// The last line may be half written.
	for line := range bytes.Lines(data[:bytes.LastIndexByte(data, '\n')+1]) {
		var event AuditEvent
		if err := json.Unmarshal(line, &event); err != nil {
			return nil, fmt.Errorf("reading the audit log: %w", err)
		}
		events = append(events, event)
	}
	return events, nil
}

const auditPolicy = `apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
- level: Request
  users: %[1]s
  verbs: [delete, deletecollection]
- level: Request
  users: %[1]s
  verbs: [create]
  resources:
  - {group: "", resources: [configmaps]}
  - {group: source.toolkit.fluxcd.io}
  - {group: releasepreview.dev}
- level: Metadata
  users: %[1]s
`

func (cp *ControlPlane) auditFlags(users []string) ([]string, error) {
	if len(users) == 0 {
		return nil, nil
	}
	list, err := json.Marshal(users)
	if err != nil {
		return nil, err
	}
	policy := cp.path("audit-policy.yaml")
	flags := []string{"--audit-policy-file=" + policy, "--audit-log-path=" + cp.path("audit.log"), "--audit-log-maxsize=10000"}
	return flags, os.WriteFile(policy, fmt.Appendf(nil, auditPolicy, list), 0o600)
}
