package caution

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/source"
)

// A branch chooses the images, so it must not be able to make us flood a registry.
const (
	maxImages        = 100
	concurrentImages = 4
)

// newImage is an image that an object's pods do not run yet.
type newImage struct {
	object report.Object
	name   string
	found  bool
	err    error
}

var (
	errSecretImage = errors.New("the name depends on a secret, so no registry is told it")
	errManyImages  = fmt.Errorf("a preview asks for at most %d images of a release, or of the plain objects", maxImages)
)

func newImages(objects []report.Object) (images []newImage) {
	for _, object := range objects {
		if object.Action == "" {
			continue
		}
		known := ImagesOf(object.Before())
		for _, container := range writtenContainers(object.After()) {
			image := at[string](container, "image")
			if name := strings.TrimSpace(image); name != "" && at[string](container, "imagePullPolicy") != string(corev1.PullNever) && !slices.Contains(known, image) {
				images, known = append(images, newImage{object: object, name: name}), append(known, image)
			}
		}
	}
	return images
}

func (r *Result) checkImages(ctx context.Context, part Part) {
	images, asked := newImages(part.Objects), map[string]bool{}
	var group errgroup.Group
	group.SetLimit(concurrentImages)
	for i := range images {
		switch image := &images[i]; {
		case report.IsVeiled(image.name):
			image.err = errSecretImage
		case len(asked) == maxImages && !asked[image.name]:
			image.err = errManyImages
		default:
			asked[image.name] = true
			group.Go(func() error {
				image.found, image.err = part.Cluster.Image(ctx, image.object, image.name)
				return nil
			})
		}
	}
	_ = group.Wait() // Each image has its own error.
	unchecked := doubts{}
	for _, image := range images {
		// A hook has no live pods to lend it a login, but often runs the image of a workload that has.
		if i := slices.IndexFunc(images, func(other newImage) bool { return image.err != nil && other.err == nil && other.name == image.name }); i >= 0 {
			image.found, image.err = images[i].found, nil
		}
		const consequence = "Its new pods will not start, and a rollout stalls."
		switch {
		case errors.Is(image.err, source.ErrInvalidImage):
			r.add(v1alpha1.ImageNotFound, image.object, "%.300q is not a valid image name. %s Correct it.", image.name, consequence)
		case image.err != nil:
			unchecked[image.err.Error()] = append(unchecked[image.err.Error()], fmt.Sprintf("%.300s", image.name))
		case !image.found:
			r.add(v1alpha1.ImageNotFound, image.object, "The registry does not have %s. %s Correct the name, or push the image before merging.", image.name, consequence)
		}
	}
	r.note(unchecked)
}
