package game

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"regexp"
	"unicode/utf8"

	"whisperer/internal/rules/view"
)

// archiveReader unpacks an archive a little at a time. It trusts nothing in it.
type archiveReader struct {
	lines  *bufio.Scanner
	header archiveHeader
	// These count what has been read.
	line, bytes, entries, investigators, inPlay int

	// state counts the bytes of investigators and documents, which turns load.
	state   int
	members *userSet
}

func openArchive(file []byte) (*archiveReader, error) {
	foreign := view.Refuse("That is not a campaign file. Send the one that `/campaign export` gave you, without unpacking it. " +
		"For a single investigator, use `/investigator import`.")
	zip, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, foreign
	}
	a := &archiveReader{lines: bufio.NewScanner(zip), line: 1, members: &userSet{known: map[string]bool{}}}
	a.lines.Buffer(nil, maxRecordBytes)
	// A newer version's other fields need not be of the types that this one knows.
	var stamp struct {
		Format  string
		Version int
	}
	switch {
	case !a.lines.Scan() || json.Unmarshal(a.lines.Bytes(), &stamp) != nil || stamp.Format != archiveFormat:
		return nil, foreign
	case stamp.Version > archiveVersion:
		return nil, view.Refuse("That file is from a newer release of the bot (format %d; this one reads up to %d). "+
			"Ask the bot's operator to upgrade.", stamp.Version, archiveVersion)
	case json.Unmarshal(a.lines.Bytes(), &a.header) != nil:
		return nil, a.damaged("it cannot be read")
	}
	return a, a.damaged(a.header.flaw())
}

// damaged returns nil if there is no flaw.
func (a *archiveReader) damaged(f flaw) error {
	if f == "" {
		return nil
	}
	return view.Refuse("That campaign file is damaged at line %d: %s. Nothing was imported. Export the campaign again.", a.line, f)
}

// next returns records that have been checked, up to a count or about stepBytes, and
// none at the end.
func (a *archiveReader) next(count int) (records []record, err error) {
	for until := a.bytes + stepBytes; len(records) < count && a.bytes < until && a.lines.Scan(); {
		line := a.lines.Bytes()
		a.line, a.bytes = a.line+1, a.bytes+len(line)+1
		if a.bytes > MaxArchiveBytes || a.line > MaxArchiveRecords {
			return nil, view.Refuse("That campaign unpacks to more than the limit of %d MiB or %d records.", MaxArchiveBytes>>20, MaxArchiveRecords)
		}
		r, f := a.parse(line)
		if f != "" {
			return nil, a.damaged(f)
		}
		records = append(records, r)
	}
	if a.lines.Err() != nil {
		return nil, a.damaged("it is cut short or garbled")
	}
	return records, nil
}

var namedPlayer = regexp.MustCompile(playerKey + `"([^"]*)"`)

// parse makes the line compact first, since redactor relies on that.
func (a *archiveReader) parse(line []byte) (r record, f flaw) {
	var compact bytes.Buffer
	if json.Compact(&compact, line) != nil || json.Unmarshal(compact.Bytes(), &r) != nil {
		return r, "it is cut short or garbled"
	}
	users := r.users()
	for _, match := range namedPlayer.FindAllSubmatch(compact.Bytes(), -1) {
		users = append(users, string(match[1]))
	}
	for _, user := range users {
		if user != "" && !a.members.add(user) {
			return r, "it names an impossible user, or too many"
		}
	}
	return r, a.flawIn(r)
}

var userCharacters = regexp.MustCompile(`^[\pL\pM\pN_.'-]+$`)

// isUserID admits Discord's ids and the seats of the terminal table, and nothing
// that could break out of a mention or a key.
func isUserID(s string) bool { return utf8.RuneCountInString(s) <= 64 && userCharacters.MatchString(s) }

// maxMembers is far more people than any campaign has seen.
const maxMembers = 10_000

// userSet gathers the users that an archive names.
type userSet struct {
	known map[string]bool
	fresh []string
}

func (s *userSet) add(user string) bool {
	if !s.known[user] && isUserID(user) && len(s.known) < maxMembers {
		s.known[user], s.fresh = true, append(s.fresh, user)
	}
	return s.known[user]
}

// takeNew returns those added since it was last called.
func (s *userSet) takeNew() (users []string) {
	users, s.fresh = s.fresh, nil
	return users
}
