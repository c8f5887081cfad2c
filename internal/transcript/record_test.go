package transcript_test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"whisperer/internal/chat"
	"whisperer/internal/play"
)

var record = flag.String("record", "", "write all that each test's bots send into this `DIR`, to compare before and after a change")

// recordAtEnd appends what the rig has sent to its test's file. Campaign exports are
// left out, since they hold stored formats rather than anything that a user reads.
func (r *rig) recordAtEnd() {
	if *record == "" {
		return
	}
	r.t.Cleanup(func() {
		shown := slices.DeleteFunc(slices.Clone(r.shown), func(s play.Shown) bool {
			return s.Message != nil && slices.ContainsFunc(s.Message.Files, func(f chat.File) bool { return strings.HasSuffix(f.Name, ".gz") })
		})
		succeed(r.t, os.MkdirAll(*record, 0o755))
		file, err := os.OpenFile(filepath.Join(*record, strings.ReplaceAll(r.t.Name(), "/", "-")), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o644)
		succeed(r.t, err)
		_, err = file.WriteString(sent(shown))
		succeed(r.t, errors.Join(err, file.Close()))
	})
}
