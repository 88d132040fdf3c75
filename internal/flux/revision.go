package flux

import "strings"

// BranchOf returns the part of a revision before its digest, or "" if there is none.
func BranchOf(revision string) string { return revision[:max(strings.LastIndex(revision, "@"), 0)] }

// DigestOf returns a revision's digest, such as sha1:…, which for Git is the commit.
func DigestOf(revision string) string { return revision[strings.LastIndex(revision, "@")+1:] }
