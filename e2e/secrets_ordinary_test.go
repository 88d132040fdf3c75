package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
	"github.com/releasepreview/releasepreview/internal/report"
)

// ordinaryChange is an everyday edit to a fleet that has secrets all round it.
type ordinaryChange struct {
	name string
	make func(d *draft)
	// shows are lines of describeResult. masks are all the fields of which nothing may be shown.
	shows, masks []string
	usesFakes    bool
}

const (
	env      = ".spec.template.spec.containers[name=main].env"
	checksum = ".spec.template.metadata.annotations.checksum"
)

var ordinaryChanges = []ordinaryChange{
	{
		name:  "a chart bump",
		make:  func(d *draft) { d.edit("apps/jobs/worker.yaml", "1.0.0", "1.1.0") },
		shows: []string{`worker Deployment/worker .metadata.labels["helm.sh/chart"] "home-service-1.0.0" "home-service-1.1.0"`},
	},
	{
		name: "an app is added",
		make: func(d *draft) {
			d.change.Write["cluster/wiki.yaml"] = strings.ReplaceAll(d.fleet.Main.Write["cluster/jobs.yaml"], "jobs", "wiki")
			d.change.Write["apps/wiki/wiki.yaml"] = strings.NewReplacer("{name: open}", "{name: wiki}", "memory: 128Mi", `hosts: ["wiki.${DOMAIN}"]`).Replace(d.fleet.Main.Write["apps/jobs/open.yaml"])
		},
		shows: []string{"wiki Deployment/wiki Create", `wiki value .hosts [] ["wiki.‹variables/DOMAIN›"]`}, usesFakes: true,
	},
	{
		name:  "text around a variable",
		make:  func(d *draft) { d.edit(appFile, "hass.", "ha.") },
		shows: []string{`app value .hosts ["hass.‹variables/DOMAIN›","localhost"] ["ha.‹variables/DOMAIN›","localhost"]`},
	},
	{
		name:  "the same in a plain object",
		make:  func(d *draft) { d.edit(plainFile, "/login", "/signin") },
		shows: []string{` Deployment/plain ` + env + `[name=LOGIN].value "https://shop.‹variables/DOMAIN›/login" "https://shop.‹variables/DOMAIN›/signin"`},
	},
	{
		name:  "a file with a variable, in an object named after one",
		make:  func(d *draft) { d.edit("apps/web/site.yaml", "info", "debug") },
		shows: []string{` ConfigMap/site-‹variables/DOMAIN› .data["config.yaml"] "level: info\nmail: ‹vault/MAIL›\n" "level: debug\nmail: ‹vault/MAIL›\n"`},
	},
	{
		name:  "an app is removed",
		make:  func(d *draft) { d.change.Remove = append(d.change.Remove, "cluster/backup.yaml") },
		shows: []string{" ConfigMap/backup-dst Delete"},
	},
	{
		name: "a new namespace reuses an encrypted file",
		make: func(d *draft) {
			other := d.fleet.Name + "--other"
			d.change.Write["cluster/other.yaml"] = strings.NewReplacer("jobs", "other", "targetNamespace: "+d.fleet.Name, "targetNamespace: "+other).Replace(d.fleet.Main.Write["cluster/jobs.yaml"])
			d.change.Write["apps/other/all.yaml"] = d.fleet.Main.Write["cluster/vault.yaml"] + "---\n{apiVersion: v1, kind: Namespace, metadata: {name: " + other + "}}"
		},
		shows: []string{" Secret/vault Create"},
	},
	{
		name:  "a release without secrets",
		make:  func(d *draft) { d.edit("apps/jobs/open.yaml", "128Mi", "128Mi, greeting: howdy") },
		shows: []string{`open Deployment/open ` + env + `[name=GREETING].value "hello" "howdy"`},
	},
	{
		name:  "a URL's host",
		make:  func(d *draft) { d.edit(appFile, "@db/app", "@replica/app") },
		shows: []string{`app value .env.DSN "postgres://app:(masked)@db/app" "postgres://app:(masked)@replica/app"`},
		masks: []string{"app Deployment/app " + checksum},
	},
	{
		name: "one key of a SOPS Secret",
		make: func(d *draft) {
			d.encrypt("cluster/vault.yaml", "vault", map[string]string{"API_KEY": "rotated-key-4410", "MAIL": d.own(plantedMail)})
		},
		masks: []string{
			" Secret/vault .data.API_KEY", "app value .env.FROM_SOPS", "worker value .env.FROM_SOPS",
			"app Deployment/app " + checksum, "app Deployment/app " + env + "[name=FROM_SOPS].value",
			"worker Deployment/worker " + checksum, "worker Deployment/worker " + env + "[name=FROM_SOPS].value",
		},
	},
}

// describeResult lists what a report shows, and the fields that it masks, each after its release's name. Drift is left out.
func describeResult(t *testing.T, stored string) (shown, masked []string, doc report.Document) {
	must(t, json.Unmarshal([]byte(stored), &doc))
	add := func(prefix string, field v1alpha1.FieldChange) {
		if field.Masked {
			masked = append(masked, prefix+" "+field.Path)
		} else {
			shown = append(shown, strings.Join([]string{prefix, field.Path, field.From, field.To}, " "))
		}
	}
	for _, release := range append(doc.Releases, report.Release{Result: v1alpha1.Result{Resources: doc.Resources}}) {
		for _, value := range release.Values {
			add(release.Name+" value", value.FieldChange)
		}
		for _, resource := range release.Resources {
			prefix := release.Name + " " + resource.Kind + "/" + resource.Name
			shown = append(shown, prefix+" "+string(resource.Action))
			for _, field := range resource.Fields {
				add(prefix, field)
			}
		}
	}
	return shown, slices.Sorted(slices.Values(masked)), doc
}

