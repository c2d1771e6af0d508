package scenes

import (
	"slices"
	"strings"
	"testing"

	"quartet/engine/text/textfile"
	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
)

// screens holds, for each game and editor, some work in it and what the screen then says.
var screens = map[string]struct {
	work func(*scenetest.Player)
	says string
}{
	"Play":    {func(p *scenetest.Player) { p.Tap("Triangles"); p.Type("00112223") }, "2223"},
	"mission": {func(p *scenetest.Player) { p.Tap("Mine clearing", "Start", "north", "beta") }, "1 north beta"},
	"painter": {func(p *scenetest.Player) { p.Tap("Mine clearing", "Sandbox", "Field", "Fewer Height") }, "7×5, 1 mine"},
	"Classic": {func(p *scenetest.Player) { p.Tap("Boxes", "Edit tokens"); p.Type("4 0.5 6\n\n") }, "Turn 1 of 3"},
	"Draft": {func(p *scenetest.Player) {
		p.Tap("Boxes", "Draft")
		p.Settle()
		p.Tap("New draft", "Player B: Person", "Deal")
		p.Settle()
		p.Tap("Token 1", "Token 1")
	}, "Player B picks"},
	"Machine": {func(p *scenetest.Player) { p.Tap("Rock paper scissors", "Rock", "Paper") }, "Round 3 of 10"},
	"table": {func(p *scenetest.Player) {
		p.Tap("Rock paper scissors", "Strategies", "You: rock against scissors")
		p.Type("2\n")
	}, "5/12"},
	"Champion": {func(p *scenetest.Player) { p.Tap("Rock paper scissors", "Champion", "Rock") }, "Round 2 of 50"},
	"Friend":   {func(p *scenetest.Player) { p.Tap("Rock paper scissors", "Friend"); p.Type("al") }, "Rock blunts scissors"},
	"workshop": {func(p *scenetest.Player) { p.Tap("Rock paper scissors", "Build", "Add state") }, "State 1 plays paper."},
}

func TestEveryScreenIsSharedAndNoLinkReplacesWork(t *testing.T) {
	for name, screen := range screens {
		t.Run(name, func(t *testing.T) {
			author := scenetest.Start(t, games.Games()...)
			screen.work(author)
			author.Await(screen.says)
			author.Tap("Share", "Title")
			author.Type("Week 3 & more\n")
			author.ExpectTidy()
			author.Tap("Copy link")

			reader := startWith(t, firstSave(t))
			before := reader.App.Library().Cards()
			reader.App.Stage().Paste("https://example.org/quartet/?from=mail" + author.Clipboard + "&from=later\r\n")
			reader.Await(screen.says)
			reader.Expect("Week 3 & more")
			reader.Restart()
			after := reader.App.Library().Cards()
			if len(after) != len(before)+1 || !slices.Equal(after[1:], before) {
				t.Errorf("the reader's games were %v, and are %v", before, after)
			}
		})
	}
}

func TestALinkComesByFileOrFlagInAnyForm(t *testing.T) {
	const link = "game=classic&at=1&moves=7,8"
	for _, text := range []string{link, "#" + link, "<https://example.org/#" + link + ">\n", "[InternetShortcut]\r\nURL=https://example.org/#" + link + "\r\nIconIndex=0\r\n"} {
		p := scenetest.Start(t, games.Games()...)
		p.App.Drop([]textfile.File{textfile.New("link.url", text)})
		p.Expect("Turn 1 of 2")
	}
	p := scenetest.Start(t, games.Games()...)
	p.App.Follow("https://example.org/#tokens=1,2,3&title=Old+style&colour=red")
	p.Expect("Turn 0 of 3", "Old style")
}

func TestADesktopPutsTheWebAddressInFront(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	p.Tap("Settings", "More settings", "Web address")
	p.Type("example.org\n")
	p.Expect("starts with https://")
	p.Press("Escape")
	p.Tap("Web address")
	p.App.Stage().Paste("https://example.org/quartet/#scene=boxes")
	p.Tap("Close")
	p.Restart()
	p.Tap("Triangles")
	p.Type("0011")
	if link := p.Link(); link != "https://example.org/quartet/#game=triangles&tab=Play&moves=0011" {
		t.Errorf("copied %q", link)
	}
}

func TestALongLinkIsLoadedAsideAndCanBeCancelled(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	before := p.Saved()
	p.App.Follow("game=champion&seats=person,champion&moves=" + strings.Repeat("rp,", 100_000))
	p.Expect("Opening")
	p.Tap("Close")
	if p.Wait(1); p.App.Loading() || p.Saved() != before {
		t.Error("it went on")
	}
}
