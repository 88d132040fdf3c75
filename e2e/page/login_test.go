package page

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func TestRefusedLogins(t *testing.T) {
	t.Parallel()
	claim := func(name string, value any) person { return person{claims: map[string]any{name: value}} }
	for name, c := range map[string]struct {
		person
		want string
	}{
		"forged":       {person{key: newKey()}, "signature"},
		"expired":      {person{life: -time.Hour}, "expired"},
		"other-client": {claim("aud", "another"), "audience"},
		"other-issuer": {claim("iss", "https://elsewhere.test"), "different provider"},
		"other-nonce":  {claim("nonce", "another"), "another login"},
		"no-nonce":     {claim("nonce", nil), "another login"},
		"unverified":   {claim("email_verified", false), "not verified"},
		"nameless":     {claim("email", nil), "--oidc-username-claim"},
		"odd-groups":   {claim("groups", 7), `"groups" is neither`},
		"denied":       {person{denied: true}, "access_denied"},
	} {
		v := stranger(t)
		v.expect(v.beginLogin(name, c.person, ""), http.StatusForbidden, c.want)
		v.expect("/api/previews", http.StatusUnauthorized)
	}
}

// callbackOf signs in at the provider, and stops before the page.
func (v visitor) callbackOf(name string) *url.URL {
	link, stopping := v.beginLogin(name, person{}, ""), *v.client
	stopping.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	v.client = &stopping
	callback, err := v.get(link).Location()
	must(v.t, err)
	return callback
}

func TestLoginEndsWhereItBegan(t *testing.T) {
	t.Parallel()
	first, second := stranger(t), stranger(t)
	callback := first.callbackOf("first")
	second.expect(callback.String(), http.StatusBadRequest, "did not begin in this browser")

	// The second browser's own state, with a code of the first.
	mixed, query := *callback, first.callbackOf("first").Query()
	query.Set("state", second.callbackOf("second").Query().Get("state"))
	mixed.RawQuery = query.Encode()
	if got := second.expect(mixed.String(), http.StatusForbidden, "gave no token"); strings.Contains(got.text, clientSecret) {
		t.Errorf("the answer has the client's secret: %s", got.text)
	}
	second.expect("/api/previews", http.StatusUnauthorized)

	cookies := first.expect(callback.String(), http.StatusOK).Request.Response.Cookies()
	if c := cookies[len(cookies)-1]; c.Name != "__Host-preview-session" || !c.Secure || !c.HttpOnly || c.SameSite != http.SameSiteLaxMode {
		t.Errorf("the cookie is %s", c)
	}
	first.expect(callback.String(), http.StatusBadRequest)
	first.expect("/api/previews", http.StatusOK, "sso:first@example.com")

	for _, next := range []string{"//elsewhere.test/", "https://elsewhere.test/", `/\elsewhere.test`, "@elsewhere.test", "/../..//elsewhere.test", "/\r\nLocation: //elsewhere.test"} {
		v := stranger(t)
		link := v.beginLogin("first", person{}, "?next="+url.QueryEscape(next))
		v.client.CheckRedirect = func(to *http.Request, _ []*http.Request) error {
			if to.URL.Hostname() != "previews.test" {
				t.Errorf("next=%q leads to %s", next, to.URL)
				return http.ErrUseLastResponse
			}
			return nil
		}
		v.get(link)
	}
}

func TestSessionEnds(t *testing.T) {
	t.Parallel()
	v := signIn(t, "leaver", person{})
	origin, err := url.Parse(site)
	must(t, err)
	thief := stranger(t)
	thief.client.Jar.SetCookies(origin, v.client.Jar.Cookies(origin))
	v.with("Sec-Fetch-Site", "cross-site").do(http.MethodPost, "/auth/logout")
	thief.expect("/api/previews", http.StatusOK)
	v.do(http.MethodPost, "/auth/logout")
	thief.expect("/api/previews", http.StatusUnauthorized)
}

func TestProviderIsAskedAgain(t *testing.T) {
	t.Parallel()
	before, after := releasePreview(t, "moved-a", "web", v1alpha1.VerdictChanges, nil), releasePreview(t, "moved-b", "web", v1alpha1.VerdictChanges, nil)
	grant(t, "moved-a", group("old-team"), may("get", "*"))
	grant(t, "moved-b", group("new-team"), may("get", "*"))
	const life = 5 * time.Second
	v := signIn(t, "mover", person{life: life, claims: map[string]any{"groups": "old-team"}})
	v.awaitList("", addressOf(before))
	provider.people.Store("mover", person{life: life, claims: map[string]any{"groups": []string{"new-team"}}})
	version := v.awaitList("", addressOf(after))
	provider.people.Store("mover", person{denied: true})
	eventually(t, func() string {
		if got := v.get("/api/previews?after=" + version); got.StatusCode != http.StatusUnauthorized {
			return "the session outlives the account: " + got.Status
		}
		return ""
	})
}

func TestBadSettings(t *testing.T) {
	t.Parallel()
	for setting, want := range map[string]string{
		"--external-url=":                        "--external-url",
		"--external-url=$(EXTERNAL_URL)":         "--external-url",
		"--external-url=http://previews.test":    "must use https",
		"--external-url=https://previews.test?a": "--external-url",
		"--oidc-issuer-url=http://provider.test": "--oidc-issuer-url",
		"--oidc-client-id=$(OIDC_CLIENT_ID)":     "--oidc-client-id",
		"OIDC_CA_CERTIFICATES=none":              "no PEM certificate",
		"--log-level=info":                       "unknown authority",
	} {
		cmd := exec.CommandContext(t.Context(), binary, "--external-url="+site, "--oidc-issuer-url="+provider.URL, "--oidc-client-id="+clientID)
		if cmd.Env = []string{setting}; strings.HasPrefix(setting, "--") {
			cmd.Args = append(cmd.Args, setting)
		}
		if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
			t.Errorf("%s: %v\n%s", setting, err, out)
		}
	}
}

func TestFlagsAreDocumented(t *testing.T) {
	t.Parallel()
	doc, err := os.ReadFile("../../docs/page.md")
	must(t, err)
	help, _ := exec.CommandContext(t.Context(), binary, "--help").CombinedOutput()
	flags := regexp.MustCompile(`(?m)^ +(--[a-z-]+) `).FindAllSubmatch(help, -1)
	if len(flags) == 0 {
		t.Fatalf("--help lists no flag:\n%s", help)
	}
	for _, flag := range flags {
		if !strings.Contains(string(doc), fmt.Sprintf("`%s`", flag[1])) {
			t.Errorf("docs/page.md lacks %s", flag[1])
		}
	}
}
