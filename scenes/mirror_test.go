package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
)

func mirrored(t *testing.T) *scenetest.Player {
	p := scenetest.Start(t, games.Games()...)
	p.App.Stage().Mirrored = true
	return p
}

func TestAnOpenDialogHidesTheRestAndAStaleButtonDoesNothing(t *testing.T) {
	p := mirrored(t)
	named := func(name string) int {
		return slices.IndexFunc(p.App.Stage().Mirror(), func(item graph.Item) bool { return strings.HasPrefix(item.Name, name) })
	}
	boxes := p.App.Stage().Mirror()[named("Boxes, ")]
	p.Tap("Settings")
	if p.App.Stage().Activate(boxes.ID); named("Boxes") >= 0 || !p.App.OnMenu() {
		t.Errorf("the menu can be reached through the dialog: %+v", p.App.Stage().Mirror())
	}
	p.App.Stage().Activate(p.App.Stage().Mirror()[named("Mute")].ID)
	if mute := p.App.Stage().Mirror()[named("Mute")]; mute.Role != graph.CheckboxRole || !*mute.On || !p.App.Muted {
		t.Errorf("Mute is %+v", mute)
	}
}

func TestDigitsTypedBeforeTheTurnAreKeptWholeOrRefusedWhole(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	p.App.Follow("#game=triangles&tab=Play&seats=person,random&seed=1&moves=0001")
	p.Type("222300")
	p.Expect("it is not your turn yet")
	p.Until("the turn", func() bool { return p.Has("Board") })
	p.Type("10")
	p.Expect(",0010")
}

func TestAMineIsLaidFromThePaintersMirror(t *testing.T) {
	p := mirrored(t)
	p.App.Follow("#field=..N../.b.../W...E/...../..S..")
	p.Tap("Paint")
	below := func() graph.Item {
		items := p.App.Stage().Mirror()
		return items[slices.IndexFunc(items, func(item graph.Item) bool { return strings.HasPrefix(item.Name, "Straight below: ") })]
	}
	if p.App.Stage().Activate(below().ID); !strings.Contains(below().Name, "a mine") {
		t.Errorf("after a press the cell is %+v", below())
	}
}

func TestPicturesArePutIntoWords(t *testing.T) {
	const opened = "#game=triangles&tab=Review&at=4&moves=0001,0010,1001,0111"
	for _, c := range []struct{ link, tap, want string }{
		{opened, "", "Taken by Player 1: upper left of cell 0, 0. Two sides are drawn of: lower right of cell 0, 0."},
		{opened, "", "A chain of 1, through the lower right of cell 0, 0, can be taken now."},
		{opened, "Values", "Across from row 1, column 0: margin "},
		{"#scene=mines&learn=patterns", "", "alpha, hits the four diagonal neighbours"},
		{"#tokens=7,8", "", "Waiting: token 2 of 2, worth 8."},
		{"#scene=rps", "Strategies", "you play rock 1/3, paper 1/3, scissors 1/3"},
	} {
		p := mirrored(t)
		if p.App.Follow(c.link); c.tap != "" {
			p.Tap(c.tap)
		}
		p.Until(c.want, func() bool {
			return slices.ContainsFunc(p.App.Stage().Mirror(), func(item graph.Item) bool { return strings.Contains(item.Name, c.want) })
		})
	}
}

func TestRowsOutOfViewAreNamedAndReached(t *testing.T) {
	p := mirrored(t)
	for token := range 20 {
		p.App.Follow(fmt.Sprint("#tokens=1,", token))
		p.Wait(0.5)
	}
	p.Tap("Menu", "Your games")
	for page := 0; !p.Has("Game 20"); page++ {
		items := p.App.Stage().Mirror()
		later := slices.IndexFunc(items, func(item graph.Item) bool { return strings.Contains(item.Name, "later row") && !item.Disabled })
		if later < 0 || page == 20 {
			t.Fatalf("there is no way on from %+v", items)
		}
		p.App.Stage().Activate(items[later].ID)
		p.Wait(0.5)
	}
}

func TestAHomeworksWholeTitleAndBriefingAreReadOut(t *testing.T) {
	title, briefing := strings.Repeat("Minefields", 6), strings.Repeat("Clear it. ", 199)+"Good luck."
	p := mirrored(t)
	p.App.Resize(graph.P(844, 390), 1)
	p.App.Follow("#game=homework&field=..c&name=reef&title=" + title + "&briefing=" + briefing)
	for _, want := range []string{title, briefing} {
		if !slices.ContainsFunc(p.App.Stage().Mirror(), func(item graph.Item) bool { return item.Name == want }) {
			t.Errorf("%.20s… is not in %+v", want, p.App.Stage().Mirror())
		}
	}
}
