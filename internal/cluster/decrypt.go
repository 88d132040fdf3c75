package cluster

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/kustomize"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/sops"
)

// decrypt returns a built object in plain text, before substitution. Where no key serves, the error is a NotModelled finding.
func (c *State) decrypt(ctx context.Context, out *output, raw *kustomize.Object) (*unstructured.Unstructured, error) {
	n := out.node
	keys, err := c.keys(ctx, n)
	var content *unstructured.Unstructured
	if err == nil {
		content, err = decryptLeaves(raw, out.raw.Encrypted, keys)
		// Without any key, kustomize-controller may have one in its environment.
		if err != nil && !errors.Is(err, sops.ErrOtherKey) && (!errors.Is(err, sops.ErrWrongKey) || len(keys.Age) > 0) {
			return nil, n.fails(problem.Finding(v1alpha1.BuildFailed, "%s cannot be decrypted: %v", out.idOf(raw), err))
		}
	}
	if err != nil {
		return nil, cmp.Or(ctx.Err(), n.fails(problem.Finding(v1alpha1.NotModelled, "%s was not decrypted: %v", out.idOf(raw), err)))
	}
	return content, nil
}

// open returns a sealed entry in plain text, before and after substitution.
func (c *State) open(ctx context.Context, out *output, entry *kustomize.Object) (plain, substituted *unstructured.Unstructured, err error) {
	var raw kustomize.Object
	for i := range out.objects {
		if &out.objects[i] == entry {
			raw = out.raw.Objects[i]
		}
	}
	if plain, err = c.decrypt(ctx, out, &raw); err != nil {
		return nil, nil, err
	}
	if err := raw.Set(plain); err != nil {
		return nil, nil, err
	}
	objects, err := c.base.simulator.builder.SubstituteObjects(ctx, []kustomize.Object{raw}, out.variables)
	if err != nil {
		return nil, nil, out.node.fails(problem.From(err))
	}
	substituted, err = objects[0].Parse()
	return plain, substituted, err
}

func decryptLeaves(raw *kustomize.Object, files []kustomize.EncryptedFile, keys sops.Keyring) (*unstructured.Unstructured, error) {
	content, leaves, err := leavesOf(raw)
	if err != nil {
		return nil, err
	}
	files = append(slices.Clip(files), kustomize.EncryptedFile{Format: sops.JSON, Data: raw.Envelope})
	values := map[string]any{}
	for _, l := range leaves {
		if !sops.IsCiphertext(l.text) {
			plain, err := decryptFile(l.path[1], []byte(l.text), keys)
			if err != nil {
				return nil, fmt.Errorf("data.%s: %w", l.path[1], err)
			}
			put(content.Object, l.path, base64.StdEncoding.EncodeToString(plain))
			continue
		}
		if _, known := values[l.text]; !known {
			if err := learn(values, l.text, files, keys); err != nil {
				return nil, err
			}
		}
		// Ciphertext from a file that Flux does not decrypt is applied as it is.
		if value, known := values[l.text]; known && l.encoded {
			put(content.Object, l.path, base64.StdEncoding.EncodeToString([]byte(strings.ReplaceAll(fmt.Sprint(value), "\n", `\n`))))
		} else if known {
			put(content.Object, l.path, value)
		}
	}
	return content, nil
}

// learn adds the values of the file that a ciphertext came from.
func learn(values map[string]any, ciphertext string, files []kustomize.EncryptedFile, keys sops.Keyring) error {
	i := slices.IndexFunc(files, func(file kustomize.EncryptedFile) bool { return bytes.Contains(file.Data, []byte(ciphertext)) })
	if i < 0 {
		return nil
	}
	file, err := sops.Parse(files[i].Data, files[i].Format)
	if err != nil {
		return err
	}
	learnt, err := file.Values(keys)
	if err != nil && files[i].Path != "" {
		return fmt.Errorf("%s: %w", files[i].Path, err)
	}
	maps.Copy(values, learnt)
	return err
}

func decryptFile(name string, data []byte, keys sops.Keyring) ([]byte, error) {
	format, _ := sops.Detect(name, data)
	file, err := sops.Parse(data, format)
	if err != nil {
		return nil, err
	}
	return file.Decrypt(keys, sops.FormatOf(name))
}
