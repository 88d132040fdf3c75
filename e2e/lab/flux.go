package lab

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/releasepreview/releasepreview/e2e/controlplane"
	"github.com/releasepreview/releasepreview/e2e/process"
)

// startFlux runs the real controllers, with every listener on loopback.
func (l *Lab) startFlux(ctx context.Context) error {
	addresses, err := process.FreeAddresses(3)
	if err != nil {
		return err
	}
	storage, events, receiver := addresses[0], addresses[1], addresses[2]
	l.Events = l.serve(l.sent.record(proxyTo(events)))
	flux := proxyTo(storage)
	l.Artifacts = l.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, forged := l.artifacts.get(r.URL.Path); forged {
			l.artifacts.ServeHTTP(w, r)
			return
		}
		flux.ServeHTTP(w, r)
	}))

	if err := os.Mkdir(l.path("storage"), 0o750); err != nil {
		return err
	}
	const quickRequeue, shard = "--requeue-dependency=1s", "--watch-label-selector=!" + IgnoredLabel
	controllers := []struct {
		name, listens string
		flags         []string
	}{
		{"source-controller", storage, []string{quickRequeue, shard,
			"--storage-path=" + l.path("storage"), "--storage-addr=" + storage, "--storage-adv-addr=" + l.Artifacts.Host}},
		{"kustomize-controller", "", []string{quickRequeue, shard, "--no-remote-bases", "--feature-gates=ExternalArtifact=" + strconv.FormatBool(l.rendering)}},
		{"helm-controller", "", []string{quickRequeue, shard}},
		{"notification-controller", events, []string{"--events-addr=" + events, "--receiverAddr=" + receiver}},
	}
	for _, c := range controllers {
		if err := l.startFluxController(ctx, c.name, c.listens, c.flags); err != nil {
			return err
		}
	}
	return l.runStandIns(l.addJobStandIn)
}

func (l *Lab) startFluxController(ctx context.Context, name, listens string, flags []string) error {
	cmd := exec.Command(filepath.Join(controlplane.FluxBin(), name), append(flags,
		"--metrics-addr=0", "--health-addr=0", "--concurrent=8", "--log-encoding=console",
		"--kube-api-qps=1000", "--kube-api-burst=1000")...)
	cmd.Env = append(l.environment(l.Kubeconfig), "GOGC=off", "GOMEMLIMIT=400MiB")
	running, err := process.Start(cmd, l.path(name+".log"))
	if err != nil {
		return err
	}
	l.onStop(running.Kill)
	ctx, cancel := context.WithTimeout(ctx, waitLimit)
	defer cancel()
	return running.WaitReady(ctx, func() error {
		if listens == "" {
			if !strings.Contains(running.Log(), "Starting workers") {
				return errors.New("its workers have not started")
			}
			return nil
		}
		connection, err := net.Dial("tcp", listens)
		if err != nil {
			return err
		}
		return connection.Close()
	})
}

func proxyTo(address string) http.Handler {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: address})
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	return proxy
}
