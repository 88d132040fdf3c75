package rendered

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/klauspost/compress/zstd"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/sops"
)

// StateEntry is the entry of a Secret that holds a State. Another format would take another entry.
const StateEntry = "v1.json.zst"

// StateName returns the name of the Secret, in render-controller's namespace, that holds a RenderedChart's State.
func StateName(chart types.NamespacedName) string {
	return fmt.Sprintf("rendered-chart-%.16x", sha256.Sum256([]byte(chart.String())))
}

// State is all that is needed to serve an artifact again, and to give the next render the same generated values.
// It is replaced whole, so there is no moment at which a part of it is new.
type State struct {
	Result
	// Revision is the chart's version, and a hash of the objects that is keyed if they are encrypted.
	Revision string `json:"revision"`
	// OriginRevision is the commit that the chart came from, if its source tells.
	OriginRevision string `json:"originRevision,omitempty"`
	// DataKey is nil if the artifact is not encrypted.
	DataKey *sops.DataKey `json:"dataKey,omitempty"`
	// Reset is the last request to forget the draws that was handled.
	Reset string `json:"reset,omitempty"`
}

// Next returns the state that publishes a result, for the given keys or for none.
func (s State) Next(result Result, chartVersion string, keys sops.Keys) (next State, err error) {
	next = State{Result: result, Reset: s.Reset}
	hash := sha256.New()
	if len(keys) > 0 {
		hash = keys.Hash()
		next.DataKey, err = keys.DataKey(s.DataKey)
	}
	hash.Write(result.content())
	next.Revision = fmt.Sprintf("%s@sha256:%x", chartVersion, hash.Sum(nil))
	return next, err
}

// Files returns the artifact's content by path.
func (s State) Files() (map[string][]byte, error) {
	files, listing := map[string][]byte{}, "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources:\n"
	for i, object := range s.Objects() {
		name := fileName(i, object)
		var err error
		if s.DataKey == nil || i < len(s.Definitions) {
			files[name], err = yaml.Marshal(object.Object)
		} else {
			files[name], err = s.DataKey.Encrypt(object.Object)
		}
		if err != nil {
			return nil, fmt.Errorf("writing a %s: %w", object.GetKind(), err)
		}
		// With a list, a file that is missing fails the build, and prunes nothing.
		listing += "- " + name + "\n"
	}
	files["kustomization.yaml"] = []byte(listing)
	return files, nil
}

// fileName leaves out the object's name, which can be any text. The API server knows the kind.
func fileName(index int, object *unstructured.Unstructured) string {
	return fmt.Sprintf("%04d-%s.yaml", index+1, strings.Map(lowerLetter, object.GetKind()))
}

func lowerLetter(letter rune) rune {
	if lower := letter | 0x20; 'a' <= lower && lower <= 'z' {
		return lower
	}
	return -1
}

// The options are valid, and nothing else can fail these constructors. The window spans several CRDs, which repeat each other.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithWindowSize(4<<20), zstd.WithEncoderConcurrency(1))
		return encoder
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil, zstd.WithDecoderLowmem(true), zstd.WithDecoderMaxMemory(256<<20))
		return decoder
	})
)

// Encode returns the state as it is stored. Equal states give equal bytes.
func (s State) Encode() ([]byte, error) {
	data, err := json.Marshal(s)
	return encoder().EncodeAll(data, nil), err
}

// DecodeState reads what Encode wrote.
func DecodeState(stored []byte) (State, error) {
	var state State
	data, err := decoder().DecodeAll(stored, nil)
	if err != nil || json.Unmarshal(data, &state) != nil || state.Revision == "" || len(state.Objects()) == 0 {
		return State{}, errors.New("it is damaged")
	}
	return state, nil
}
