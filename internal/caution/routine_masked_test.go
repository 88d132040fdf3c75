package caution

import (
	"strconv"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
)

func TestAMaskedPartBesideAVersionIsNoRepeat(t *testing.T) {
	transitions := []v1alpha1.Transition{{From: "1.2.3", To: "1.2.4"}}
	for login, want := range map[string]bool{"reader": true, report.Masked: false} {
		address := "https://app:" + login + "@example.com/"
		field := v1alpha1.FieldChange{Path: ".data.url", From: strconv.Quote(address + "1.2.3"), To: strconv.Quote(address + "1.2.4")}
		if got := repeatsVersion(field, transitions); got != want {
			t.Errorf("%s: got %t", address, got)
		}
	}
}
