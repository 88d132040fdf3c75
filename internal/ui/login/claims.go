package login

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/releasepreview/releasepreview/internal/ui"
)

// reservedPrefix starts the names that Kubernetes keeps for itself, such as system:masters. No provider may hand those out.
const reservedPrefix = "system:"

// Claims say how an ID token gives the user and groups that RBAC knows.
type Claims struct {
	Username, UsernamePrefix string
	Groups, GroupsPrefix     string
}

func (c Claims) viewer(claims map[string]json.RawMessage) (ui.Viewer, error) {
	var name string
	if err := json.Unmarshal(claims[c.Username], &name); err != nil || name == "" {
		return ui.Viewer{}, fmt.Errorf("the ID token has no text in the claim %q; check --oidc-username-claim and --oidc-scopes", c.Username)
	}
	// As in the API server, a provider that says nothing of this is believed. Amazon Cognito says it as text.
	if verified, said := claims["email_verified"]; c.Username == "email" && said && strings.Trim(string(verified), `"`) != "true" {
		return ui.Viewer{}, errors.New("the provider has not verified your mail address")
	}
	viewer := ui.Viewer{Name: c.UsernamePrefix + name, Groups: []string{reservedPrefix + "authenticated"}}
	if strings.HasPrefix(viewer.Name, reservedPrefix) {
		return ui.Viewer{}, fmt.Errorf("the name %.80q is reserved for Kubernetes", viewer.Name)
	}
	var groups []string
	if raw, said := claims[c.Groups]; said && json.Unmarshal(raw, &groups) != nil {
		if groups = []string{""}; json.Unmarshal(raw, &groups[0]) != nil {
			return ui.Viewer{}, fmt.Errorf("the claim %q is neither a text nor a list of texts", c.Groups)
		}
	}
	for _, group := range groups {
		if prefixed := c.GroupsPrefix + group; group != "" && !strings.HasPrefix(prefixed, reservedPrefix) {
			viewer.Groups = append(viewer.Groups, prefixed)
		}
	}
	return viewer, nil
}
