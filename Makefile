export CGO_ENABLED := 0

.PHONY: build dist test race race-build bench demo generate lint snapshots

# The commands, in bin/.
build:
	go build -o bin/ ./cmd/...

# Every test. With FLUX_BIN set, e2e runs against real Flux. RUN=<regexp> selects tests.
# Go's test cache cannot see the controller binary that e2e builds, hence -count=1.
# CI runs go vet by itself, and tests link faster without debug data.
test:
	go test -count=1 -vet=off -ldflags=-w -timeout 30m -run '$(RUN)' ./...

# The race detector, which needs a C compiler. It watches the tests of RACE_PACKAGES, and the controller during the e2e tests
# that RUN selects. Every dependency is compiled again for it, so without optimisation.
RACE_PACKAGES ?= ./internal/lru ./internal/packed ./internal/planner
RACE_FLAGS := -race -gcflags='all=-dwarf=false -N -l' -ldflags=-w
race: RUN ?= TestTrackerBranches|TestMerges/^(random-|repair-frees|refused-beside|crd-bounds|nested-releases|resourceset-tenants|quota-across)
race: race-build
	CGO_ENABLED=1 go test $(RACE_FLAGS) -count=1 -vet=off $(RACE_PACKAGES)
	CONTROLLER_BIN='$(CURDIR)/.cache/race/preview-controller' go test -count=1 -vet=off -ldflags=-w -timeout 30m -run '$(RUN)' ./e2e

race-build:
	CGO_ENABLED=1 GOGC=400 go build $(RACE_FLAGS) -o .cache/race/ ./cmd/preview-controller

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
