package ui

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"

	"k8s.io/client-go/rest"
)

// Local is the page for one user, on their own machine and with their own rights.
//
// The user's browser proves itself with a key. The key comes in the address's hash, which is never sent,
// and goes into a header: a cookie would also reach whoever listens on another port of this host.
type Local struct {
	listener net.Listener
	handler  http.Handler
	key      string
}

// ListenLocally takes a port of 127.0.0.1, or any free one for 0. Each kind is listed in the first of the namespaces
// where the user may, and "" stands for all.
func ListenLocally(ctx context.Context, config *rest.Config, port uint16, namespaces ...string) (*Local, error) {
	c, err := newClient(config)
	if err != nil {
		return nil, err
	}
	l := &Local{key: rand.Text()}
	s, err := newServer(ctx, c, namespaces, ownReview(c), l.holdsKey)
	if err != nil {
		return nil, err
	}
	mux, err := s.routes(settings{})
	if err != nil {
		return nil, err
	}
	l.handler = withHeaders(onlyThisUser(mux))
	// The name localhost may also mean ::1, where another user could listen on the same port.
	l.listener, err = net.Listen("tcp4", "127.0.0.1:"+strconv.Itoa(int(port)))
	return l, err
}

// URL returns the address that lets its holder in at the list.
func (l *Local) URL() string { return l.url("/") }

// PreviewURL is URL for one preview.
func (l *Local) PreviewURL(namespace, kind, name string) string {
	return l.url("/previews/" + address{namespace, strings.ToLower(kind), name}.String())
}

func (l *Local) url(path string) string {
	return fmt.Sprintf("http://%s%s#key=%s", l.listener.Addr(), path, l.key)
}

// Serve serves until the context ends.
func (l *Local) Serve(ctx context.Context) error { return Serve(ctx, l.listener, l.handler) }

func (l *Local) holdsKey(r *http.Request) (Viewer, bool) {
	return Viewer{}, subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+l.key)) == 1
}

func onlyThisUser(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		local := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr).AddrPort()
		peer, err := netip.ParseAddrPort(r.RemoteAddr)
		// Any other name is a site that has pointed itself at this machine. The port may differ, as in a tunnel.
		switch host, _, _ := strings.Cut(r.Host, ":"); {
		case host != "127.0.0.1" && host != "localhost":
			http.Error(w, "this page answers only at 127.0.0.1", http.StatusMisdirectedRequest)
		case err != nil || ownedByAnother(peer, local):
			http.Error(w, "this page belongs to another user of this machine", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}
