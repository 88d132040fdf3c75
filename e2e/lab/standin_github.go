package lab

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	notificationv1 "github.com/fluxcd/notification-controller/api/v1beta3"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// gitHubCalls stands in for the two GitHub Providers of notification-controller.
type gitHubCalls struct{ api, repository, token string }

// deliverToGitHub logs in while the sender waits and posts in the background, as Flux does. It calls only loopback.
func (s *notificationStandIn) deliverToGitHub(request context.Context, provider notificationv1.Provider, event Event, failed func(error)) error {
	address, err := url.Parse(provider.Spec.Address)
	status := event.Metadata["commit_status"] == "update"
	comments := provider.Spec.Type == notificationv1.GitHubPullRequestCommentProvider && event.Metadata["change_request"] != "" && !status
	statuses := provider.Spec.Type == notificationv1.GitHubProvider && (status || event.Severity == "error" || event.Metadata["commit"] != "")
	if err != nil || address.Hostname() != "127.0.0.1" || provider.Spec.SecretRef == nil || !comments && !statuses {
		return err
	}
	var secret corev1.Secret
	if err := s.lab.Client.Get(request, client.ObjectKey{Namespace: provider.Namespace, Name: provider.Spec.SecretRef.Name}, &secret); err != nil {
		return err
	}
	api := "http://" + address.Host + "/api/v3"
	calls := gitHubCalls{api: api, repository: api + "/repos" + address.Path, token: string(secret.Data["token"])}
	post := calls.setStatus
	if comments {
		if _, err := calls.call(request, http.MethodGet, api+"/user", nil); err != nil {
			return err
		}
		post = calls.comment
	}
	go func() {
		if err := post(context.WithoutCancel(request), event); err != nil {
			failed(err)
		}
	}()
	return nil
}

func (g gitHubCalls) setStatus(ctx context.Context, event Event) error {
	revision := event.Metadata["revision"]
	state := map[string]string{"info": "success", "error": "failure"}[event.Severity]
	_, err := g.call(ctx, http.MethodPost, g.repository+"/statuses/"+revision[strings.LastIndex(revision, ":")+1:], map[string]string{"state": state, "description": event.Reason})
	return err
}

func (g gitHubCalls) comment(ctx context.Context, event Event) error {
	thread := g.repository + "/issues/" + event.Metadata["change_request"] + "/comments"
	listed, err := g.call(ctx, http.MethodGet, thread, nil)
	if err != nil {
		return err
	}
	var existing []struct{ ID int }
	if err := json.Unmarshal(listed, &existing); err != nil {
		return err
	}
	method := http.MethodPost
	if len(existing) > 0 {
		method, thread = http.MethodPatch, fmt.Sprintf("%s/issues/comments/%d", g.repository, existing[0].ID)
	}
	_, err = g.call(ctx, method, thread, map[string]string{"body": event.Message})
	return err
}

func (g gitHubCalls) call(ctx context.Context, method, address string, fields map[string]string) (json.RawMessage, error) {
	body, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+g.token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode/100 != 2 {
		return nil, fmt.Errorf("%s %s: %s", method, address, response.Status)
	}
	var answer json.RawMessage
	err = json.NewDecoder(response.Body).Decode(&answer)
	return answer, err
}
