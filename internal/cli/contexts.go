package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/findings"
)

const (
	concurrentClusters = 32
	// requestTimeout keeps one silent cluster from holding up the rest.
	requestTimeout = "20s"
)

func (a *app) bindContexts(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&a.contextPatterns, "contexts", nil, "Ask these kubeconfig contexts, and show equal results once. * stands for any text, as in 'prod-*'.")
	completeFlag(cmd, "contexts", a.completeContexts)
}

// manyClusters reports whether --contexts was given, if only with nothing in it.
func (a *app) manyClusters() bool { return a.contextPatterns != nil }

// selectedContexts returns the names that --contexts stands for, sorted.
func (a *app) selectedContexts() (names []string, _ error) {
	flags := a.kubeconfig
	if *flags.Context+*flags.APIServer+*flags.ClusterName+*flags.BearerToken != "" {
		return nil, errors.New("--contexts cannot be used with --context, --cluster, --server or --token, which are about one cluster")
	}
	if _, err := flags.ToRawKubeConfigLoader().RawConfig(); err != nil {
		return nil, fmt.Errorf("reading the kubeconfig: %w", err)
	}
	known := a.contexts()
	for _, pattern := range a.contextPatterns {
		pattern = strings.TrimSpace(pattern)
		matches := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(strings.ToValidUTF8(pattern, "?")), `\*`, ".*") + "$").MatchString
		matched := slices.DeleteFunc(slices.Clone(known), func(name string) bool { return !matches(name) })
		if len(matched) == 0 {
			return nil, fmt.Errorf("--contexts: the kubeconfig has no context %q%s", pattern, suggest(pattern, known))
		}
		names = append(names, matched...)
	}
	if slices.Sort(names); len(names) == 0 {
		return nil, errors.New("--contexts is empty")
	}
	return slices.Compact(names), nil
}

// inContext returns the app for one of several clusters.
func (a *app) inContext(name string, warnings io.Writer) *app {
	flags, shared := genericclioptions.NewConfigFlags(true), a.kubeconfig
	flags.Context, flags.KubeConfig, flags.Namespace, flags.AuthInfoName, flags.Timeout = &name, shared.KubeConfig, shared.Namespace, shared.AuthInfoName, shared.Timeout
	flags.Impersonate, flags.ImpersonateUID, flags.ImpersonateGroup, flags.ImpersonateUserExtra = shared.Impersonate, shared.ImpersonateUID, shared.ImpersonateGroup, shared.ImpersonateUserExtra
	flags.CAFile, flags.CertFile, flags.KeyFile, flags.Insecure, flags.TLSServerName = shared.CAFile, shared.CertFile, shared.KeyFile, shared.Insecure, shared.TLSServerName
	if *flags.Timeout == "0" {
		flags.Timeout = new(requestTimeout)
	}
	one := &app{IOStreams: a.IOStreams, kubeconfig: flags, progress: a.progress, label: name + ": "}
	one.ErrOut = warnings
	return one
}

// lockedWriter keeps the lines of several clusters apart.
type lockedWriter struct {
	mu  sync.Mutex
	out io.Writer
}

func (w *lockedWriter) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.out.Write(line)
}

// inCluster is what one context gave.
type inCluster[T any] struct {
	context string
	value   T
}

// askClusters runs ask in each context, at most limit at once. A failure is for ask to turn into an Unknown result, so that no cluster is left out.
func askClusters[T any](a *app, limit int, ask func(*app) T) ([]inCluster[T], error) {
	names, err := a.selectedContexts()
	answers, warnings := make([]inCluster[T], len(names)), &lockedWriter{out: a.ErrOut}
	var group errgroup.Group
	group.SetLimit(limit)
	for i, name := range names {
		group.Go(func() error {
			answers[i] = inCluster[T]{name, ask(a.inContext(name, warnings))}
			return nil
		})
	}
	_ = group.Wait() // Each answer has its own failure.
	a.progress.stop()
	return answers, err
}

// equalResults is one result, and the contexts that have it.
type equalResults[T any] struct {
	contexts []string
	value    T
	verdict  v1alpha1.Verdict
}

// groupEqual puts the worst first, and then the rarest. describe returns a result's verdict, and a text that is the same for equal results.
func groupEqual[T any](answers []inCluster[T], describe func(T) (v1alpha1.Verdict, string)) (groups []equalResults[T]) {
	at := map[string]int{}
	for _, answer := range answers {
		verdict, key := describe(answer.value)
		if _, known := at[key]; !known {
			at[key], groups = len(groups), append(groups, equalResults[T]{value: answer.value, verdict: verdict})
		}
		groups[at[key]].contexts = append(groups[at[key]].contexts, answer.context)
	}
	slices.SortStableFunc(groups, func(a, b equalResults[T]) int {
		return cmp.Or(b.verdict.Rank()-a.verdict.Rank(), len(a.contexts)-len(b.contexts))
	})
	return groups
}

// where says which of some clusters have a result.
func where(contexts []string, total int) string {
	if len(contexts) == 1 {
		return "in " + contexts[0]
	}
	return fmt.Sprintf("the same in %d of %d clusters: %s", len(contexts), total, strings.Join(contexts, ", "))
}

func fewContexts(contexts []string) string { return findings.Few(contexts, 3) }
