package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

func TestMistakesNeedNoCluster(t *testing.T) {
	// A command that got as far as connecting would stop at this file.
	kubeconfig := filepath.Join(t.TempDir(), "absent")
	for command, want := range map[string]string{
		"dif":                               `unknown command "dif"; did you mean "diff"?`,
		"diff":                              "diff needs the name of a preview, or --path DIR",
		"diff a b":                          `unexpected argument "b"`,
		"diff a --shw-all":                  `unknown flag: --shw-all; did you mean "--show-all"?`,
		"diff a -o jsno":                    `did you mean "json"?`,
		"diff a -o yaml":                    "use one of text, markdown, json, html",
		"diff a --source fleet":             "--source works only with --path",
		"diff a --path=":                    "--path is empty",
		"diff a --path root.go":             `"root.go" is a file, not a folder; did you mean "."?`,
		"diff a --path . --ignore spec[":    "--ignore: ",
		"diff --path . --policy=":           "--policy: open : no such file",
		"diff --path . --policy root.go":    "--policy root.go: it is not valid YAML",
		"list --contexts a --context b":     "--contexts cannot be used with --context",
		"diff a --contexts a -o html":       "-o html shows one cluster",
		"template":                          "template needs the name of a HelmRelease",
		"wait a":                            "wait needs the commit",
		"wait a --revision abc":             "at least 7",
		"wait a --revision staging":         "is not a commit",
		"wait apps/a --revision 1234567":    `"apps" is no kind of preview`,
		"create a":                          "create needs the branch",
		"create a --branch a..b":            "not a valid name for a Git branch",
		"create a --branch b --name \x1b[H": `--name "\x1b[H"`,
		"list":                              "reading the kubeconfig",
	} {
		var out, errOut bytes.Buffer
		code := Run(t.Context(), append([]string{"kubectl-preview", "--kubeconfig", kubeconfig}, strings.Fields(command)...), genericiooptions.IOStreams{Out: &out, ErrOut: &errOut})
		if got := errOut.String(); code != 2 || out.Len() > 0 || strings.Count(got, "\n") != 1 || !strings.Contains(got, want) {
			t.Errorf("%s: want exit 2 and one line with %q, got exit %d, %q and %q", command, want, code, &out, got)
		}
	}
}

func TestWaitPassesOnlyOnAFinishedAnswer(t *testing.T) {
	const commit = "3533d1373e6dd0f2a53259b33fd8ee7274c2ec1c"
	type object = v1alpha1.ReleasePreview
	notReady := func(reason string) func(*object) {
		return func(p *object) {
			p.Status.Conditions[0].Status, p.Status.Conditions[0].Reason = metav1.ConditionFalse, reason
		}
	}
	const keepsWaiting = -1
	for _, test := range []struct {
		name, revision string
		edit           func(*object)
		want           int
	}{
		{"short commit", "3533D13", func(*object) {}, 0},
		{"whole revision", "staging@sha1:" + commit, func(*object) {}, 0},
		{"another branch", "main@sha1:" + commit, func(*object) {}, keepsWaiting},
		{"older commit", "1111111", func(*object) {}, keepsWaiting},
		{"digits inside the commit", commit[3:], func(*object) {}, keepsWaiting},
		{"a branch named as the commit", "1111111", func(p *object) { p.Status.Revision = "1111111@sha1:" + commit }, keepsWaiting},
		{"older generation", commit, func(p *object) { p.Generation++ }, keepsWaiting},
		{"being computed", commit, func(p *object) { p.Status.Conditions[0].Status = metav1.ConditionUnknown }, keepsWaiting},
		{"no status", commit, func(p *object) { p.Status = v1alpha1.ReleasePreviewStatus{} }, keepsWaiting},
		{"requested again", commit, func(p *object) { p.Annotations = map[string]string{meta.ReconcileRequestAnnotation: "now"} }, keepsWaiting},
		{"a fault that may pass", commit, notReady(v1alpha1.ArtifactFailedReason), keepsWaiting},
		{"a lasting fault", commit, notReady(v1alpha1.RefusedReason), 2},
		{"Unknown and Ready", commit, func(p *object) { p.Status.Verdict = v1alpha1.VerdictUnknown }, 2},
		{"a newer controller's verdict", commit, func(p *object) { p.Status.Verdict = "Splendid" }, 2},
		{"a policy's failOn", commit, func(p *object) { p.Spec.Policy = &v1alpha1.Policy{FailOn: v1alpha1.VerdictChanges} }, 1},
		{"Unknown, which a policy passes", commit, func(p *object) {
			p.Spec.Policy, p.Status.Verdict = &v1alpha1.Policy{OnUnknown: v1alpha1.OnUnknownPass}, v1alpha1.VerdictUnknown
		}, 0},
		{"the same, of no revision", commit, func(p *object) {
			p.Spec.Policy, p.Status.Verdict, p.Status.Revision = &v1alpha1.Policy{OnUnknown: v1alpha1.OnUnknownPass}, v1alpha1.VerdictUnknown, ""
			notReady(v1alpha1.AccessDeniedReason)(p)
		}, 2},
		{"WillFail", commit, func(p *object) { p.Status.Verdict = v1alpha1.VerdictWillFail }, 4},
	} {
		p := &object{ObjectMeta: metav1.ObjectMeta{Generation: 2}}
		p.Status.ObservedGeneration, p.Status.Conditions = 2, []metav1.Condition{{Type: meta.ReadyCondition, Status: metav1.ConditionTrue}}
		p.Status.Revision, p.Status.Verdict = "staging@sha1:"+commit, v1alpha1.VerdictChanges
		test.edit(p)
		wanted, err := parseRevision(test.revision)
		if err != nil {
			t.Fatal(err)
		}
		got := keepsWaiting
		if wanted.awaited(previewOf(p)) == "" {
			if got = 0; !(&waitOptions{failOn: choice{value: "willfail"}}).passes(previewOf(p)) {
				got = exitFor(previewOf(p).CurrentVerdict()).code
			}
		}
		if got != test.want {
			t.Errorf("%s: want %d, got %d", test.name, test.want, got)
		}
	}
}

