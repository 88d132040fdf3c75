package login

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/releasepreview/releasepreview/internal/ui"
)

const (
	sessionCookie = "session"
	sessionTime   = 12 * time.Hour
	maxSessions   = 10000
	// identityTime is the longest that an ID token is believed, and so the longest that someone keeps a group that they have lost.
	identityTime = time.Hour
)

type session struct {
	mu sync.Mutex
	identity
}

// identity is what one ID token says.
type identity struct {
	viewer                ui.Viewer
	subject, refreshToken string
	expires               time.Time
}

// Viewer returns who holds the request's session. Once the ID token has run out, the provider must vouch for them again.
func (l *Login) Viewer(r *http.Request) (ui.Viewer, bool) {
	id := l.cookie(r, sessionCookie)
	found, ok := l.sessions.Get(id)
	if !ok {
		return ui.Viewer{}, false
	}
	s := found.(*session)
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Now().After(s.expires) {
		// A refresh token may work only once, so its answer is awaited even if the browser has gone.
		if err := l.refresh(context.WithoutCancel(r.Context()), s); err != nil {
			log.FromContext(r.Context()).V(1).Info("a session has ended", "user", s.viewer.Name, "cause", err.Error())
			l.sessions.Remove(id)
			return ui.Viewer{}, false
		}
	}
	return s.viewer, true
}

func (l *Login) refresh(ctx context.Context, s *session) error {
	ctx = oidc.ClientContext(ctx, l.options.Client)
	tokens, err := l.config.TokenSource(ctx, &oauth2.Token{RefreshToken: s.refreshToken}).Token()
	if err != nil {
		return withoutAnswer(err)
	}
	renewed, _, err := l.verify(ctx, tokens)
	if err != nil {
		return err
	}
	if renewed.subject != s.subject {
		return errors.New("the new ID token is of someone else")
	}
	s.identity = renewed.identity
	return nil
}

// withoutAnswer keeps only the code of a refusal. The provider's own words may quote the client's secret.
func withoutAnswer(err error) error {
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		return fmt.Errorf("the provider answered %d %.80q", refusal.Response.StatusCode, refusal.ErrorCode)
	}
	return err
}

func (l *Login) verify(ctx context.Context, tokens *oauth2.Token) (*session, *oidc.IDToken, error) {
	raw, _ := tokens.Extra("id_token").(string)
	id, err := l.verifier.Verify(ctx, raw)
	if err != nil {
		return nil, nil, fmt.Errorf("the ID token is not valid: %w", err)
	}
	var claims map[string]json.RawMessage
	if err := id.Claims(&claims); err != nil {
		return nil, nil, err
	}
	viewer, err := l.options.Claims.viewer(claims)
	expires := time.Now().Add(min(time.Until(id.Expiry), identityTime))
	return &session{identity: identity{viewer, id.Subject, tokens.RefreshToken, expires}}, id, err
}
