package forge

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	gitlab "gitlab.com/gitlab-org/api/client-go"

	"github.com/releasepreview/releasepreview/internal/lru"
)

var errHidden = errors.New("the repository is deleted or hidden")

// forkURL takes only a path from the forge, so that production's credentials stay on their host.
func (c *Client) forkURL(ctx context.Context, gate *gate, token string, request Request) (_ string, err error) {
	path := request.headPath
	if request.headID > 0 {
		if path, err = c.gitLabPath(ctx, gate, token, request.headID); err != nil {
			return "", err
		}
	}
	if !isRepositoryPath(path) {
		return "", nil
	}
	fork := *gate.at.remote
	start := strings.LastIndex(fork.Path, gate.at.repository)
	fork.Path, fork.RawPath = fork.Path[:start]+path+fork.Path[start+len(gate.at.repository):], ""
	return fork.String(), nil
}

// gitLabPath returns "" for a project that the token cannot see.
func (c *Client) gitLabPath(ctx context.Context, gate *gate, token string, id int64) (string, error) {
	key := lru.Key(gate.pauseKey, id)
	if cached, ok := c.forkPaths.Get(key); ok && time.Now().Before(cached.until) {
		return cached.text, nil
	}
	api, err := newGitLab(gate.at, token, &http.Client{Transport: gate})
	if err != nil {
		return "", err
	}
	gate.lookup = true
	var path string
	if project, _, err := api.Projects.GetProject(id, nil, gitlab.WithContext(ctx)); err == nil && project != nil {
		path = project.PathWithNamespace
	} else if !errors.Is(gate.failure, errHidden) {
		return "", errors.Join(errors.New("no project"), err)
	}
	c.forkPaths.Put(key, expiring{text: path, until: time.Now().Add(10 * time.Minute)}, len(path))
	return path, nil
}
