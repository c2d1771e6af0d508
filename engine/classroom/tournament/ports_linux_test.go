//go:build e2e

package tournament

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"quartet/assets/starters"
	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/triangles/launch"
)

func TestBotsThatGradingAllowsForPlayWholeGames(t *testing.T) {
	kits := starters.Kits()
	sources, _ := kits[slices.IndexFunc(kits, func(kit starters.Kit) bool { return kit.Language == "python" })].Files()
	kit := string(sources["bot.py"])
	spare, err := launch.OpenLobby(0)
	if err != nil {
		t.Fatal(err)
	}
	port := spare.Port() // it stands in for 8000, which another program may have
	spare.Close()
	const keeps = "import random\nseen = set()\ndef remembered(drawn):\n    seen.update(drawn)\n    return seen\n"
	files := fstest.MapFS{
		"in/fixed/bot.py": {Data: fmt.Appendf(nil, "import os\nos.environ['TRIANGLE_PORT'] = '%d'\n%s", port, kit)},
		"in/keeps/bot.py": {Data: []byte(keeps + strings.Replace(kit, "choice(legal_lines(drawn))", "choice(legal_lines(remembered(drawn)))", 1))},
	}
	terms := roundrobin.Terms{Out: t.TempDir(), FixedPort: port, Timeout: time.Minute, ConnectTimeout: time.Minute}
	o := Options{Path: "in", Terms: terms}
	entries, err := ReadEntries(t.Context(), files, o, nil)
	if err != nil {
		t.Fatal(err)
	}
	result, err := Play(t.Context(), entries, o, nil)
	if err != nil || len(result.Games) != 2 || slices.ContainsFunc(result.Games, roundrobin.Record.Forfeit) {
		t.Errorf("got %+v, %v", result.Games, err)
	}
}
