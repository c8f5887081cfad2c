package render

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"whisperer/internal/rules/view"
)

// declared is what the source of package view says of one type.
type declared struct {
	kind      view.Kind
	audiences int
	embeds    bool
}

func TestEveryViewHasOneAudienceAndALayout(t *testing.T) {
	layouts, views := New().layouts, 0
	for name, d := range declaredTypes(t) {
		if d.kind == "" {
			continue
		}
		views++
		if _, laidOut := layouts[d.kind]; !laidOut || d.audiences != 1 || d.embeds {
			t.Errorf("view.%s: has a layout %v, audiences %d, embeds a type %v", name, laidOut, d.audiences, d.embeds)
		}
	}
	if views != len(layouts) {
		t.Errorf("%d views share %d kinds", views, len(layouts))
	}
}

func declaredTypes(t *testing.T) map[string]declared {
	paths, err := filepath.Glob("../rules/view/*.go")
	if err != nil {
		t.Fatal(err)
	}
	types := map[string]declared{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.TypeSpec:
				d := types[node.Name.Name]
				fields, isStruct := node.Type.(*ast.StructType)
				d.embeds = isStruct && slices.ContainsFunc(fields.Fields.List, func(f *ast.Field) bool { return f.Names == nil })
				types[node.Name.Name] = d
			case *ast.FuncDecl:
				noteMethod(types, node)
			}
		}
	}
	return types
}

func noteMethod(types map[string]declared, method *ast.FuncDecl) {
	if method.Recv == nil {
		return
	}
	receiver, ok := method.Recv.List[0].Type.(*ast.Ident)
	if !ok {
		return
	}
	d := types[receiver.Name]
	switch method.Name.Name {
	case "public", "private", "keeper":
		d.audiences++
	case "Kind":
		kind, _ := strconv.Unquote(method.Body.List[0].(*ast.ReturnStmt).Results[0].(*ast.BasicLit).Value)
		d.kind = view.Kind(kind)
	}
	types[receiver.Name] = d
}
