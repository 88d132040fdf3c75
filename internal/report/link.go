package report

import (
	"errors"
	"net/url"
	"regexp"
	"strings"
)

// Origin is the installation that a message comes from.
type Origin struct {
	// Cluster is --cluster-name, and ExternalURL the address of the page. Either may be empty.
	Cluster, ExternalURL string
}

// No markup gives these characters a meaning inside a link.
var (
	clusterName = regexp.MustCompile(`^[A-Za-z0-9]([A-Za-z0-9_.-]{0,61}[A-Za-z0-9])?$`)
	plainURL    = regexp.MustCompile(`^https?://([A-Za-z0-9.-]+|\[[0-9A-Fa-f:]+\])(:[0-9]+)?(/[A-Za-z0-9/._~%-]*)?$`)
)

// Check names the flag that cannot be used.
func (o Origin) Check() error {
	const maxURL = 200
	if o.Cluster != "" && !clusterName.MatchString(o.Cluster) {
		return errors.New("--cluster-name takes up to 63 letters, digits, dots, dashes and underscores, and starts and ends with a letter or digit")
	}
	if o.ExternalURL != "" && (!plainURL.MatchString(o.ExternalURL) || len(o.ExternalURL) > maxURL) {
		return errors.New("--external-url takes an address such as https://previews.example.com, of up to 200 characters, without a user, query or fragment")
	}
	return nil
}

// Link returns the address of a preview's page, or "" without an ExternalURL.
func (o Origin) Link(kind, namespace, name string) string {
	if o.ExternalURL == "" {
		return ""
	}
	return strings.TrimRight(o.ExternalURL, "/") + "/previews/" + url.PathEscape(namespace) + "/" + strings.ToLower(kind) + "/" + url.PathEscape(name)
}

// link takes an address that Origin has made.
func (m Markup) link(address string) string {
	const label = "Open the report"
	switch m {
	case Comment, Discord:
		return "[" + label + "](" + address + ")"
	case Slack:
		return "<" + address + "|" + label + ">"
	case GoogleChat:
		return `<a href="` + address + `">` + label + "</a>"
	}
	return label + ": " + address
}

// inCluster puts a cluster's name, if it has one, before a heading.
func inCluster(cluster, heading string) string {
	if cluster == "" {
		return heading
	}
	return cluster + " · " + heading
}
