package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/releasepreview/releasepreview/internal/flux"
)

// checkFlux says what was detected of Flux, and names the versions and settings that will not work.
func (c *checker) checkFlux(ctx context.Context) (err error) {
	namespace := c.options.flux.namespace
	if c.flux, err = flux.Detect(ctx, c, flux.Installation{Namespace: namespace}); err != nil {
		return err
	}
	c.add(passed, "releases are rendered with %s", map[bool]string{true: "Helm 4", false: "Helm 3"}[c.flux.Helm4])
	var missing []string
	for _, component := range c.flux.Components() {
		if component.Deployed {
			c.add(passed, "%s %s%s", component.Name, cmp.Or(component.Version, unknownVersion), tenancyOf(component.Controller))
		} else {
			missing = append(missing, component.Name)
		}
	}
	if len(missing) > 0 {
		c.add(doubted, "namespace %s has no Deployment %s, so default flags are assumed; set --flux-namespace if Flux runs elsewhere", namespace, strings.Join(missing, ", "))
	}
	for _, limitation := range c.flux.Limitations() {
		c.add(map[bool]state{true: failed, false: doubted}[limitation.Fatal], "%s", limitation.Message)
	}
	shards, err := flux.DifferingShards(ctx, c, namespace)
	for _, shard := range shards {
		c.add(doubted, "the shard %s differs from the main controller in its version or flags, and previews assume the main one's", shard)
	}
	return err
}

// tenancyOf lists the flags that lock a controller down.
func tenancyOf(controller flux.Controller) string {
	var flags []string
	if controller.NoCrossNamespaceRefs {
		flags = append(flags, "--no-cross-namespace-refs")
	}
	if controller.NoRemoteBases {
		flags = append(flags, "--no-remote-bases")
	}
	if controller.DefaultServiceAccount != "" {
		flags = append(flags, "--default-service-account="+controller.DefaultServiceAccount)
	}
	if len(flags) == 0 {
		return ""
	}
	return ", with " + strings.Join(flags, " ")
}
