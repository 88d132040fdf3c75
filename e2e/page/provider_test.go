package page

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"
	"golang.org/x/oauth2"
)

const (
	clientID     = "previews"
	clientSecret = "the-clients-secret"
)

// person is an account at the provider.
type person struct {
	// claims go over those of a proper ID token. A nil one is left out.
	claims map[string]any
	// key signs their tokens in place of the provider's.
	key crypto.PrivateKey
	// life is that of their ID tokens; an hour if 0.
	life time.Duration
	// denied has the provider refuse them.
	denied bool
}

// providerStandIn is an OpenID Connect provider. It checks the client, the redirect and PKCE, and takes each code and refresh token once.
type providerStandIn struct {
	*httptest.Server
	key *ecdsa.PrivateKey
	// people are by name. grants holds the query of the login behind each code and refresh token.
	people, grants sync.Map
}

func newKey() *ecdsa.PrivateKey {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		panic(err)
	}
	return key
}

func startProvider() *providerStandIn {
	p, mux := &providerStandIn{key: newKey()}, http.NewServeMux()
	discovery := &oidctest.Server{Algorithms: []string{oidc.ES256}, PublicKeys: []oidctest.PublicKey{{PublicKey: p.key.Public(), KeyID: "key", Algorithm: oidc.ES256}}}
	mux.Handle("/", discovery)
	mux.HandleFunc("GET /auth", p.authorize)
	mux.HandleFunc("POST /token", p.token)
	p.Server = httptest.NewUnstartedServer(mux)
	p.Config.ErrorLog = log.New(io.Discard, "", 0)
	discovery.SetIssuer("https://" + p.Listener.Addr().String())
	p.StartTLS()
	return p
}

// authorize shows a link for each person, which signs in as them.
func (p *providerStandIn) authorize(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	if query.Get("client_id") != clientID || query.Get("redirect_uri") != site+"/auth/callback" || query.Get("code_challenge_method") != "S256" {
		http.Error(w, "bad request", http.StatusBadRequest)
		return
	}
	found, chosen := p.people.Load(query.Get("as"))
	if !chosen {
		fmt.Fprint(w, "<!doctype html><title>Provider</title>")
		for name := range p.people.Range {
			fmt.Fprintf(w, `<a href="?%s&amp;as=%s">%[2]s</a> `, html.EscapeString(r.URL.RawQuery), name)
		}
		return
	}
	answer := url.Values{"state": {query.Get("state")}, "error": {"access_denied"}}
	if !found.(person).denied {
		answer = url.Values{"state": {query.Get("state")}, "code": {rand.Text()}}
		p.grants.Store(answer.Get("code"), query)
	}
	http.Redirect(w, r, query.Get("redirect_uri")+"?"+answer.Encode(), http.StatusFound)
}

func (p *providerStandIn) token(w http.ResponseWriter, r *http.Request) {
	id, secret, _ := r.BasicAuth()
	granted, _ := p.grants.LoadAndDelete(r.FormValue("code") + r.FormValue("refresh_token"))
	login, _ := granted.(url.Values)
	found, known := p.people.Load(login.Get("as"))
	proven := r.FormValue("grant_type") == "refresh_token" || oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) == login.Get("code_challenge")
	if id != clientID || secret != clientSecret || !known || !proven || found.(person).denied {
		// Some providers quote what they were sent.
		http.Error(w, "invalid_grant for the client with "+secret+r.FormValue("client_secret"), http.StatusBadRequest)
		return
	}
	who, name := found.(person), login.Get("as")
	if who.life == 0 {
		who.life = time.Hour
	}
	if who.key == nil {
		who.key = p.key
	}
	claims := map[string]any{
		"iss": p.URL, "aud": clientID, "sub": name, "exp": time.Now().Add(who.life).Unix(), "nonce": login.Get("nonce"),
		"email": name + "@example.com", "email_verified": true,
	}
	maps.Copy(claims, who.claims)
	maps.DeleteFunc(claims, func(_ string, value any) bool { return value == nil })
	payload, _ := json.Marshal(claims)
	refresh := rand.Text()
	p.grants.Store(refresh, login)
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(map[string]string{
		"access_token": "unused", "token_type": "Bearer", "refresh_token": refresh, "id_token": oidctest.SignIDToken(who.key, "key", oidc.ES256, string(payload)),
	})
}

func inGroups(groups ...string) person { return person{claims: map[string]any{"groups": groups}} }
