package chart

import (
	"path"
	"slices"

	"github.com/fluxcd/pkg/runtime/transform"
	"helm.sh/helm/v4/pkg/chart/common"
	helmchart "helm.sh/helm/v4/pkg/chart/v2"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/internal/worker"
)

// valuesFiles are merged, in order, to replace a chart's values.yaml.
type valuesFiles struct {
	Paths         []string
	IgnoreMissing bool
}

// buildOrder has either a Location or an Archive.
type buildOrder struct {
	Location location
	Archive  []byte
	// AsIs is set for a package that Flux passes on unchanged.
	AsIs   bool
	Values valuesFiles
	// Dependencies holds the packages of remote dependencies, by alias or name.
	Dependencies map[string][]byte
}

var buildJob = worker.Job[buildOrder, packaged]{Name: "packaging of the chart", ReadsFiles: true, Run: build}

func build(order buildOrder, _ worker.Ask) (packaged, error) {
	data, err := order.archive()
	if err != nil {
		return packaged{}, err
	}
	pkg, err := inspect(data, nil)
	pkg.Archive = data
	return pkg, err
}

func (o buildOrder) inTree() bool { return o.Location.Root != "" }

func (o buildOrder) archive() ([]byte, error) {
	switch {
	case len(o.Archive) > maxPackageBytes:
		return nil, tooLarge("the package", maxPackageBytes)
	case o.AsIs && o.inTree():
		return o.Location.read(maxPackageBytes)
	case o.AsIs:
		return o.Archive, nil
	}
	chart, err := o.load()
	if err != nil {
		return nil, err
	}
	if len(o.Values.Paths) > 0 {
		if err := o.replaceValues(chart); err != nil {
			return nil, err
		}
	}
	if o.inTree() && o.Location.isFolder() {
		if err := addDependencies(chart, o.Location, o.Dependencies); err != nil {
			return nil, err
		}
	}
	files, err := layOut(chart, "")
	if err != nil {
		return nil, err
	}
	return compress(files)
}

func (o buildOrder) load() (*helmchart.Chart, error) {
	if o.inTree() {
		return o.Location.load()
	}
	return loadArchive(o.Archive)
}

func (o buildOrder) replaceValues(chart *helmchart.Chart) error {
	merged := map[string]any{}
	for _, name := range o.Values.Paths {
		values, found, err := o.readValues(chart, name)
		if err != nil {
			return within(err, "values file %s", name)
		}
		switch {
		case found:
			merged = transform.MergeMaps(merged, values)
		case o.Values.IgnoreMissing:
		case o.inTree():
			return notFound("values file %s does not exist; paths in valuesFiles start at the root of the source", name)
		default:
			return notFound("values file %s is not in the package", name)
		}
	}
	target := named(chart.Raw, valuesName)
	if target == nil {
		return buildFailed("valuesFiles needs the chart to have a %s to replace: add an empty one", valuesName)
	}
	target.Data = nil
	if len(merged) == 0 {
		return nil
	}
	var err error
	if target.Data, err = yaml.Marshal(merged); err != nil {
		return buildFailed("the merged values files: %v", err)
	}
	return nil
}

func (o buildOrder) readValues(chart *helmchart.Chart, name string) (values map[string]any, found bool, err error) {
	var data []byte
	switch at := (location{Root: o.Location.Root, Path: confined(name)}); {
	case !o.inTree() && path.Clean(name) == valuesName:
		return chart.Values, true, nil
	case !o.inTree():
		file := named(chart.Files, path.Clean(name))
		if file == nil {
			return nil, false, nil
		}
		data = file.Data
	case !at.exists():
		return nil, false, nil
	case at.isFolder():
		return nil, false, notFound("it is a folder")
	default:
		if data, err = at.read(maxFileBytes); err != nil {
			return nil, false, err
		}
	}
	if err := yaml.Unmarshal(data, &values); err != nil {
		return nil, false, buildFailed("%v", err)
	}
	return values, true, nil
}

func named(files []*common.File, name string) *common.File {
	if i := slices.IndexFunc(files, func(file *common.File) bool { return file.Name == name }); i >= 0 {
		return files[i]
	}
	return nil
}
