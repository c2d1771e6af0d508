package triangles

import (
	"slices"
	"testing"

	"quartet/engine/room"
	"quartet/engine/triangles/classgame"
)

func TestOnlyAStudentWhomTheComputerStoodInForWasAway(t *testing.T) {
	for want, group := range map[string]room.Group{
		"drew no line": {},
		"was away":     {Moves: []string{"0001"}, MadeFor: []int{0}},
	} {
		group.Places = []room.Place{{Student: 1, Absent: true}, {Student: 2}}
		if got := (pairing{group, classgame.Replay(nil, group.Moves)}).note(0); got != want {
			t.Errorf("%+v has the note %q", group, got)
		}
	}
}

func TestUnfinishedGamesAreListedFirst(t *testing.T) {
	finished := pairing{Group: room.Group{Over: true}}
	if got := unfinishedFirst([]pairing{finished, {}, finished, {}}); !slices.Equal(got, []int{1, 3, 0, 2}) {
		t.Errorf("the order is %v", got)
	}
}
