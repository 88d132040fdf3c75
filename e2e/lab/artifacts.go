package lab

import (
	"context"
	"fmt"
	"net/http"
	"path"
)

// revisionAnnotation names the commit that an artifact was built from.
const revisionAnnotation = "org.opencontainers.image.revision"

// PushArtifact stands in for `flux push artifact`: it serves the files as oci://LAB_HOST/<image>:latest.
func (l *Lab) PushArtifact(ctx context.Context, image string, files Files, revision string) error {
	archive, err := Archive(files)
	if err != nil {
		return err
	}
	base, config := l.Sources.URL+path.Join("/v2", image), []byte("{}")
	if err := pushBlobs(ctx, base, config, archive); err != nil {
		return err
	}
	manifest := fmt.Appendf(nil, `{"schemaVersion":2,"mediaType":%q,"config":`+descriptor+`,"layers":[`+descriptor+`],"annotations":{%q:%q}}`, manifestType,
		"application/vnd.cncf.flux.config.v1+json", digestOf(config), len(config), "application/vnd.cncf.flux.content.v1.tar+gzip", digestOf(archive), len(archive),
		revisionAnnotation, revision)
	l.pushed.Store(image, fetched{revision: "latest@" + digestOf(manifest), extension: ".tar.gz", data: archive, metadata: map[string]string{revisionAnnotation: revision}})
	_, err = send(ctx, http.MethodPut, base+"/manifests/latest", manifestType, manifest)
	return err
}

func pushBlobs(ctx context.Context, base string, blobs ...[]byte) error {
	for _, blob := range blobs {
		if _, err := send(ctx, http.MethodPost, base+"/blobs/uploads/?digest="+digestOf(blob), "application/octet-stream", blob); err != nil {
			return err
		}
	}
	return nil
}
