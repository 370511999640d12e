//go:build !js

package text

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"strings"
	"testing"
)

// saying is a call such as words.Say("left", "n", n), with a constant key, on a
// variable that text.Open gave its value where it was declared.
type saying struct {
	place, catalog, key string
	// names are the placeholders that it fills. A list built elsewhere is not known.
	names         []string
	allNamesKnown bool
}

// checkedPackage is a package's code, without its tests, with its own names resolved.
type checkedPackage struct {
	places *token.FileSet
	files  []*ast.File
	info   *types.Info
}

func readPackage(t *testing.T, folder string) checkedPackage {
	t.Helper()
	p := checkedPackage{places: token.NewFileSet(), info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}}
	names, _ := fs.Glob(sources, folder+"/*.go")
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(p.places, "../"+name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		p.files = append(p.files, file)
	}
	// Imports are not needed and not loaded, so errors are expected.
	_, _ = (&types.Config{Error: func(error) {}}).Check(folder, p.places, p.files, p.info)
	return p
}

func (p checkedPackage) constant(expression ast.Expr) (string, bool) {
	if value := p.info.Types[expression].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

func eachNode[N ast.Node](p checkedPackage, visit func(N)) {
	for _, file := range p.files {
		for node := range ast.Preorder(file) {
			if found, ok := node.(N); ok {
				visit(found)
			}
		}
	}
}

// catalogNames returns the name of the catalog that each variable holds.
func (p checkedPackage) catalogNames() map[types.Object]string {
	names := map[types.Object]string{}
	eachNode(p, func(declared *ast.ValueSpec) {
		for i, value := range declared.Values {
			if call, ok := value.(*ast.CallExpr); ok && len(call.Args) == 2 && strings.TrimPrefix(types.ExprString(call.Fun), "text.") == "Open" {
				if name, ok := p.constant(call.Args[1]); ok {
					names[p.info.Defs[declared.Names[i]]] = name
				}
			}
		}
	})
	return names
}

func literalSayings(t *testing.T, folder string) (sayings []saying) {
	t.Helper()
	p := readPackage(t, folder)
	catalogs := p.catalogNames()
	eachNode(p, func(call *ast.CallExpr) {
		method, ok := call.Fun.(*ast.SelectorExpr)
		if !ok || method.Sel.Name != "Say" || len(call.Args) == 0 {
			return
		}
		variable, _ := method.X.(*ast.Ident)
		catalog, tied := catalogs[p.info.Uses[variable]]
		key, literal := p.constant(call.Args[0])
		if !tied || !literal {
			return
		}
		said := saying{
			place: p.places.Position(call.Pos()).String(), catalog: folder + "/words/" + catalog, key: key,
			allNamesKnown: !call.Ellipsis.IsValid(),
		}
		for i := 1; i < len(call.Args); i += 2 {
			name, known := p.constant(call.Args[i])
			said.names, said.allNamesKnown = append(said.names, name), said.allNamesKnown && known
		}
		sayings = append(sayings, said)
	})
	return sayings
}
