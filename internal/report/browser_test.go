//go:build unix

package report

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/browser"
)

// What the tests ask of the page.
const (
	releasesInTree = `document.querySelectorAll("#tree .release").length`
	currentInTree  = `document.querySelector("[aria-current] .clip").textContent`
	currentRows    = `document.querySelectorAll(".current tr").length`
	currentIsSeen  = `((top) => top > 0 && top < innerHeight - 50)(document.querySelector(".current").getBoundingClientRect().top)`
	background     = `getComputedStyle(document.body).backgroundColor`
)

func pageFile(t *testing.T, doc Document) (address string) {
	var content strings.Builder
	path := filepath.Join(t.TempDir(), "report.html")
	if err := HTML(&content, doc); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	return "file://" + path
}

func TestPage(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	doc := branch(v1alpha1.VerdictRisky, risky(), bump("shop", "catalog"), bump("blog", "site"))
	doc.Drift = []v1alpha1.ResourceChange{object(v1alpha1.ResourceDelete, "ConfigMap", "ops", "limits")}
	small := pageFile(t, doc)

	checkKeysAndSearch(b, small)
	checkLinks(b, small)
	checkPhone(b, small)
	checkLargeReport(b, pageFile(t, fiveThousandObjects()))
	doc = branch(v1alpha1.VerdictRisky, risky(), hostile{rand.New(rand.NewPCG(5, 6))}.release())
	doc.Basis = v1alpha1.BasisTip
	browser.AddHostileText(&doc)
	checkHostileText(b, pageFile(t, doc))
}

func checkKeysAndSearch(b *browser.Browser, address string) {
	b.Open(address)
	b.Screenshot("overview")
	b.Expect(currentInTree, "Overview")
	b.Expect(`[...document.querySelectorAll(".finding strong, .line b")].map((e) => e.textContent)`, "DataLoss,6.6.0 → 6.6.1")
	b.Expect(`[...document.querySelectorAll("h2")].map((e) => e.textContent)`, "Images1,Drift2,What the merge reaches4")
	b.Press("n")
	b.Screenshot("release")
	b.Expect(currentInTree, "shop/checkout")
	b.Expect(`[...document.querySelector("main table").querySelectorAll("mark")].map((m) => m.textContent).slice(0, 2)`, "0,1")
	b.Press("j", "j", "j")
	b.Expect(currentInTree, "carts.shop.example")
	b.Expect(currentRows, "0")
	b.Press("o")
	b.Expect(currentRows, "3")
	b.Press("Enter")
	b.Expect(`document.querySelector(".current").open`, "false")
	b.Press("n")
	b.Expect(currentInTree, "blog/site")
	b.Press("k")
	b.Expect(currentInTree, "Deployment/checkout")

	b.Press("/", "c", "a", "t", "a", "l")
	b.Expect(releasesInTree, "1")
	b.Search("20gi")
	b.Expect(currentInTree, "shop/checkout")
	b.Search("blog service")
	b.Expect(`document.querySelectorAll("main details").length`, "1")
	b.Search("dataloss")
	b.Expect(`[...document.querySelectorAll("main summary .title")].map((e) => e.firstChild.data)`, "PersistentVolumeClaim/shop/carts")
	b.Search("no such thing")
	b.Press("j", "k", "o")
	b.Expect(`document.querySelector("#detail").textContent`, "Nothing matches.")
	b.Press("Escape", "/", "Tab", "Enter")
	b.Expect(`document.activeElement.textContent + " " + document.activeElement.ariaPressed`, "1 created true")
	b.Expect(releasesInTree, "1")
	b.Press("Enter")
	b.Expect(releasesInTree, "5")

	b.PreferDark(true)
	b.Expect(background, "rgb(18, 21, 27)")
	b.Press("d")
	b.Expect(background, "rgb(255, 255, 255)")
	b.Press("d")
}

func checkLinks(b *browser.Browser, address string) {
	b.Open(address + "#Service/blog/site")
	b.Expect(`document.querySelector(".current .title").firstChild.data`, "Service/blog/site")
	b.Expect(currentRows, "2")
	b.Press("k")
	b.Expect(`location.hash`, "#Deployment/blog/site")
	b.Screenshot("dark")
	b.Click("#tree a", "Overview")
	b.Await(currentInTree, "Overview")
	b.Click(".finding a", "PersistentVolumeClaim/shop/carts")
	b.Await(currentInTree, "carts")
	b.Expect(currentIsSeen, "true")
	b.Expect(`document.querySelector(".current .badge").textContent`, "DataLoss")
	b.Search("catalog")
	b.Eval(`history.back()`)
	b.Await(currentInTree, "Overview")
	b.Open(address + "#Service/gone/%")
	b.Expect(`document.querySelector("#warnings").textContent`, "What the link points to is not in this result.")
}

