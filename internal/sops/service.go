package sops

import "context"

// KeyService has Vault or a cloud's key service decrypt a master key's entry. Package keyservice
// implements it, and is kept apart so that the plugin does not start the cloud SDKs.
type KeyService interface {
	Decrypt(ctx context.Context, as Identity, key MasterKey) ([]byte, error)
}

// Identity is who a Kustomization is to a key service.
type Identity struct {
	// Secret is the data of its decryption Secret, whose entries come before any workload identity.
	Secret map[string][]byte
	// Without a ServiceAccount, the workload identity is the pod's own.
	Namespace, ServiceAccount string
	// VaultLogins maps the address of each Vault that takes a ServiceAccount's token to its login path.
	VaultLogins map[string]string
}
