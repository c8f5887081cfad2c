package patch

import (
	"bytes"
	"slices"
	"strconv"
)

// Diff returns the patch that leads from a newer compact document to an older one, or
// nil if the older has to be kept whole.
//
// No step reaches into an object or a list of which whole reports true. So such a value
// may be rewritten later, in the documents and the patches alike, and they will still fit.
func Diff(older, newer []byte, whole func(value string) bool) []byte {
	d := differ{whole}
	if o, n := string(older), string(newer); d.canEnter(o, n, maxDepth) {
		return d.patch(o, n, maxDepth)
	}
	return nil
}

type differ struct{ whole func(string) bool }

func (d differ) canEnter(older, newer string, depth int) bool {
	return depth > 0 && isContainer(older) && isContainer(newer) && older[0] == newer[0] && !d.whole(older) && !d.whole(newer)
}

// identity is what makes two parts the same one: a member's key, or an item's value.
func (p part) identity() string {
	if p.key != "" {
		return p.key
	}
	return p.value
}

// patch matches each older part with the first newer one of its identity that
// is still ahead. An item that has none is matched with the next, if no other wants it.
func (d differ) patch(older, newer string, depth int) []byte {
	s := steps{text: append(make([]byte, 0, 64), '['), like: older}
	olds, news := partsOf(older), partsOf(newer)
	for i, o := range olds {
		at := indexOf(o, news)
		if at < 0 && o.key == "" && len(news) > 0 && indexOf(news[0], olds[i+1:]) < 0 {
			at = 0
		}
		if at < 0 {
			s.put(o)
			continue
		}
		s.drop(at)
		switch n := news[at]; {
		case n == o:
			s.keep()
		case d.canEnter(o.value, n.value, depth-1):
			s.patch(d.patch(o.value, n.value, depth-1))
		default:
			s.drop(1)
			s.put(o)
		}
		news = news[at+1:]
	}
	s.drop(len(news))
	return s.end()
}

// lookAhead bounds the search for a part, so that the time to diff grows with the
// documents' size alone. A longer run of new parts only makes the patch larger.
const lookAhead = 256

func indexOf(p part, among []part) int {
	return slices.IndexFunc(among[:min(len(among), lookAhead)], func(other part) bool { return other.identity() == p.identity() })
}

// steps spells a patch, and merges runs of like steps. What is pending is some parts
// kept, or else some dropped and some put in their place.
type steps struct {
	text          []byte
	like          string
	kept, dropped int
	added         []part
	// last is the latest patch of a part.
	last []byte
}

func (s *steps) keep() {
	if s.kept == 0 {
		s.flush()
	}
	s.kept++
}

func (s *steps) drop(n int) {
	if n > 0 && s.kept > 0 {
		s.flush()
	}
	s.dropped += n
}

func (s *steps) put(p part) {
	if s.kept > 0 {
		s.flush()
	}
	s.added = append(s.added, p)
}

func (s *steps) patch(p []byte) {
	s.flush()
	if bytes.Equal(p, s.last) {
		s.text = append(s.text, "0,"...)
		return
	}
	s.text, s.last = append(append(s.text, p...), ','), p
}

func (s *steps) flush() {
	if n := s.kept - s.dropped; n != 0 {
		s.text = append(strconv.AppendInt(s.text, int64(n), 10), ',')
	}
	if len(s.added) > 0 {
		s.text = append(appendParts(append(s.text, `{"put":`...), s.added, s.like), "},"...)
	}
	s.kept, s.dropped, s.added = 0, 0, nil
}

func (s *steps) end() []byte {
	s.kept = 0
	s.flush()
	if last := len(s.text) - 1; s.text[last] == ',' {
		s.text = s.text[:last]
	}
	return append(s.text, ']')
}
