package flux

import (
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// command is how a controller is started.
type command struct {
	// exists is false if there is no Deployment.
	exists         bool
	namespace, tag string
	args           []string
	env            []corev1.EnvVar
}

func (c command) with(args []string) command {
	c.args = slices.Concat(c.args, args)
	return c
}

// flagValue is a flag's value, read as text and as a switch.
type flagValue struct {
	text string
	on   bool
}

func (c command) flags() iter.Seq2[string, flagValue] {
	return func(yield func(string, flagValue) bool) {
		for i, arg := range c.args {
			name, text, joined := strings.Cut(arg, "=")
			value := flagValue{text: text, on: !joined || isTrue(text)}
			if !joined && i+1 < len(c.args) {
				value.text = c.args[i+1]
			}
			if !yield(name, value) {
				return
			}
		}
	}
}

// controller lays the flags over gates, which holds the defaults.
func (c command) controller(gates map[string]bool) Controller {
	controller := Controller{Deployed: c.exists, Version: c.tag, Gates: gates}
	for name, value := range c.flags() {
		switch name {
		case "--watch-all-namespaces":
			if controller.OnlyNamespace = ""; !value.on {
				controller.OnlyNamespace = c.namespace
			}
		case "--default-service-account":
			controller.DefaultServiceAccount = value.text
		case "--no-cross-namespace-refs":
			controller.NoCrossNamespaceRefs = value.on
		case "--no-remote-bases":
			controller.NoRemoteBases = value.on
		case "--insecure-kubeconfig-exec", "--insecure-kubeconfig-tls":
			controller.InsecureKubeConfig = controller.InsecureKubeConfig || value.on
		case "--sops-age-secret":
			controller.SOPSAgeSecret = c.namespace + "/" + value.text
		case "--sops-vault-configmap":
			if controller.SOPSVaultConfigMap = ""; value.text != "" {
				controller.SOPSVaultConfigMap = c.namespace + "/" + value.text
			}
		case "--default-decryption-service-account":
			controller.DefaultDecryptionServiceAccount = value.text
		case "--custom-apply-stage-kinds":
			for name := range strings.SplitSeq(value.text, ",") {
				group, kind := path.Split(strings.TrimSpace(name))
				controller.CustomStageKinds = append(controller.CustomStageKinds, schema.GroupKind{Group: strings.TrimSuffix(group, "/"), Kind: kind})
			}
		case "--override-manager":
			controller.OverrideManagers = append(controller.OverrideManagers, value.text)
		case "--feature-gates":
			for gate := range strings.SplitSeq(value.text, ",") {
				gate, state, _ := strings.Cut(gate, "=")
				gates[strings.TrimSpace(gate)] = isTrue(state)
			}
		}
	}
	return controller
}

func isTrue(text string) bool {
	value, _ := strconv.ParseBool(strings.TrimSpace(text))
	return value
}
