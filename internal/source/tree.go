package source

// Tree is a folder of regular files below the store's root. It never changes,
// and stays on disk until the context that it was obtained with ends.
type Tree struct {
	Dir string
	// Files maps each slash-separated path to the hex SHA-256 of its content.
	Files map[string]string
}
