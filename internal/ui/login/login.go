// Package login signs viewers in with OpenID Connect: the authorization code flow, with PKCE.
//
// Tokens stay in this process. A browser holds only the random name of its session.
package login

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
	"k8s.io/apimachinery/pkg/util/cache"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

const (
	// loginTime is how long a person has at the provider.
	loginTime = 10 * time.Minute
	// maxNext keeps the cookie of a login well within the 4 KiB that browsers take.
	maxNext = 1000
)

// Options describe the page to the provider, and the provider to the page.
type Options struct {
	// ExternalURL is where browsers reach the page, as ParseURL returns it.
	ExternalURL            *url.URL
	Issuer                 string
	ClientID, ClientSecret string
	// Scopes are asked for besides openid.
	Scopes []string
	Claims Claims
	// Client reaches the provider.
	Client *http.Client
}

// Login serves auth/login, auth/callback and auth/logout, and knows who is signed in.
type Login struct {
	http.Handler
	options  Options
	config   oauth2.Config
	verifier *oidc.IDTokenVerifier
	sessions *cache.LRUExpireCache
}

// ParseURL takes an address to which tokens or cookies will be sent, and drops a slash at its end.
func ParseURL(text string) (*url.URL, error) {
	parsed, err := url.Parse(strings.TrimRight(text, "/"))
	switch {
	case err != nil || parsed.Hostname() == "" || parsed.User != nil || strings.ContainsAny(text, "?#% {}"):
		return nil, fmt.Errorf("%q is not an address such as https://previews.example.com", text)
	case parsed.Scheme == "https", parsed.Scheme == "http" && (parsed.Hostname() == "localhost" || net.ParseIP(parsed.Hostname()).IsLoopback()):
		return parsed, nil
	}
	return nil, fmt.Errorf("%q must use https, unless it is on localhost", text)
}

// New reads the provider's discovery document.
func New(ctx context.Context, options Options) (*Login, error) {
	provider, err := oidc.NewProvider(oidc.ClientContext(ctx, options.Client), options.Issuer)
	if err != nil {
		return nil, fmt.Errorf("reading the settings of the provider %s: %w", options.Issuer, err)
	}
	l := &Login{
		options: options, sessions: cache.NewLRUExpireCache(maxSessions),
		verifier: provider.Verifier(&oidc.Config{ClientID: options.ClientID}),
		config: oauth2.Config{
			ClientID: options.ClientID, ClientSecret: options.ClientSecret, Endpoint: provider.Endpoint(),
			RedirectURL: options.ExternalURL.String() + "/auth/callback", Scopes: append([]string{oidc.ScopeOpenID}, options.Scopes...),
		},
	}
	mux, base := http.NewServeMux(), options.ExternalURL.Path
	mux.HandleFunc("GET "+base+"/auth/login", l.begin)
	mux.HandleFunc("GET "+base+"/auth/callback", l.finish)
	mux.HandleFunc("POST "+base+"/auth/logout", l.end)
	l.Handler = http.NewCrossOriginProtection().Handler(mux)
	return l, nil
}

// cookieName has the prefix that keeps other hosts of the domain from setting the cookie.
func (l *Login) cookieName(purpose string) string {
	if l.options.ExternalURL.Scheme == "https" {
		return "__Host-preview-" + purpose
	}
	return "preview-" + purpose
}

// setCookie removes the cookie if its life is negative.
func (l *Login) setCookie(w http.ResponseWriter, purpose, value string, life time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: l.cookieName(purpose), Value: value, Path: "/", MaxAge: int(life.Seconds()),
		Secure: l.options.ExternalURL.Scheme == "https", HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}

func (l *Login) cookie(r *http.Request, purpose string) string {
	if cookie, err := r.Cookie(l.cookieName(purpose)); err == nil {
		return cookie.Value
	}
	return ""
}

// begin keeps what finish needs in a cookie, so a stranger costs no memory. Each login has its own, as tabs may sign in at once.
func (l *Login) begin(w http.ResponseWriter, r *http.Request) {
	state, nonce, verifier := rand.Text(), rand.Text(), oauth2.GenerateVerifier()
	next := r.URL.Query().Get("next")
	if len(next) > maxNext {
		next = ""
	}
	l.setCookie(w, "login-"+state, url.Values{"nonce": {nonce}, "verifier": {verifier}, "next": {next}}.Encode(), loginTime)
	http.Redirect(w, r, l.config.AuthCodeURL(state, oidc.Nonce(nonce), oauth2.S256ChallengeOption(verifier)), http.StatusFound)
}

func (l *Login) finish(w http.ResponseWriter, r *http.Request) {
	purpose := "login-" + r.URL.Query().Get("state")
	begun, err := url.ParseQuery(l.cookie(r, purpose))
	if err != nil || begun.Get("nonce") == "" {
		l.refuse(w, r, http.StatusBadRequest, errors.New("the login did not begin in this browser, or has taken too long"))
		return
	}
	l.setCookie(w, purpose, "", -time.Second)
	s, err := l.redeem(r, begun)
	if err != nil {
		l.refuse(w, r, http.StatusForbidden, err)
		return
	}
	log.FromContext(r.Context()).Info("signed in", "user", s.viewer.Name, "groups", s.viewer.Groups)
	id := rand.Text()
	l.sessions.Remove(l.cookie(r, sessionCookie))
	l.sessions.Add(id, s, sessionTime)
	l.setCookie(w, sessionCookie, id, sessionTime)
	// What follows the host and a slash cannot lead to another site.
	http.Redirect(w, r, l.options.ExternalURL.String()+"/"+strings.TrimPrefix(begun.Get("next"), "/"), http.StatusSeeOther)
}

func (l *Login) redeem(r *http.Request, begun url.Values) (*session, error) {
	query, ctx := r.URL.Query(), oidc.ClientContext(r.Context(), l.options.Client)
	if code := query.Get("error"); code != "" {
		return nil, fmt.Errorf("the provider answered %.80q: %.300q", code, query.Get("error_description"))
	}
	tokens, err := l.config.Exchange(ctx, query.Get("code"), oauth2.VerifierOption(begun.Get("verifier")))
	if err != nil {
		return nil, fmt.Errorf("the login gave no token: %w", withoutAnswer(err))
	}
	s, id, err := l.verify(ctx, tokens)
	if err == nil && id.Nonce != begun.Get("nonce") {
		return nil, errors.New("the ID token belongs to another login")
	}
	return s, err
}

func (l *Login) refuse(w http.ResponseWriter, r *http.Request, status int, cause error) {
	log.FromContext(r.Context()).Info("refused a login", "cause", cause.Error())
	http.Error(w, fmt.Sprintf("You are not signed in: %v.\nTo try again, open %s/", cause, l.options.ExternalURL), status)
}

func (l *Login) end(w http.ResponseWriter, r *http.Request) {
	l.sessions.Remove(l.cookie(r, sessionCookie))
	l.setCookie(w, sessionCookie, "", -time.Second)
	w.WriteHeader(http.StatusNoContent)
}