func checkPhone(b *browser.Browser, address string) {
	b.Phone()
	defer b.Desktop()
	b.Open(address + "#shop/checkout")
	b.Screenshot("phone")
	b.Expect(`document.querySelector("#tree").checkVisibility()`, "false")
	b.Click("button", "Contents")
	b.Screenshot("phone-contents")
	b.Click("#tree a[title^=Deployment]", "checkout")
	b.Await(`document.querySelector("#tree").checkVisibility()`, "false")
	b.Screenshot("phone-diff")
	b.Expect(currentIsSeen, "true")
	b.Expect(`document.documentElement.scrollWidth`, "375")
	b.Expect(`document.querySelector(".current .added").offsetWidth > 300`, "true")
}

// fiveThousandObjects has them in one release, beside 500 other releases.
func fiveThousandObjects() Document {
	files := bump("shop", "files")
	for i := range 5000 {
		name := fmt.Sprintf("file-%d", i)
		files.Resources = append(files.Resources, object(v1alpha1.ResourceUpdate, "Deployment", "shop", name))
		files.Bodies = append(files.Bodies, Body{deploymentBody("shop", name, "web-6.5.0", "old"), deploymentBody("shop", name, "web-6.5.0", "new")})
		files.Findings = append(files.Findings, v1alpha1.NewFinding(v1alpha1.UnusedValue, "", fmt.Sprintf("The chart does not read .files.f%d.", i)))
	}
	doc := wholeBranch(500)
	doc.Releases = append(doc.Releases, finish(files))
	return doc
}

// checkLargeReport counts elements, as their number is what stalls a browser.
func checkLargeReport(b *browser.Browser, address string) {
	const few = `document.querySelectorAll("*").length < 6000`
	b.Open(address)
	b.Expect(few, "true")
	b.Open(address + "#shop/files")
	b.Expect(few, "true")
	b.Expect(`document.querySelectorAll("#detail .finding").length + " and " + document.querySelector("main summary").textContent`, "4 and 4,996 more findings")
	b.Eval(`scrollTo(0, document.documentElement.scrollHeight)`)
	b.Await(`!!document.querySelector("main a[href='#Deployment/shop/file-4999']")?.closest("details").querySelector(".added")`, "true")
	b.Open(address + "#Deployment/shop/file-2500")
	b.Screenshot("large")
	b.Expect(currentInTree, "file-2500")
	b.Expect(currentIsSeen, "true")
	b.Expect(few, "true")
	b.Search("file-4321")
	b.Press("j")
	b.Expect(`document.querySelector(".current .added mark").textContent`, "new")
	b.Expect(currentRows, "17")
	b.Click(".current .more button", "unchanged lines")
	b.Expect(currentRows, "23")
}

func checkHostileText(b *browser.Browser, address string) {
	const foreign = `document.querySelectorAll("img, script, a:not([href^='#'])").length + " " + /[\u202e\u2066\x1b]/.test(document.body.innerText + document.title)`
	b.Open(address)
	for range 30 {
		b.Expect(foreign, "2 false")
		b.Press("j")
	}
	b.Expect(`document.querySelector("h2").textContent.includes("</script><img src=x>")`, "true")
	last := b.Eval(`location.href`)
	title := b.Eval(`document.querySelector(".current summary").textContent`)
	b.Phone()
	b.Open(last)
	b.Expect(`document.querySelector(".current summary").textContent`, title)
	b.Expect(`document.documentElement.scrollWidth`, "375")
}

func TestLinksAreUnique(t *testing.T) {
	twin := object(v1alpha1.ResourceCreate, "Secret", "shop", Masked)
	r := bump("shop", "checkout")
	r.Resources = []v1alpha1.ResourceChange{twin, object(v1alpha1.ResourceCreate, "Secret", "shop", Masked+"~2"), twin, twin}
	seen := map[string]bool{}
	for _, group := range pageOf(branch(v1alpha1.VerdictChanges, r, r)).Groups {
		for _, card := range append(group.Cards, pageCard{ID: group.ID}) {
			if seen[card.ID] {
				t.Errorf("two links are %q", card.ID)
			}
			seen[card.ID] = true
		}
	}
}

func BenchmarkPageOfFiveThousandObjects(b *testing.B) {
	doc := fiveThousandObjects()
	for b.Loop() {
		if err := HTML(io.Discard, doc); err != nil {
			b.Fatal(err)
		}
	}
}
