package games

import (
	"slices"
	"testing"

	"quartet/engine/catalogue"
	"quartet/engine/kind"
	"quartet/scenes/app/contract"
)

func TestTheScenesPresentAllOfTheCatalogue(t *testing.T) {
	sameKind := func(presented contract.Kind, listed kind.Kind) bool { return presented.ID == listed.ID }
	same := func(presented contract.Game, listed catalogue.Game) bool {
		return presented.ID == listed.ID && presented.Course == listed.Course && slices.EqualFunc(presented.Kinds, listed.Kinds, sameKind)
	}
	if !slices.EqualFunc(Games(), catalogue.Games(), same) {
		t.Error("the two lists differ")
	}
}
