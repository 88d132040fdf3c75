package flux

import "math/rand"

// JitterRand is for jitter.IntervalOptions. Its default must not be shared, and every reconciler draws from it.
func JitterRand() *rand.Rand {
	return rand.New(sharedSource{})
}

type sharedSource struct{}

func (sharedSource) Int63() int64 { return rand.Int63() }
func (sharedSource) Seed(int64)   {}
