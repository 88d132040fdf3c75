package controlplane

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"slices"
)

// AuditEvent is one request that the API server answered.
type AuditEvent struct {
	Verb             string
	RequestURI       string
	User             struct{ Username string }
	ImpersonatedUser struct{ Username string }
	ObjectRef        struct{ APIGroup, Resource, Subresource, Namespace, Name string }
	ResponseStatus   struct{ Code int }
}

// IsWrite reports whether the request asked for a change, even as a dry run.
func (e AuditEvent) IsWrite() bool {
	return !slices.Contains([]string{"get", "head", "list", "watch"}, e.Verb)
}

// IsDryRun reports whether the request asked the server to store nothing.
func (e AuditEvent) IsDryRun() bool {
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
- level: Metadata
  users: %s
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
