#!/bin/sh
# Checks formatting and runs golangci-lint, which it installs if need be.
set -eu
cd "$(dirname "$0")/.."

version=2.12.2
prefix="${XDG_CACHE_HOME:-$HOME/.cache}/releasepreview/golangci-lint-$version"
PATH="$prefix/bin:$PATH"

# Cached findings hold absolute paths, and nolint comments are read from those, so checkouts cannot share a cache.
export GOLANGCI_LINT_CACHE="$prefix-cache/$(pwd -P | cksum | cut -d' ' -f1)"

unformatted=$(gofmt -l .)
if [ -n "$unformatted" ]; then
	printf 'Run gofmt on:\n%s\n' "$unformatted" >&2
	exit 1
fi

if ! command -v golangci-lint >/dev/null; then
	micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "golangci-lint=$version" ||
		GOBIN="$prefix/bin" go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version"
fi
golangci-lint run ./...
