package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Expr is a dice expression such as (2D6+6)×5. The zero Expr is the number 0.
type Expr struct {
	root node
	// Label is the words that followed the dice, as they were typed.
	Label string
}

// Result is one roll of an Expr.
type Result struct {
	Total int
	// Faces lists the dice that count, in the order rolled.
	Faces []int
	// Working is the sum with the dice filled in: "[4, 5]+3". A die that was
	// not kept is in round brackets.
	Working string
}

// Of returns count dice of one size.
func Of(count, sides int) Expr { return Expr{root: handful{count: count, sides: sides, keep: count}} }

// Roll rolls the dice from left to right.
func (e Expr) Roll(r Roller) Result { return e.tree().roll(r) }

// Min returns the lowest total that the dice can give.
func (e Expr) Min() int { return e.tree().span().low }

// Max returns the highest total that the dice can give.
func (e Expr) Max() int { return e.tree().span().high }

// String spells the dice without their label, in a form that Parse reads.
func (e Expr) String() string { return e.tree().String() }

func (e Expr) tree() node {
	if e.root == nil {
		return number(0)
	}
	return e.root
}

// node is a part of an expression.
type node interface {
	fmt.Stringer
	roll(Roller) Result
	span() span
}

// span is the range of a node's totals.
type span struct{ low, high int }

type number int

func (n number) String() string     { return strconv.Itoa(int(n)) }
func (n number) span() span         { return span{int(n), int(n)} }
func (n number) roll(Roller) Result { return Result{Total: int(n), Working: n.String()} }

// handful is several dice of one size, of which the highest or lowest count.
type handful struct {
	count, sides, keep int
	lowest             bool
}

func (h handful) span() span { return span{h.keep, h.keep * h.sides} }

func (h handful) String() string {
	switch {
	case h.keep == h.count:
		return fmt.Sprintf("%dD%d", h.count, h.sides)
	case h.lowest:
		return fmt.Sprintf("%dD%dkl%d", h.count, h.sides, h.keep)
	}
	return fmt.Sprintf("%dD%dkh%d", h.count, h.sides, h.keep)
}

func (h handful) roll(r Roller) Result {
	faces := make([]int, h.count)
	for i := range faces {
		faces[i] = r.Roll(h.sides)
	}
	kept := slices.Sorted(slices.Values(faces))
	if !h.lowest {
		slices.Reverse(kept)
	}
	kept = kept[:h.keep]

	var result Result
	shown := make([]string, h.count)
	for i, face := range faces {
		at := slices.Index(kept, face)
		if at < 0 {
			shown[i] = fmt.Sprintf("(%d)", face)
			continue
		}
		kept = slices.Delete(kept, at, at+1)
		shown[i] = strconv.Itoa(face)
		result.Total += face
		result.Faces = append(result.Faces, face)
	}
	result.Working = "[" + strings.Join(shown, ", ") + "]"
	return result
}

type bracket struct{ node }

func (b bracket) String() string { return "(" + b.node.String() + ")" }

func (b bracket) roll(r Roller) Result {
	result := b.node.roll(r)
	result.Working = "(" + result.Working + ")"
	return result
}

type negative struct{ of node }

func (n negative) String() string { return "-" + n.of.String() }

func (n negative) span() span {
	s := n.of.span()
	return span{-s.high, -s.low}
}

func (n negative) roll(r Roller) Result {
	result := n.of.roll(r)
	return Result{Total: -result.Total, Faces: result.Faces, Working: "-" + result.Working}
}

// operation joins two nodes by one of + - × /.
type operation struct {
	sign        string
	left, right node
	totals      span
}

func newOperation(sign string, left, right node) operation {
	l, r := left.span(), right.span()
	o := operation{sign: sign, left: left, right: right}
	corners := []int{o.apply(l.low, r.low), o.apply(l.low, r.high), o.apply(l.high, r.low), o.apply(l.high, r.high)}
	o.totals = span{slices.Min(corners), slices.Max(corners)}
	return o
}

func (o operation) String() string { return o.left.String() + o.sign + o.right.String() }
func (o operation) span() span     { return o.totals }

func (o operation) roll(r Roller) Result {
	left := o.left.roll(r)
	right := o.right.roll(r)
	return Result{
		Total:   o.apply(left.Total, right.Total),
		Faces:   append(left.Faces, right.Faces...),
		Working: left.Working + o.sign + right.Working,
	}
}

// apply does the arithmetic, kept within reach of MaxTotal so that it cannot
// overflow on a 32-bit machine. Division drops the fraction.
func (o operation) apply(a, b int) int {
	switch o.sign {
	case "+":
		return a + b
	case "-":
		return a - b
	case "/":
		return a / b
	}
	return int(max(-MaxTotal-1, min(int64(a)*int64(b), MaxTotal+1)))
}
