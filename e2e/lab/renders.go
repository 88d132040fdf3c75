package lab

import (
	"context"
	"fmt"
	"strings"
)

// Renders returns how many times the controller has run a chart's templates since it started.
func (c *Controller) Renders(ctx context.Context) (renders int, err error) {
	const series = `releasepreview_cache_lookups_total{cache="render",result="miss"} `
	metrics, err := c.Metrics(ctx)
	if err != nil {
		return 0, err
	}
	_, rest, found := strings.Cut(metrics, series)
	if !found {
		return 0, fmt.Errorf("the metrics lack %s", series)
	}
	_, err = fmt.Sscan(rest, &renders)
	return renders, err
}
