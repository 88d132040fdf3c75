package forge

import (
	"encoding/json"
	"net/http"

	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/packed"
)

// knownPage is an earlier answer of GitHub's, which does not count a request against the rate limit if the answer is still the same.
type knownPage struct {
	etag, link string
	body       packed.Bytes
}

// pageKey covers the token itself, as GitHub's tags do.
func pageKey(request *http.Request) string {
	return lru.Key(request.URL.String(), request.Header.Get("Authorization"))
}

// recall turns the answer Not Modified into the page that it stands for.
func (p knownPage) recall(response *http.Response) []byte {
	response.StatusCode = http.StatusOK
	response.Header.Set("Link", p.link)
	return p.body.Unpack()
}

func (g *gate) remember(request *http.Request, response *http.Response, body []byte) {
	var items []struct{}
	page := knownPage{etag: response.Header.Get("ETag"), link: response.Header.Get("Link")}
	// A tag covers only the body, and a full last page can gain a next one.
	if g.pages == nil || response.StatusCode != http.StatusOK || page.etag == "" || json.Unmarshal(body, &items) != nil || len(items) >= pageSize {
		return
	}
	page.body = packed.Pack(body)
	g.pages.Put(pageKey(request), page, len(page.body))
}
