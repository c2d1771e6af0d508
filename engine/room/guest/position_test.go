package guest

import (
	"encoding/json"
	"slices"
	"testing"

	"quartet/engine/catalogue"
	"quartet/engine/kind"
	"quartet/engine/room"
)

func locate(text string, pending ...room.Request) (Position, error) {
	var view room.View
	if err := json.Unmarshal([]byte(text), &view); err != nil {
		return Position{}, err
	}
	kinds := catalogue.Kinds()
	i := slices.IndexFunc(kinds, func(k kind.Kind) bool { return k.ID == KindOf(&view) })
	return Locate(kinds[max(0, i)], &view, pending)
}

func TestOnlyPendingMovesThatAreStillDueAreShown(t *testing.T) {
	const view = `{"seat": 1, "link": "game=triangles", "moves": ["0011"], "epoch": 1, "players": [{}, {"awaited": true}]}`
	for _, c := range []struct{ epoch, after, want int }{{1, 1, 2}, {0, 1, 1}, {1, 0, 1}, {1, 2, 1}} {
		p, err := locate(view, room.Request{Move: "0001", Epoch: &c.epoch, After: &c.after})
		if err != nil || p.Game.Len() != c.want || p.Awaited[1] != (c.want == 1) {
			t.Errorf("%+v gives %+v, %v", c, p, err)
		}
	}
}

func FuzzAnyViewIsLocatedOrRefused(f *testing.F) {
	f.Add(`{"seat": 0, "link": "game=friend&rounds=3&conceded=1,time", "moves": ["rp"], "players": [{"awaited": true}, {}]}`)
	f.Add(`{"seat": 2, "link": "game=draft&deal=1,2"}`)
	f.Add(`{"link": "game=sandbox&field=a"}`)
	f.Add(`{"seat": 0, "link": "game=triangles", "offer": {"from": -1}}`)
	f.Fuzz(func(t *testing.T, view string) {
		p, err := locate(view, room.Request{Move: "r", Epoch: new(0), After: new(1)})
		if err == nil && (p.Game == nil || p.Side < -1 || p.Side > 1) {
			t.Errorf("it gives %+v", p)
		}
	})
}
