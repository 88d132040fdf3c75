package cli

import (
	"context"
	"errors"
	"fmt"
	"html"
	"io"
	"net"
	"os"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/releasepreview/releasepreview/internal/ui"
)

type uiOptions struct {
	port uint16
	open bool
}

func (a *app) uiCommand() *cobra.Command {
	o := &uiOptions{}
	cmd := &cobra.Command{
		Use: "ui [NAME | bp/NAME | bt/NAME]", Short: "Read previews in a browser",
		Long: `Serve a live list of previews and their reports on 127.0.0.1, with your own rights.
It lists every namespace if you may, unless -n names one.

The address that it prints holds the key to the page, and works until the command ends.`,
		Example: `  kubectl preview ui --open
  kubectl preview ui bp/staging -n flux-system`,
		Args: arguments(0, 1, ""), ValidArgsFunction: a.completePreviews,
		RunE: func(cmd *cobra.Command, args []string) error { return a.serveUI(cmd.Context(), o, args) },
	}
	cmd.Flags().Uint16Var(&o.port, "port", 0, "The port to listen on; any free one by default.")
	cmd.Flags().BoolVar(&o.open, "open", false, "Open the page in your browser.")
	return cmd
}

func (a *app) serveUI(ctx context.Context, o *uiOptions, args []string) error {
	c, err := a.connect()
	if err != nil {
		return err
	}
	var named preview
	if len(args) > 0 {
		if named, err = c.findPreview(ctx, args[0]); err != nil {
			return err
		}
	}
	namespaces := []string{"", c.namespace}
	if *a.kubeconfig.Namespace != "" {
		namespaces = namespaces[1:]
	}
	page, err := ui.ListenLocally(ctx, c.config, o.port, namespaces...)
	if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "listen" {
		return fmt.Errorf("--port: %w", err)
	} else if err != nil {
		return err
	}
	address := page.URL()
	if len(args) > 0 {
		address = page.PreviewURL(named.GetNamespace(), named.Kind, named.GetName())
	}
	if _, err := fmt.Fprintln(a.Out, address); err != nil {
		return err
	}
	a.tell("Open that address in a browser. It holds the key to the page. Ctrl-C stops.")
	if o.open {
		file, err := writeRedirect(address)
		defer func() { _ = os.Remove(file) }()
		if err != nil {
			return err
		}
		// A browser that this starts may not return until it is closed.
		go func() {
			browser.Stdout, browser.Stderr = io.Discard, io.Discard
			if err := browser.OpenFile(file); err != nil {
				a.warn("no browser opened: %v", err)
			}
		}()
	}
	return page.Serve(ctx)
}

// writeRedirect writes a page that only this user can read, and that leads to the address.
// As the browser's argument, the address would show in every user's list of processes.
func writeRedirect(address string) (path string, err error) {
	file, err := os.CreateTemp("", "kubectl-preview-*.html")
	if err != nil {
		return "", err
	}
	_, err = fmt.Fprintf(file, `<!doctype html><meta http-equiv="refresh" content="0; url=%s">`, html.EscapeString(address))
	return file.Name(), errors.Join(err, file.Close())
}
