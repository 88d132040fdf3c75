package policy

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	strictjson "sigs.k8s.io/json"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

const maxFileBytes = 1 << 20

// Read takes a policy as YAML or JSON: its fields alone, or under the key policy. It checks the policy too.
func Read(file io.Reader) (*v1alpha1.Policy, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxFileBytes+1))
	if err != nil {
		return nil, err
	} else if len(text) > maxFileBytes {
		return nil, errors.New("it is larger than the limit of 1 MiB")
	}
	document, err := onlyDocument(text)
	if err != nil {
		return nil, err
	}
	var content struct {
		v1alpha1.Policy `json:",inline"`
		Wrapped         *v1alpha1.Policy `json:"policy"`
	}
	// A misspelt field would silently weaken the policy.
	faults, err := strictjson.UnmarshalStrict(document, &content)
	if err = errors.Join(append(faults, err)...); err != nil {
		return nil, err
	}
	policy := &content.Policy
	if content.Wrapped != nil {
		if policy.FailOn != "" || policy.OnUnknown != "" || len(policy.Findings)+len(policy.Rules) > 0 {
			return nil, errors.New("it has fields both under the key policy and beside it; check the indentation")
		}
		policy = content.Wrapped
	}
	_, err = Compile(policy)
	return policy, err
}

// onlyDocument returns, as JSON, the one document that is not empty.
func onlyDocument(text []byte) (only []byte, _ error) {
	for documents := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(text))); ; {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) && only == nil {
			return nil, errors.New("it holds no policy")
		} else if errors.Is(err, io.EOF) {
			return only, nil
		}
		if err == nil {
			document, err = yaml.YAMLToJSONStrict(document)
		}
		switch {
		case err != nil:
			return nil, fmt.Errorf("it is not valid YAML: %w", err)
		case string(document) == "null":
		case only != nil:
			return nil, errors.New("it has several documents; put all rules in one")
		default:
			only = document
		}
	}
}
