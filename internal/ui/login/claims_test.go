package login

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestClaims(t *testing.T) {
	plain, prefixed := Claims{Username: "email", Groups: "groups"}, Claims{Username: "sub", UsernamePrefix: "sso:", Groups: "roles", GroupsPrefix: "sso:"}
	for _, c := range []struct {
		Claims
		token, want string
	}{
		{plain, `{"email": "a@b", "groups": ["x", "", "system:masters"]}`, "{a@b [system:authenticated x]}"},
		{plain, `{"email": "a@b", "email_verified": "true", "groups": null}`, "{a@b [system:authenticated]}"},
		{plain, `{"email": "a@b", "email_verified": "false"}`, "not verified"},
		{plain, `{"email": "a@b", "email_verified": null}`, "not verified"},
		{plain, `{"email": "system:serviceaccount:flux-system:helm-controller"}`, "reserved"},
		{plain, `{"email": ""}`, `no text in the claim "email"`},
		{plain, `{"email": "a@b", "groups": ["x", 1]}`, "neither"},
		{prefixed, `{"sub": "system:a", "email_verified": false, "roles": "system:masters"}`, "{sso:system:a [system:authenticated sso:system:masters]}"},
	} {
		var claims map[string]json.RawMessage
		if err := json.Unmarshal([]byte(c.token), &claims); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(c.viewer(claims)); !strings.Contains(got, c.want) {
			t.Errorf("%s gives %s, want %s", c.token, got, c.want)
		}
	}
}