func TestSuggestObject(t *testing.T) {
	known := []named{{"", "apps", "podinfo"}, {"bp/", "apps", "staging"}, {"", "infra", "traefik"}, {"", "infra", "podinfa"}}
	for typed, want := range map[string]string{
		"podnifo": "podinfo", "PodInfo": "podinfo", "pod": "podinfo", "staging": "bp/staging",
		"podinfa": "podinfa -n infra", "treafik": "traefik -n infra", "database": "",
	} {
		if got := suggestObject(named{"", "apps", typed}, known); got != didYouMean(want) {
			t.Errorf("%s: want %q, got %q", typed, want, got)
		}
	}
}

func TestRepositoryPath(t *testing.T) {
	for address, same := range map[string]bool{
		"git@git.example.com:Platform/fleet.git":        true,
		"ssh://git@git.example.com:2222/platform/fleet": true,
		"https://ci@git.example.com/platform/fleet/":    true,
		"https://git.example.com/platform/fleet-infra":  false,
		"https://git.example.org/platform/fleet":        false,
	} {
		if got := repositoryPath(address) == repositoryPath("https://git.example.com/platform/fleet"); got != same {
			t.Errorf("%s is read as %s", address, repositoryPath(address))
		}
	}
}

func TestDerivedNamesAreValidAndDistinct(t *testing.T) {
	seen := map[string]bool{}
	for _, branch := range []string{"a-b", "a/b", "A-b", "日本", "中国", strings.Repeat("x", 80), strings.Repeat("x", 81)} {
		name := derivedName("fleet", branch)
		if problems := validation.IsDNS1123Label(name); len(problems) > 0 || seen[name] {
			t.Errorf("%s gives %s: %v", branch, name, problems)
		}
		seen[name] = true
	}
}

func TestCheckoutRootIsTheWorkTrees(t *testing.T) {
	top, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	inner := filepath.Join(top, "apps", "production")
	if err := os.MkdirAll(inner, 0o750); err != nil {
		t.Fatal(err)
	}
	// A linked work tree has a file here, which may lead nowhere inside a container.
	if err := os.WriteFile(filepath.Join(top, ".git"), []byte("gitdir: elsewhere\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if c, err := openCheckout(inner); err != nil || c.root != top || !c.isWorkTree {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestOneLineIsInert(t *testing.T) {
	if got, want := oneLine("a\r\n\tb \x1b[2J\u202e é"), `a b \x1b[2J\u202e é`; got != want {
		t.Errorf("want %s, got %s", want, got)
	}
}
