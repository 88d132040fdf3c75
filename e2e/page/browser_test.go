//go:build unix

package page

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/browser"
	"github.com/releasepreview/releasepreview/internal/report"
)

// What the tests ask of the page.
const (
	names    = `[...document.querySelectorAll(".row a")].map((a) => a.textContent).join(" ")`
	headline = `document.querySelector("h1").textContent`
	focused  = `document.activeElement.textContent`
	live     = `document.querySelector("#live").textContent`
	// foreign counts the page's own two scripts, and whatever a hostile text could have made.
	foreign = `document.querySelectorAll("img, script, a:not([href^='#']):not([href^='/'])").length + " " + /[\u202e\x1b]/.test(document.body.innerText + document.title)`
)

func shows(text string) string {
	return `document.body.innerText.includes(` + browser.Quote(text) + `)`
}

// TestInBrowser shares one browser, which takes longer to start than most of these take to run.
func TestInBrowser(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	b.TrustAnyCertificate()
	requests := tracker(t, "platform", "requests")
	branchPreview(t, "platform", "pr-42", v1alpha1.VerdictRisky, requests, "ingress", "metrics")
	releasePreview(t, "shop", "queue", v1alpha1.VerdictWillFail, nil)
	storefront := releasePreview(t, "shop", "storefront", v1alpha1.VerdictChanges, nil)
	routine := bump("shop", "storefront", v1alpha1.VerdictChanges, "1.1.1")
	routine.Routine = true
	publish(t, storefront, routine)
	grant(t, "platform", user("alice"), may("get", "*"))
	revoke := grant(t, "shop", group("shop"), may("get", "*"))
	provider.people.Store("alice", inGroups("shop"))

	checkLinkThroughLogin(b)
	checkList(b)
	checkLiveUpdates(t, b, storefront)
	checkLargeReport(t, b, storefront)
	revoke()
	b.Await(headline, "No preview here")
	b.Expect(shows("storefront:")+" || "+shows("Deployment"), "false")
	checkHostileText(t, b)
	checkLocalPage(t, b)
}

func checkLinkThroughLogin(b *browser.Browser) {
	b.Open(site + "/previews/platform/branchpreview/pr-42#Deployment/platform/metrics")
	b.Await(`document.title + document.readyState`, "Providercomplete")
	b.Click("a", "alice")
	b.Await(`document.querySelector(".current .title")?.firstChild.data`, "Deployment/platform/metrics")
	b.Expect(shows("whole-metrics")+" && "+shows("prod-eu")+" && "+shows("sso:alice@example.com"), "true")
	b.Expect(`document.cookie`, "")
	b.Screenshot("served-report")
	b.Press("u")
}

func checkList(b *browser.Browser) {
	const all = "shop/queue platform/pr-42 shop/storefront platform/requests"
	b.Await(names, all)
	b.Expect(headline, "3 previews: 1 will fail, 1 risky")
	b.Press("j", "j", "o")
	b.Screenshot("list")
	b.Expect(names, "shop/queue platform/pr-42 platform/ingress platform/metrics shop/storefront platform/requests")
	b.Press("j", "k", "o")
	b.Expect(focused, "platform/pr-42")
	b.Search("metrics recreate")
	b.Expect(names, "platform/metrics")
	b.Search("#42")
	b.Expect(names, "platform/pr-42")
	b.Press("Escape")
	b.Click(".facet", "Routine")
	b.Expect(names, "shop/storefront")
	b.Expect(`location.search`, "?routine=yes")
	b.Open(site + "/previews/platform/branchtracker/requests")
	b.Await(names, "platform/pr-42 platform/requests")

	b.Phone()
	b.PreferDark(true)
	b.Open(site + "?namespace=shop&verdict=WillFail")
	b.Await(names, "shop/queue")
	b.Click("button", "Filters")
	b.Click(".facet", "WillFail")
	b.Eval(`Object.assign(document.querySelector("#namespace"), { value: "" }).dispatchEvent(new Event("change"))`)
	b.Click("button", "Filters")
	b.Expect(names, all)
	b.Screenshot("list-phone")
	b.Expect(`document.documentElement.scrollWidth`, "375")
	b.PreferDark(false)
	b.Desktop()
}

func checkLiveUpdates(t *testing.T, b *browser.Browser, p *v1alpha1.ReleasePreview) {
	b.Press("j", "j", "j")
	publish(t, p, bump("shop", "storefront", v1alpha1.VerdictWillFail, "2.0.0"))
	b.Await(names, "shop/queue shop/storefront platform/pr-42 platform/requests")
	b.Expect(focused, "shop/storefront")
	b.Press("Enter")
	b.Await(shows("web:2.0.0"), "true")
	b.Press("j", "j")

	p.Spec.Suspend = true
	must(t, admin.Update(t.Context(), p))
	b.Await(live, "Out of date")
	b.Expect(`document.querySelector("#lead").dataset.tone + " " + `+shows("it is suspended"), "Unknown true")
	b.Screenshot("outdated")
	p.Spec.Suspend = false
	must(t, admin.Update(t.Context(), p))
	violating := bump("shop", "storefront", v1alpha1.VerdictRisky, "3.0.0")
	violating.Findings[0].Code, violating.Findings[0].Severity = v1alpha1.PolicyFinding, v1alpha1.SeverityFailure
	publish(t, p, violating)
	b.Await(shows("web:3.0.0")+" && "+live, "Live")
	b.Expect(`document.querySelector(".current .title").textContent`, "Images")
	b.Expect(shows("It breaks the policy"), "true")
}

