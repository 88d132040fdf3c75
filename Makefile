export CGO_ENABLED := 0

.PHONY: build test demo generate lint snapshots

# The commands, in bin/.
build:
	go build -o bin/ ./cmd/...

# Every test. With FLUX_BIN set, e2e runs against real Flux. RUN=<regexp> selects tests.
# Go's test cache cannot see the controller binary that e2e builds, hence -count=1.
test:
	go test -count=1 -timeout 30m -run '$(RUN)' ./...

# A preview from push to chat message. KEEP=1 leaves the cluster up.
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
