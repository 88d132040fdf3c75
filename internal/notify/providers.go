package notify

import (
	"maps"
	"slices"
	"strings"

	notificationv1 "github.com/fluxcd/notification-controller/api/v1beta3"

	"github.com/releasepreview/releasepreview/internal/report"
)

// Role is what a Provider makes of a preview.
type Role string

// The roles.
const (
	// RoleMessage passes the message on.
	RoleMessage Role = "message"
	// RoleComment keeps one comment on a pull request.
	RoleComment Role = "pull request comment"
	// RoleStatus sets a commit status.
	RoleStatus Role = "commit status"
)

func roleOf(providerType string) Role {
	switch providerType {
	case notificationv1.GitHubPullRequestCommentProvider, notificationv1.GitLabMergeRequestCommentProvider,
		notificationv1.GiteaPullRequestCommentProvider:
		return RoleComment
	case notificationv1.GitHubProvider, notificationv1.GitLabProvider, notificationv1.GiteaProvider,
		notificationv1.BitbucketProvider, notificationv1.BitbucketServerProvider, notificationv1.AzureDevOpsProvider:
		return RoleStatus
	}
	return RoleMessage
}

// isGeneric reports whether a provider forwards every event, commit statuses included.
func isGeneric(providerType string) bool {
	return providerType == notificationv1.GenericProvider || providerType == notificationv1.GenericHMACProvider
}

// service is how the far end of a Provider reads a message, and how much it takes.
type service struct {
	markup report.Markup
	// text limits the message. whole limits it together with its metadata and heading.
	text, whole report.Size
}

func serviceOf(providerType string) service {
	switch providerType {
	case notificationv1.SlackProvider:
		return service{markup: report.Slack, text: report.Size{Chars: 7000}}
	case notificationv1.DiscordProvider:
		return service{markup: report.Discord, text: report.Size{Chars: 4096}, whole: report.Size{Chars: 6000}}
	case notificationv1.MSTeamsProvider:
		// Teams documents 28 KB, and counts two bytes for a character.
		return service{markup: report.Teams, whole: report.Size{Bytes: 13000}}
	case notificationv1.TelegramProvider:
		return service{markup: report.Plain, whole: report.Size{Chars: 4096}}
	case notificationv1.GoogleChatProvider:
		return service{markup: report.GoogleChat, whole: report.Size{Bytes: 32000}}
	case notificationv1.Matrix:
		// The homeserver adds hashes and signatures, within 65,536 bytes.
		return service{markup: report.Plain, whole: report.Size{Bytes: 60000}}
	case notificationv1.GenericProvider, notificationv1.GenericHMACProvider:
		return service{markup: report.Plain, text: report.Size{Bytes: 64 << 10}}
	}
	if roleOf(providerType) == RoleComment {
		return service{markup: report.Comment, whole: report.Size{Chars: 65536}}
	}
	return service{markup: report.Portable, text: report.Size{Chars: 1900}}
}

func markupFor(listeners []Listener) report.Markup {
	markup := serviceOf(listeners[0].ProviderType).markup
	for _, l := range listeners[1:] {
		markup = markup.With(serviceOf(l.ProviderType).markup)
	}
	return markup
}

// limitFor returns the room that every listener has for the text, next to the metadata.
func limitFor(listeners []Listener, metadata map[string]string) report.Size {
	var limit report.Size
	for _, l := range listeners {
		s, used := serviceOf(l.ProviderType), overhead(l, metadata)
		limit = limit.Min(s.text).Min(report.Size{Chars: less(s.whole.Chars, used.Chars), Bytes: less(s.whole.Bytes, used.Bytes)})
	}
	return limit
}

// less keeps zero for "no limit".
func less(limit, used int) int {
	if limit == 0 {
		return 0
	}
	return max(1, limit-used)
}

// overhead is at least what notification-controller puts around the text.
func overhead(l Listener, metadata map[string]string) report.Size {
	const envelopeChars, envelopeBytes, fieldChars, fieldBytes = 160, 800, 8, 80
	var b strings.Builder
	b.WriteString(l.Subject + l.Subject)
	for _, fields := range []map[string]string{metadata, l.metadata} {
		for key, value := range fields {
			b.WriteString(key + value)
		}
	}
	size, fields := report.SizeOf(b.String()), len(metadata)+len(l.metadata)
	return report.Size{Chars: size.Chars + envelopeChars + fields*fieldChars, Bytes: size.Bytes + envelopeBytes + fields*fieldBytes}
}

const (
	maxMetadataValue = 160
	// maxExtraMetadata and maxExtraKeys keep values from crowding out the text, or passing Discord's 25 fields.
	maxExtraMetadata = 1500
	maxExtraKeys     = 16
)

// steers reports whether a metadata key changes what notification-controller does, or is ours to set.
func steers(key string) bool {
	return slices.Contains([]string{"commit", "commit_status", "change_request", "revision", "originrevision",
		"token", "digest", "checksum", verdictKey, routineKey}, strings.ToLower(key))
}

// eventMetadata escapes our own metadata, and lays over it what the user took from the values.
func eventMetadata(markup report.Markup, own, fromValues map[string]string) map[string]string {
	metadata := map[string]string{}
	for key, value := range own {
		if value != "" {
			metadata[key] = markup.Field(value, maxMetadataValue)
		}
	}
	room, keys := maxExtraMetadata, maxExtraKeys
	for _, key := range slices.Sorted(maps.Keys(fromValues)) {
		value := markup.Field(fromValues[key], maxMetadataValue)
		if size := len(key) + len(value); value != "" && !steers(key) && size <= room && keys > 0 {
			metadata[key], room, keys = value, room-size, keys-1
		}
	}
	return metadata
}
