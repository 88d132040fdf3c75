package source

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"syscall"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// notFoundError reads as a failed download to a caller that does not ask IsNotFound.
type notFoundError struct{ problem *problem.Error }

func (e notFoundError) Error() string { return e.problem.Message }
func (e notFoundError) Unwrap() error { return e.problem }

func notFound(format string, args ...any) error {
	return notFoundError{problem.Unable(v1alpha1.DownloadFailedReason, format, args...)}
}

// IsNotFound reports whether a server said for certain that a branch, tag, layer
// or file does not exist, so that Flux would fail to fetch it too.
func IsNotFound(err error) bool {
	_, ok := errors.AsType[notFoundError](err)
	return ok
}

// statusError is an HTTP status other than 200.
type statusError int

func (s statusError) Error() string {
	return fmt.Sprintf("the server answered %d %s", int(s), http.StatusText(int(s)))
}

// failed classifies an error met while doing something. One that is already
// classified, or that comes from the end of ctx, passes unchanged.
func failed(ctx context.Context, reason, doing string, err error) error {
	if missing, ok := errors.AsType[notFoundError](err); ok {
		return missing
	}
	if known, ok := errors.AsType[*problem.Error](err); ok {
		return known
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return problem.Unable(reason, "cannot %s: %s", doing, cause(err))
}

// cause describes an error in our own words. Those of clients and servers quote
// signed URLs, response bodies, ephemeral ports and temporary paths.
func cause(err error) string {
	if status, ok := errors.AsType[statusError](err); ok {
		return status.Error()
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return "the host name does not resolve"
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return "the server's certificate is not trusted"
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno.Error()
	}
	if network, ok := errors.AsType[net.Error](err); ok && network.Timeout() {
		return "the server did not answer in time"
	}
	switch {
	case errors.Is(err, http.ErrSchemeMismatch):
		return "the server speaks HTTP, not HTTPS"
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return "the answer was cut short"
	default:
		return "the server gave no usable answer"
	}
}

// size prints a limit.
func size(bytes int64) string {
	if bytes%(1<<20) == 0 {
		return fmt.Sprintf("%d MiB", bytes>>20)
	}
	return fmt.Sprintf("%d bytes", bytes)
}

// copyAtMost copies until the end of r, or fails once it has passed the limit.
func copyAtMost(w io.Writer, r io.Reader, limit int64, subject string) error {
	copied, err := io.Copy(w, io.LimitReader(r, limit+1))
	if copied > limit {
		return downloadTooLarge(subject, limit)
	}
	return err
}

func downloadTooLarge(subject string, limit int64) error {
	return problem.Unable(v1alpha1.LimitExceededReason, "%s is larger than the download limit of %s", subject, size(limit))
}

func tooMany(subject string, limit int, things string) error {
	return problem.Unable(v1alpha1.LimitExceededReason, "%s has more than %d %s, the limit", subject, limit, things)
}