// Each round is one change, or past the last of those a mix of three.
func TestOrdinaryChangesHideOnlySecrets(t *testing.T) {
	t.Parallel()
	fleet := planted(t)[1]
	for round := range len(ordinaryChanges) + *secretMixes {
		chosen := []int{round}
		if round == len(ordinaryChanges) {
			chosen = []int{0, 1} // The added app must not change what is shown of the bump.
		} else if round > len(ordinaryChanges) {
			chosen = rand.New(rand.NewPCG(*secretSeed, uint64(round))).Perm(len(ordinaryChanges))[:3]
		}
		t.Run(fmt.Sprint(round, chosen), func(t *testing.T) {
			t.Parallel()
			d, shows, masks, notes := newDraft(t, fleet, round), []string(nil), map[string]bool{}, 0
			for _, i := range chosen {
				change := ordinaryChanges[i]
				t.Log(change.name)
				change.make(d)
				shows = append(shows, change.shows...)
				for _, field := range change.masks {
					masks[field] = true
				}
				if change.usesFakes {
					notes = 1
				}
			}
			preview, outputs := d.outputs(fmt.Sprint("ordinary-", round), "")
			d.checkNothingPlanted(outputs)
			shown, masked, doc := describeResult(t, outputs["report"])
			if doc.Verdict != v1alpha1.VerdictChanges && doc.Verdict != v1alpha1.VerdictRisky {
				t.Errorf("the verdict is %s", doc.Verdict)
			}
			if diff := cmp.Diff(slices.Sorted(maps.Keys(masks)), masked); diff != "" {
				t.Errorf("masked (-want +got):\n%s", diff)
			}
			for _, line := range shows {
				if !slices.Contains(shown, line) {
					t.Errorf("%s is not among:\n%s", line, strings.Join(shown, "\n"))
				}
			}
			// Only the password in the URL, and the greeting that was set by hand, are masked in part.
			for _, line := range shown {
				if strings.Contains(line, report.Masked) && !strings.Contains(line, "DSN") && !strings.HasPrefix(line, "app Deployment/app "+env+"[name=GREETING]") {
					t.Errorf("masked for no reason: %s", line)
				}
			}
			if got := strings.Count(outputs["report"], "Fake secrets"); got != notes {
				t.Errorf("the note about fakes is there %d times, want %d", got, notes)
			}
			must(t, bed.Client.Delete(t.Context(), preview))
		})
	}
}

func TestWordsAreShownWhereNoSecretIsInThem(t *testing.T) {
	t.Parallel()
	fleet := planted(t)[1]
	for i, test := range []struct {
		make func(d *draft)
		want string
	}{
		{func(d *draft) { d.edit("apps/jobs/open.yaml", "128Mi", "4GB") }, "quantities must match"},
		{func(d *draft) { d.edit(appFile, "greeting: hello", "memory: 4GB") }, "quantities must match"},
		{func(d *draft) {
			d.edit("cluster/web.yaml", "  prune: true\n", "  prune: true\n  patches: [{target: {name: plain}, patch: '- {op: remove, path: /spec/nothing}'}]\n")
		}, "nonexistent key: nothing"},
	} {
		for _, mode := range []v1alpha1.SecretsMode{v1alpha1.SecretsMask, v1alpha1.SecretsWithhold} {
			d := newDraft(t, fleet, 0)
			test.make(d)
			preview, outputs := d.outputs(strings.ToLower(fmt.Sprint("words-", i, mode)), mode)
			d.checkNothingPlanted(outputs)
			if preview.Status.Verdict != v1alpha1.VerdictWillFail || !strings.Contains(outputs["message"], test.want) {
				t.Errorf("under %s, want %q in:\n%s", mode, test.want, outputs["message"])
			}
			must(t, bed.Client.Delete(t.Context(), preview))
		}
	}
}

func TestAMaskedFieldThatChangesAgainIsSentAgain(t *testing.T) {
	t.Parallel()
	fleet := planted(t)[1]
	for name, rotate := range map[string]func(d *draft, secret string){
		"inline": func(d *draft, secret string) { d.edit(appFile, d.own(plantedInline), secret) },
		"sops": func(d *draft, secret string) {
			d.encrypt("cluster/vault.yaml", "vault", map[string]string{"API_KEY": secret, "MAIL": d.own(plantedMail)})
		},
	} {
		for _, mode := range []v1alpha1.SecretsMode{v1alpha1.SecretsMask, v1alpha1.SecretsWithhold} {
			branch := strings.ToLower(fmt.Sprint("again-", name, "-", mode))
			t.Run(branch, func(t *testing.T) {
				t.Parallel()
				first, second := newDraft(t, fleet, 0), newDraft(t, fleet, 0)
				rotate(first, "first-word-2231")
				rotate(second, "second-word-7790")
				preview, _ := first.outputs(branch, mode)
				digest := preview.Status.Digest
				if recheckBranch(t, preview); preview.Status.Digest != digest {
					t.Error("a re-check changed the digest")
				}
				revision, err := fleet.Push(t.Context(), branch, second.change)
				must(t, err)
				awaitBranchRevision(t, preview, revision)
				must(t, lab.Eventually(t.Context(), func() error {
					if sent := sentAbout(fleet, branch); len(sent) != 2 {
						return fmt.Errorf("%d messages were sent", len(sent))
					}
					return nil
				}))
				must(t, bed.Client.Delete(t.Context(), preview))
			})
		}
	}
}
