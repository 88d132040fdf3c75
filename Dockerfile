FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -o /out/ \
    -ldflags="-s -w -X github.com/releasepreview/releasepreview/internal/version.stamped=$VERSION" \
    ./cmd/preview-controller ./cmd/render-controller ./cmd/preview-ui

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/ /
USER 65532:65532
ENTRYPOINT ["/preview-controller"]
