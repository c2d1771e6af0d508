package scenetest

import (
	"fmt"
	"time"

	"quartet/engine/library/save"
)

// SaveOfManyGames returns a save of format 2 with so many finished games of Triangles, an hour apart. "Old 1" is the first.
func SaveOfManyGames(count int) []byte {
	const moves = "0001,0010,0011,0102,0111,0112,0203,0212,0213,0313,1011,1020,1021,1112,1121,1122,1213," +
		"1222,1223,1323,2021,2030,2031,2122,2131,2132,2223,2232,2233,2333,3031,3132,3233"
	const entry = `{"kind":"triangles","title":"Old %d","seats":["person","person"],"moves":%q,"date":%q,"persons":["Team Red",""]}`
	document, first := save.NewDocument(), time.Date(2024, 1, 1, 12, 0, 0, 0, time.UTC)
	for i := range count {
		date := first.Add(time.Duration(i) * time.Hour).Format(time.RFC3339)
		document.Entries[fmt.Sprint("game/old", i+1)] = fmt.Appendf(nil, entry, i+1, moves, date)
	}
	return document.Encode()
}

// SaveOfOpenGame returns a save whose one game is the player's own, and is open in Triangles' Play tab.
// The person moves first, and rival has the other seat.
func SaveOfOpenGame(rival, moves string) []byte {
	const entry = `{"kind":"triangles","seats":["person",%q],"seed":1,"moves":%q,"date":"2024-01-01T12:00:00Z"}`
	document := save.NewDocument()
	document.Entries["game/"+rival] = fmt.Appendf(nil, entry, rival, moves)
	document.Entries["open/triangles/play"] = fmt.Appendf(nil, `{"game":%q,"touched":"2024-01-01T12:00:00Z"}`, rival)
	return document.Encode()
}
