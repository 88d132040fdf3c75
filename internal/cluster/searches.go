package cluster

import "k8s.io/apimachinery/pkg/runtime/schema"

// A search looks through the merge for the maker of a Secret or an ExternalArtifact, and the Kustomizations that it builds
// on the way may need that very object. So it is resolved like an object, of a kind that no cluster has, and joins the fixed point.
const searchGroup = "(search)"

var (
	promiserSearch  = schema.GroupKind{Group: searchGroup, Kind: "Secret"}
	generatorSearch = schema.GroupKind{Group: searchGroup, Kind: "ExternalArtifact"}
)
