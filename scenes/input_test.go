package scenes

import (
	"slices"
	"strings"
	"testing"

	"quartet/scenes/dev/scenetest"
	"quartet/scenes/dev/tour"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// mirrorOf returns what the page would show for a control.
func mirrorOf(p *scenetest.Player, name string) graph.Item {
	p.T.Helper()
	items := p.App.Stage().Mirror()
	i := slices.IndexFunc(items, func(item graph.Item) bool {
		return !slices.Contains([]graph.Role{graph.TextRole, graph.TitleRole, graph.HeadingRole}, item.Role) && strings.HasPrefix(item.Name, name)
	})
	if i < 0 {
		p.T.Fatalf("%q is not in %+v", name, items)
	}
	return items[i]
}

func TestEveryKindOfFieldIsEmptiedAndRetypedByKeysAndByThePage(t *testing.T) {
	ways := map[string]func(p *scenetest.Player, id, text string){
		"keys": func(p *scenetest.Player, _, text string) {
			p.Press("End")
			p.Press(slices.Repeat([]graph.Key{"Backspace"}, 5)...)
			p.Type(text)
		},
		"page": func(p *scenetest.Player, id, text string) { p.App.Stage().Edit(id, text, "") },
	}
	for _, c := range []struct{ way, field, text string }{
		{"#scene=rps|Strategies", "Your utility, your rock against its paper", "5"},
		{"Settings|Name 1|type One|key Enter", "Name 1", "Two"},
		{"#scene=rps|New match", "Rounds", "7"},
		{"#field=..c&script=north", "Script", "east"},
	} {
		for name, replace := range ways {
			p := mirrored(t)
			tour.Stop{Way: c.way}.Reach(p)
			id := mirrorOf(p, c.field).ID
			p.App.Stage().FocusOn(id)
			replace(p, id, "")
			if got := mirrorOf(p, c.field).Editing.Text; got != "" {
				t.Errorf("%s, emptied by %s, has %q", c.field, name, got)
			}
			replace(p, id, c.text)
			p.App.Stage().Blur()
			if got := mirrorOf(p, c.field).Editing.Text; got != c.text {
				t.Errorf("%s, retyped by %s, has %q", c.field, name, got)
			}
		}
	}
}

func TestAFieldHasACaret(t *testing.T) {
	p := mirrored(t)
	tour.Stop{Way: "Settings|Name 1|type Ane|key Left|key Left|type n|key Enter|Name 1"}.Reach(p)
	start := p.Find("Name 1").At(0.02, 0.5)
	p.Drag(start, start)
	p.Type("🇫🇷Jo")
	p.Press("Home", "Delete")
	p.App.Stage().Select(mirrorOf(p, "Name 1").ID, 2, 3)
	p.Type("a\n")
	if name := p.App.Names[0]; name != "Joanne" {
		t.Errorf("the name is %q", name)
	}
}

func TestADoubleTapActsOnce(t *testing.T) {
	for _, c := range []struct{ way, control string }{
		{"#scene=triangles&learn=loops|type 1222|await Not that one", "Try again"},
		{"#scene=triangles&learn=closing|type 1001|await It is yours", "Next"},
		{"#scene=rps&learn=puzzle-12", "Rock"},
		{"#scene=rps", "Rock"},
		{"Mine clearing", "Choose…"},
	} {
		once, twice := mirrored(t), mirrored(t)
		for _, p := range []*scenetest.Player{once, twice} {
			tour.Stop{Way: c.way}.Reach(p)
			p.Wait(1)
		}
		once.Tap(c.control)
		once.Wait(1)
		twice.DoubleTap(c.control)
		once.Wait(2)
		twice.Wait(2)
		if want, got := once.App.Stage().Outline().Text, twice.App.Stage().Outline().Text; !slices.Equal(want, got) {
			t.Errorf("one tap on %s leads to\n%q\nand a double tap to\n%q", c.control, want, got)
		}
	}
}

func TestQuickKeysAndQuickStepsAllCount(t *testing.T) {
	p := mirrored(t)
	p.App.Follow("#scene=rps")
	p.Type("rrr")
	p.Await("Round 4 of")
	p.App.Follow("#scene=boxes")
	p.Wait(1)
	p.DoubleTap("Next turn")
	p.Await("Turn 2 of")
}

func TestHintAnswersInADraftExercise(t *testing.T) {
	p := mirrored(t)
	p.App.Follow("#scene=boxes&learn=puzzle-10")
	p.Wait(1)
	before := p.App.Stage().Outline().Text
	p.Tap("Hint (costs a star)")
	p.Until("a hint", func() bool { return !slices.Equal(before, p.App.Stage().Outline().Text) })
}

func TestATapBetweenDiagonalDotsOffersBoth(t *testing.T) {
	for _, size := range scenetest.Sizes {
		p := mirrored(t)
		p.App.Resize(size, 1)
		p.Tap("Triangles: lesson 1")
		p.Wait(1)
		middle := p.Find("Grid").At(0.25, 0.25)
		p.Drag(middle, middle)
		p.Drag(middle, middle) // a double tap chooses neither
		p.Find("Falling diagonal")
		p.Press("Escape")
		p.ExpectNot("Which diagonal?")
		p.Drag(middle, middle)
		p.Tap("Rising diagonal")
		p.Await("It is yours")
	}
}

func TestBackClosesOneThingAtATime(t *testing.T) {
	p := mirrored(t)
	p.Tap("Mine clearing", "Watch")
	p.App.Show(ui.Message(p.App, "A dialog", ""))
	for i, control := range []string{"OK", "Leave Watch", "Watch", "Your games"} {
		if !p.Has(control) || p.App.Depth() != 3-i {
			t.Fatalf("after %d times, the depth is %d and the screen says %q", i, p.App.Depth(), p.App.Stage().Outline().Text)
		}
		p.App.Back()
	}
}
