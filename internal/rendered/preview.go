package rendered

import (
	"bytes"
	"fmt"

	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/sops"
)

// encryptedMark starts a predicted file whose real counterpart is encrypted.
const encryptedMark = "# encrypted\n"

// PredictedFiles returns the artifact's content in plain text, with a comment on each file that would be encrypted.
func (r Result) PredictedFiles(encrypted bool) (map[string][]byte, error) {
	files, err := State{Result: r}.Files()
	for i := 0; encrypted && err == nil && i < len(r.Templated); i++ {
		name := fileName(len(r.Definitions)+i, r.Templated[i])
		files[name] = append([]byte(encryptedMark), files[name]...)
	}
	return files, err
}

// HasEncrypted reports whether any of the predicted files would be encrypted.
func HasEncrypted(predicted map[string][]byte) bool {
	for _, content := range predicted {
		if bytes.HasPrefix(content, []byte(encryptedMark)) {
			return true
		}
	}
	return false
}

// Encrypt returns predicted files as they would be served under a data key.
func Encrypt(predicted map[string][]byte, key *sops.DataKey) (map[string][]byte, error) {
	files := map[string][]byte{}
	for name, content := range predicted {
		if files[name] = content; !bytes.HasPrefix(content, []byte(encryptedMark)) {
			continue
		}
		encoded, err := manifest.Parse(string(content))
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", name, err)
		}
		objects, err := encoded.Decode()
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", name, err)
		}
		for _, object := range objects {
			if files[name], err = key.Encrypt(object.Object); err != nil {
				return nil, fmt.Errorf("encrypting %s: %w", name, err)
			}
		}
	}
	return files, nil
}