// checkLargeReport opens 5,000 objects, which come first as an outline.
func checkLargeReport(t *testing.T, b *browser.Browser, p *v1alpha1.ReleasePreview) {
	before := p.Status.Result
	large := bump("shop", "storefront", v1alpha1.VerdictChanges, "4.0.0")
	for i := range 4999 {
		one := bump("shop", fmt.Sprintf("%s-%d", strings.Repeat("web", 6), i), v1alpha1.VerdictChanges, "4.0.0")
		large.Resources, large.Bodies = append(large.Resources, one.Resources...), append(large.Bodies, one.Bodies...)
	}
	b.Open(site + "/")
	publish(t, p, large)
	if got := signIn(t, "alice", inGroups("shop")).expect("/api/reports/"+addressOf(p), http.StatusOK, `"outline":true`, "web-4998"); strings.Contains(got.text, "whole-") {
		t.Error("the outline has whole objects")
	}
	b.Open(site + "/previews/" + addressOf(p) + "#Deployment/shop/webwebwebwebwebweb-4000")
	b.Await(`document.querySelector(".current")?.textContent.includes("whole-webwebwebwebwebweb-4000")`, "true")
	b.Expect(`document.querySelector("#warnings").textContent + (document.querySelectorAll("*").length < 6000)`, "true")
	b.Expect(`Math.abs(document.querySelector(".current").getBoundingClientRect().top) < 100`, "true")
	publish(t, p, report.Release{Namespace: "shop", Name: "storefront", Result: before})
}

func checkHostileText(t *testing.T, b *browser.Browser) {
	b.Click("button", "Sign out")
	b.Await(headline, "You are signed out")
	b.Expect(`fetch("/ops/api/previews").then((response) => response.status)`, "401")

	stored := releasePreview(t, "hostile", "stored", v1alpha1.VerdictRisky, nil)
	release := bump("hostile", "stored", v1alpha1.VerdictRisky, "2.0.0")
	release.Findings[0].Code += browser.Hostile
	browser.AddHostileText(&release)
	stored.Status.Cluster = browser.Hostile
	publish(t, stored, release)
	branch := branchPreview(t, "hostile", "status", v1alpha1.VerdictRisky, nil, "child")
	branch.Status.Findings, branch.Status.Resources, branch.Status.CommonStatus = release.Findings, release.Resources, v1alpha1.CommonStatus{}
	browser.AddHostileText(&branch.Status)
	branch.Status.CommonStatus, branch.Status.Releases[0].PreviewRef.Namespace = ready(branch), ""
	branch.Status.Conditions[0].Status, branch.Status.Conditions[0].Message = metav1.ConditionFalse, browser.Hostile
	must(t, admin.Status().Update(t.Context(), branch))
	grant(t, "hostile", group("hostile"), may("get", "*"))
	provider.people.Store("mallory", person{claims: map[string]any{"email": browser.Hostile, "groups": "hostile"}})

	b.Click("a", "Sign in")
	b.Await(`document.title + document.readyState`, "Providercomplete")
	b.Click("a", "mallory")
	b.Await(headline, "No preview here")
	b.Phone()
	defer b.Desktop()
	for _, path := range []string{"/?namespace=<img+src=x>&q=<img+src=x>", "/", "/previews/" + addressOf(stored), "/previews/" + addressOf(branch)} {
		b.Open(site + path)
		b.Await(live, "Live")
		b.Expect(`document.body.textContent.includes("</script><img src=x>")`, "true")
		for range 6 {
			b.Expect(foreign+` + " " + document.documentElement.scrollWidth`, "2 false 375")
			b.Press("j")
		}
	}
}

func checkLocalPage(t *testing.T, b *browser.Browser) {
	config, setBroken := breakableLink(t)
	address, holder := serveLocally(t, config, "shop")
	b.Open(holder.origin)
	b.Await(headline, "This page needs its key")
	b.Open(address)
	b.Await(names, "shop/queue shop/storefront")
	b.Expect(`location.href`, holder.origin+"/")
	b.Expect(shows("Breaks policy"), "true")
	b.Open(holder.origin + "/previews/shop/releasepreview/queue")
	b.Await(shows("whole-queue"), "true")
	setBroken(true)
	b.Await(live, "Offline")
	b.Expect(shows("may be out of date"), "true")
	setBroken(false)
	b.Await(live, "Live")

	// Another user's server on this host is given no cookie, and its script gets nothing from the page.
	key := strings.TrimPrefix(holder.header.Get("Authorization"), "Bearer ")
	neighbour := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(fmt.Sprint(r.Header), key) || r.Header.Get("Cookie") != "" {
			t.Errorf("the neighbour got %v", r.Header)
		}
		fmt.Fprintf(w, `<!doctype html><iframe src=%q></iframe>`, holder.origin)
	}))
	defer neighbour.Close()
	b.Open(neighbour.URL)
	b.Expect(`localStorage.length`, "0")
	b.Expect(fmt.Sprintf(`Promise.allSettled([{}, { mode: "no-cors" }, { headers: { Authorization: "Bearer %s" } }].map((options) => fetch("%s/api/previews", options)))
		.then((all) => all.map((one) => one.status))`, key, holder.origin), "rejected,rejected,rejected")
	if frames := b.Frames(); len(frames) != 1 || strings.HasPrefix(frames[0], "http") {
		t.Errorf("the frames have loaded %q", frames)
	}
	b.Open(strings.Replace(address, "127.0.0.1", "rebound.test", 1))
	b.Expect(shows("answers only at 127.0.0.1"), "true")
}
