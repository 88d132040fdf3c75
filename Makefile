export CGO_ENABLED := 0

.PHONY: build dist test race bench demo generate lint snapshots

# The commands, in bin/.
build:
	go build -o bin/ ./cmd/...

# Every test. With FLUX_BIN set, e2e runs against real Flux. RUN=<regexp> selects tests.
# Go's test cache cannot see the controller binary that e2e builds, hence -count=1.
# CI runs go vet by itself, and tests link faster without debug data.
test:
	go test -count=1 -vet=off -ldflags=-w -timeout 30m -run '$(RUN)' ./...

# The race detector, which needs a C compiler. The default is the caches that all previews share:
# other packages have most of Kubernetes compiled again. GOFLAGS, unlike a flag, also reaches the controller that e2e builds.
RACE_PACKAGES ?= ./internal/lru ./internal/packed
race: export CGO_ENABLED := 1
race: export GOFLAGS := $(shell go env GOFLAGS) -race
race:
	go test -count=1 -vet=off -ldflags=-w -run '$(RUN)' $(RACE_PACKAGES)

# Times the controller against the helm-diff binary in HELM_DIFF. It needs FLUX_BIN; see docs/performance.md.
bench:
	@go run ./e2e/bench -helm '$(or $(HELM),helm)' -helm-diff '$(HELM_DIFF)' -charts '$(CHARTS)' -run '$(RUN)' $(BENCH_FLAGS)

# A preview from push to chat message. KEEP=1 leaves the cluster up, and serves the page.
demo:
	@go run ./e2e/demo $(if $(filter-out 0,$(KEEP)),-keep)

# CRDs and deep copies, from api/.
generate:
	hack/generate.sh

lint:
	hack/lint.sh

# Records scenarios with the Flux in FLUX_BIN. RUN=<regexp> selects them.
snapshots:
	go run ./e2e/record -run '$(RUN)'

# A release's archives, manifests, chart and image, in dist/. See docs/install.md.
VERSION ?= $(shell git describe --tags --match 'v[0-9]*' 2>/dev/null || echo v0.0.0-dev)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
IMAGE ?= localhost/preview-controller
BUILD_FLAGS ?= -trimpath
dist:
	go run ./hack/dist -version '$(VERSION)' -platforms '$(PLATFORMS)' -image '$(IMAGE)' \
		-download-url '$(DOWNLOAD_URL)' -build-flags '$(BUILD_FLAGS)'
