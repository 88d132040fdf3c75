package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

const gitflowSecrets = `apiVersion: v1
kind: Secret
metadata: {name: %[1]s, namespace: %[1]s}
stringData: {username: git, password: unused}
---
apiVersion: v1
kind: Secret
metadata: {name: slack-webhook, namespace: %[1]s}
stringData: {address: "%[2]s"}
`

// The guide is applied as it stands, but for the namespace and the repository's URL.
func TestGitflowGuide(t *testing.T) {
	t.Parallel()
	guide, err := os.ReadFile(filepath.Join(bed.Root, "docs", "guide-gitflow.md"))
	must(t, err)
	block := func(language string) string {
		_, rest, found := strings.Cut(string(guide), "```"+language+"\n")
		if !found {
			t.Fatalf("the guide has no %s block", language)
		}
		text, _, _ := strings.Cut(rest, "```")
		return text
	}
	controller(t)
	fleet := deployFleet(t, "platform")
	must(t, bed.Apply(t.Context(), fmt.Sprintf(gitflowSecrets, fleet.Name, fleet.WebhookURL())))
	must(t, bed.Apply(t.Context(), strings.NewReplacer("flux-system", fleet.Name, "ssh://git@github.com/example/fleet", fleet.Repository.URL).Replace(block("yaml"))))

	preview := fleet.NewBranchPreview("staging", lab.StagingSource)
	must(t, bed.AwaitBranchPreview(t.Context(), preview, func() error {
		if preview.Status.Verdict != v1alpha1.VerdictChanges {
			return fmt.Errorf("the verdict is %s: %v", preview.Status.Verdict, preview.Status.Conditions)
		}
		return nil
	}))
	awaitChildren(t, preview, "billing-api", "cart-api", "orders-api", "search-api")
	expectText(t, strings.ReplaceAll(onlyMessage(t, fleet, lab.StagingSource), "*", ""), block("text"))
	if bed.RealFlux() {
		expectText(t, awaitDeliveries(t, fleet, 1)[0].Body, "the same in 4 releases")
	}
}
