// Package tour leads a player to every screen, dialog and main animation, for tests and for contact sheets.
package tour

import (
	"slices"
	"strings"

	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
)

// Sizes are the windows in which the tour is taken.
var Sizes = []graph.Pt{{X: 1280, Y: 720}, {X: 800, Y: 600}, {X: 390, Y: 844}, {X: 844, Y: 390}, {X: 3840, Y: 2160}}

// Stop is a screen, and the way to it from the menu of a new save.
type Stop struct {
	Name string
	// Way has steps with a bar between them: a control's name, "#" and a link, "key " and a key, or "type " and text.
	// party.take has those for games on two devices.
	Way string
}

// staged are the starts of the steps that need more than a page can do alone: files, a desktop, a host or a friend.
var staged = []string{
	"crowd", "against ", "many games", "past tournament", "erasable",
	"desktop", "Bots", "Grading",
	"Another device", "#room=", "rehearse", "open class", "student joins", "friend ",
}

// IsStaged reports whether the way has such a step.
func (s Stop) IsStaged() bool {
	return slices.ContainsFunc(staged, func(start string) bool { return strings.Contains("|"+s.Way, "|"+start) })
}

// Reach leads a player along the way. Controls are pressed where they stand, even out of a dialog's view.
func (s Stop) Reach(p *scenetest.Player) {
	size, others := p.App.Stage().Pixels(), party{Player: p}
	for step := range strings.SplitSeq(s.Way, "|") {
		switch verb, rest, _ := strings.Cut(step, " "); {
		case step == "", others.take(step):
		case step == "desktop":
			furnish(p)
		case verb == "drop":
			dropPaths(p, rest)
		case step == "crowd":
			p.App.Drop(Crowd())
		case step == "many games":
			p.App.Drop([]textfile.File{{Name: "save.json", Text: string(scenetest.SaveOfManyGames(60))}})
		case step == "past tournament":
			showPastTournament(p)
		case step == "erasable":
			p.Erasable = true
			p.Restart()
			p.App.Resize(size, 1)
		case strings.HasPrefix(step, "#"):
			p.App.Follow(step)
		case verb == "against": // a rival, and the lines of the player's own game against it
			rival, moves, _ := strings.Cut(rest, " ")
			p.App.Drop([]textfile.File{{Name: "save.json", Text: string(scenetest.SaveOfOpenGame(rival, moves))}})
		case verb == "key":
			p.Press(graph.Key(rest))
		case verb == "type":
			p.Type(rest)
		case verb == "await":
			p.Await(rest)
		default:
			p.Wait(0.4)
			p.Reach(step)
		}
		p.Settle()
	}
}

// Crowd returns a field of 100 mines in 31x31, and a script that keeps the vessel busy in it.
func Crowd() []textfile.File {
	const side, mines = 31, 100
	cells, chance := []byte(strings.Repeat(".", side*side)), timeline.Chance(1)
	for _, cell := range chance.Perm(side * side)[:mines] {
		cells[cell] = "qrstuvwxyzABCDEFGHIJ"[chance.IntN(20)]
	}
	var rows []string
	for row := range side {
		rows = append(rows, string(cells[row*side:][:side]))
	}
	script := strings.Repeat("alpha east\nbeta north\n", 8)
	return []textfile.File{textfile.New("crowd.field", strings.Join(rows, "\n")), textfile.New("crowd.script", script)}
}

// These games of Triangles each have a different kind of lesson in them, and atMoment goes to it in Review.
const (
	againstStrong = "#game=triangles&seats=person,strong&moves="
	countedGame   = againstStrong + "0001,1112,0203,3122,2233,3031,0102,1020,1323,0010,1001,1122,1222,2021,1021,0213,0313,2232,3233,3132,1102,0212,1213,0111,2213,2223,1011,2333,1121,2122,2131,2031,2030"
	pricedGame    = againstStrong + "2233,1213,2112,2132,2021,1102,0011,3031,0203,1223,1323,0010,1011,0111,0102,0001,3021,2030,3132,2131,2122,2232,3233,1222,2333,2223,2011,1121,1020,1112,0212,1203,0313"
	lostOpening   = againstStrong + "0010,2122,2011,3223,0212,3031,1223,0111,3132,2333,3233,0313,1121,1122,2021,0011,0001,1020,1011,0203,0213,1323,1213,3021,2131,2132,2232,2223,1222,2030,1112,1102,0102"
	largeGame     = "#position=5x5:2011,0414,3122,2223,4132,3444,4233,0313,3324,0102,3031,0011,1112,1424,4041,1203,1213,3343,4243,2030,2031,3233,3242,4142,1020,1011,0010,3344,4344,3334,2434,0314,0304,1314,1324,0212,0112,0203,0111,0001,2213,1323,1222,2324,2333,3223,1122,2232,3132,3141,3041,3040,2122,2131,2021,1121"
	atMoment      = "|await Key moment|key d|await Show me"
)

// WonGame is a whole game of Triangles, and halfGame one that ends in a run of captures.
const (
	WonGame  = "0001,0010,0011,0102,0111,0112,0203,0212,0213,0313,1011,1020,1021,1112,1121,1122,1213,1222,1223,1323,2021,2030,2031,2122,2131,2132,2223,2232,2233,2333,3031,3132,3233"
	lostGame = "1223,1020,3223,0313,3132,1102,0010,1122,3031,2122,1121,2030,2031,0001,1001,3233,2333,0203,0213,2223,2232,1222,3122,1112,2131,0212,1213,1323,2021,2011,1011,0111,0102"
	// The first player wins firstWins 12–6, and ties tiedGame.
	firstWins = "2030,0212,0001,2223,2122,1021,3233,3132,0313,2213,1323,0010,1001,2031,3031,0102,0112,0213,0203,1213,1222,2112,1011,0111,1112,1121,3223,2232,3122,2131,2333,2021,1020"
	tiedGame  = "0313,2132,1021,1222,1001,0102,3031,2333,1323,3223,3233,0112,0212,0001,0010,1020,2021,3132,2131,3021,2030,1213,1203,2213,0203,2223,2232,2122,2112,1112,1121,0111,1011"
	halfGame  = "0001,0010,0011,0102,0111,0112,0203,0212,0213,1011,2232,1020,1021,2122"
)

const (
	inPlay    = "#game=triangles&tab=Play&moves="
	aMachine  = "#game=machine&seats=person,machine&rounds=10&machine=0;s1,2,0;p2,1,0;r0,2,1&seed=4"
	aDraft    = "#game=draft&deal=3,7,9,12,15,18,21,25&moves=8,1,4"
	aTable    = "#human=0,-1.41,2.37;1.13,0,-1;-1,0.89,0"
	aField    = "#field=..N../.b.../W...E/...../..S..&script=north"
	aReef     = "#field=.s......./........k/u....n.../........./.......g./...e...../..z.e..../........./.........&script=%23+The+reef"
	aHomework = "#game=homework&title=Week+3:+the+reef&briefing=Clear+the+reef+by+Friday.%0A%0AAny+pass+earns+a+mark,+and+par+earns+two.&field=..N../...../W...E/...../..S..&name=reef"
	inRoom    = "Triangles|Another device|friend joins"
	duel      = "Rock paper scissors"
	inDraft   = "#game=draft&deal=1,2,3|Another device|friend joins"
	inMatch   = "#game=friend&rounds=2|Another device|friend joins"
)

const (
	twoRounds   = "|then Start round 1|then Reveal this round|then Start round 2|then Reveal this round|await Round 2: "
	aDilemma    = "#human=3,0;5,1&cpu=3,5;0,1&rows=Cooperate,Defect&table=Prisoner's+dilemma"
	aLargeTable = "#human=0,-1,2,-10,1,3;1,0,-1,2,-2,1/2;-2,1,0,-1,2,1;10,-2,1,0,-1,-3;-1,2,-2,1,0,-1;-3,-1/2,-1,3,1,0&table=A+price+war" +
		"&rows=Match+the+rival's+price,Undercut+aggressively,Advertise+on+television,Leave+the+market,Merge+with+a+supplier,Wait+for+another+year"
)

var drawWonGame = "type " + strings.ReplaceAll(WonGame, ",", "")

const (
	aTournament  = "Teach|A Triangles tournament"
	inTournament = "friend Teach|friend A Triangles tournament|friend 5 min|enrol|friend then Start round 1"
)

// Stops are every screen and dialog.
var Stops = []Stop{
	{"menu", ""},
	{"menu with progress", "Mine clearing|Start|gamma|await Perfect!|Menu"},
	{"today", "Today's four"},
	{"today calendar", "Today's four|Calendar"},
	{"today past day", "Today's four|Calendar|key PageUp|key Left|key Enter"},
	{"settings", "Settings|Mute"},
	{"more settings", "Settings|More settings"},
	{"editing a name", "Settings|Name 1|type Maria|key Left|key Shift+Left"},
	{"your games", inPlay + halfGame + "|" + aDraft + "|" + aMachine + "&moves=rs,pp|#field=..N../...../W...E/...../..S..&script=north|Menu|Your games"},
	{"a listed game", inPlay + WonGame + "|Menu|Your games|Game 1"},
	{"delete", inPlay + halfGame + "|Menu|Your games|Game 1|Delete"},
	{"backup merged", "many games"},
	{"many games", "many games|OK|Your games"},
	{"games filter", inPlay + halfGame + "|Menu|Your games|Filter|Unfinished"},
	{"games filtered", inPlay + halfGame + "|Menu|Your games|Filter|Rock paper scissors|Unfinished|Done"},
	{"opponents", "Triangles|" + drawWonGame + "|Menu|Your games|Opponents|await 1 lost"},
	{"backup offer", "Triangles|many games|OK|erasable|await may erase"},
	{"no games", "Your games"},
	{"share", inPlay + halfGame + "|Share"},
	{"broken link", "#tokens=1,x"},

	{"triangles greeting", "Triangles"},
	{"triangles levels", "Triangles|Computer"},
	{"triangles rival met", "Triangles|Computer|Hare"},
	{"triangles rival beaten", "against hare " + firstWins + "|OK|Triangles|await 1 won"},
	{"triangles rival wins", "against fox " + lostGame + "|OK|Triangles|await 1 lost|await “"},
	{"triangles rival tied", "against bear " + tiedGame + "|OK|Triangles|await 1 tied"},
	{"triangles rival on the menu", "against perfect " + firstWins + "|OK|Triangles|await no stronger|await 1 won|Menu"},
	{"triangles rival slips", "against mole 0001,0010,2223,3233|OK|Triangles|await over there"},
	{"triangles rivals climbed", "against hare " + firstWins + "|OK|against fox " + lostGame + "|OK|Triangles|New game|All rivals|await 1 lost"},
	{"triangles play", inPlay + halfGame + "&seats=perfect,person&name2=Team+Blue"},
	{"triangles hint", inPlay + "0001,0010,2223|Hint|await With best play"},
	{"triangles chart", inPlay + halfGame + "|Chart"},
	{"triangles lines", inPlay + halfGame + "|Lines"},
	{"triangles result", inPlay + WonGame + "&series=2,1,1"},
	{"triangles new game", "Triangles|New game|Moves second: Strong"},
	{"triangles large", "#game=triangles&tab=Play&size=7x7&moves=0001,0010,1001,3344,4455,4445"},
	{"triangles review", "#game=triangles&seats=person,perfect&moves=" + lostGame + atMoment},
	{"triangles count", countedGame + atMoment},
	{"triangles count pointed at", countedGame + atMoment + "|From the red line on"},
	{"triangles count to the end", pricedGame + atMoment},
	{"triangles lost opening", lostOpening + "|await Key moment|key d|await can be counted"},
	{"triangles opening", countedGame + "|await Key moment|key Home|key Right|key Right|await in the opening"},
	{"triangles large review", largeGame + atMoment},
	{"triangles show me", countedGame + atMoment + "|Show me|key Right|key Right"},
	{"triangles show me the better line", countedGame + atMoment + "|Show me|Better line|Back"},
	{"triangles second try", "#position=" + lostGame + atMoment + "|Retry|type 2030|await in red"},
	{"triangles review from a link", "#position=" + lostGame + "|await Key moment"},
	{"triangles series listed", "Triangles|" + drawWonGame + "|Rematch|" + drawWonGame + "|Menu|Your games|Game 1"},
	{"triangles values", "#position=0001,0010,2223|Values|await Each line's"},
	{"triangles journey", "Triangles|Journey"},
	{"triangles journey begun", "against hare " + firstWins + "|OK|Triangles|await 1 won|Next lesson|The path|key Left"},
	{"triangles journey to come", "Triangles|Journey|key End"},
	{"triangles lesson shared", "#scene=triangles&learn=loops|Share"},
	{"triangles lesson", "#scene=triangles&learn=smallest-gift"},
	{"triangles which diagonal", inPlay + "0001,0010|Grid"},
	{"triangles lesson on price", "#scene=triangles&learn=price|type 0112|await One chain of eight|key Enter|type 2232|await they paid|key Enter"},
	{"triangles lesson wrong", "#scene=triangles&learn=loops|type 1222|await Not that one"},
	{"triangles lesson right", "#scene=triangles&learn=last-two|type 1323|await Two given"},
	{"triangles lesson diagonals", "#scene=triangles&learn=diagonals"},
	{"triangles lesson two chains", "#scene=triangles&learn=two-chains|type 0212|await Not that one"},
	{"triangles lesson counting", "#scene=triangles&learn=counting"},
	{"triangles lesson long chains", "#scene=triangles&learn=long-chains"},
	{"triangles lesson played out", "#scene=triangles&learn=long-chains|type 1001|await Two is even"},
	{"triangles themes", "Triangles|Journey|More puzzles"},
	{"triangles puzzles", "Triangles|Journey|More puzzles|Sacrifice one"},
	{"triangles puzzle", "#scene=triangles&learn=puzzle-100|key h|key h|await The ticked line"},
	{"triangles mistakes", "Triangles|type 000100102223|Journey|Your mistakes|await These are"},
	{"triangles review lines", "#position=" + halfGame + "|await Line 14|Lines"},
	{"triangles variations", "Triangles|type 00010010u2223|Variations"},
	{"triangles bots", "Triangles|Bots"},
	{"triangles bots set-up", "Triangles|Bots|Set up"},
	{"triangles bots no limit", "Triangles|Bots|Set up|No time limit, for a debugger"},
	{"triangles help", "Triangles|key ?"},

	{"mines sample", "Mine clearing|Pause|Step|Step"},
	{"mines sample ended", "Mine clearing|key End|await Your turn"},
	{"mines chart", "Mine clearing|Start|gamma|await Perfect!|Choose…"},
	{"mines writing", "Mine clearing|Choose…|Diamond|type north\ndelta south\nwest gama"},
	{"mines stars", "Mine clearing|Start|gamma|await Perfect!"},
	{"mines remarks", "Mine clearing|Choose…|Diamond|type # Student One, who has a remark that is long enough to wrap in the editor\nnorth # up\ndelta#fire|south"},
	{"mines passed", "#field=...../.c.../...../...f./.....&script=east;east;gamma|await Too late"},
	{"mines board", aReef + "|south|beta|east|east|north|north"},
	{"mines board pointing", aReef + "|south|beta|east|east|north|north|Script|key Tab"},
	{"mines long briefing", "Mine clearing|Choose…|Choose a partner|south|south|delta|east|east|gamma"},
	{"mines board caret", aReef + "|south|beta|east|east|north|north|Script|key Ctrl+Home|key Down"},
	{"mines board last chance", "#field=....a&script=%23|east"},
	{"mines board outside", "#field=..k/.../h..&script=west;west;west;north|Plan"},
	{"mines board crowd", "crowd|Plan"},
	{"mines board crowd far", "crowd|Plan|key z"},
	{"mines failed", "Mine clearing|Choose…|Diamond|north|delta|Play|key End|await Not clear yet|Give me a hint|await Hint:"},
	{"mines overhead", "Mine clearing|Pause|Look straight down"},
	{"mines slice", "Mine clearing|Pause|Enlarge the slice"},
	{"mines patrol", "Mine clearing|Choose…|Endless patrols"},
	{"mines watch", "Mine clearing|Watch|Pause|Step"},
	{"mines crowd", "crowd|Pause|Step"},
	{"mines painter", "#field=..N../.b.../W...E/...../..S..|Paint"},
	{"mines painter narrowed", "#field=..N../.b.../W...E/...../..S..|Paint|Fewer Width"},
	{"mines best script asked", "Mine clearing|Start|Best script"},
	{"mines best script", "Mine clearing|Choose…|Diamond|north|delta|Best script|Show it|await best script scores|Pause|Step"},
	{"mines save", "Mine clearing|Sandbox|Save"},
	{"mines homework form", aField + "|Save|Set as homework|type Week 3: the reef|Briefing|type Clear the reef by Friday."},
	{"mines homework hand out", aField + "|Save|Set as homework|type Week 3: the reef|Set it"},
	{"mines homework set", aField + "|Save|Set as homework|type Week 3: the reef|Set it|Close"},
	{"mines homework name taken", aField + "|Save|Set as homework|type Reef|Set it|#field=..c|Save|Set as homework|Set it"},
	{"mines homework briefing", aHomework},
	{"mines homework", aHomework + "|OK|north|delta"},
	{"mines homework corrected", aHomework + "|OK|north|delta|" + aHomework + "&title=The+new+reef"},
	{"mines homework hand in", aHomework + "|OK|north|delta|Hand in"},
	{"mines homework share", aHomework + "|OK|Share"},
	{"mines race welcome", "Mine clearing|Race"},
	{"mines race field", "Mine clearing|Race|Another device"},
	{"mines race own field", aField + "|Race|Another device|My field|await Par"},
	{"mines race review", aRace + "|key End|await Par"},
	{"mines race best", aHomework + "|OK|" + aRace + "|Best script|await Hide best|Pause|Step|Step"},
	{"mines race steps", aRace + "|Best script|await Hide best|Steps"},
	{"mines race conceded", "#game=race&field=..N../.b.../W...E&conceded=2,resigned|await Par"},
	{"mines journey", "Mine clearing|Start|gamma|await Perfect!|Journey"},
	{"mines lesson", "Mine clearing: lesson 1|beta|await Not that one"},
	{"mines lesson board", "#scene=mines&learn=deadlines"},
	{"mines lesson slice", "#scene=mines&learn=slice|north"},
	{"mines lesson score", "#scene=mines&learn=score|beta; alpha|await Not that one"},
	{"mines help", "Mine clearing|key ?"},

	{"boxes classic", "#game=classic&at=5&moves=1,1,2,3,5,8,13,21"},
	{"boxes turns", "#game=classic&at=5&moves=1,1,2,3,5,8,13,21|Turns"},
	{"boxes result", "Boxes|key End"},
	{"boxes tokens", "Boxes|Edit tokens"},
	{"boxes draft", aDraft},
	{"boxes draft turns", aDraft + "|Turns"},
	{"boxes draft result", aDraft + ",2,3,5,6,7"},
	{"boxes review", aDraft + ",2,3,5,6,7|Review game"},
	{"boxes resigned", aDraft + "&name1=Ann&name2=Bob&conceded=1,resigned"},
	{"boxes resigned review", aDraft + "&name1=Ann&name2=Bob&conceded=1,resigned|Review game"},
	{"boxes lesson", "#scene=boxes&learn=scoring|36|await Not that one"},
	{"boxes journey", "Boxes|Journey"},
	{"boxes drafts", "Boxes|Journey|All drafts"},
	{"boxes puzzle", "#scene=boxes&learn=puzzle-10"},
	{"boxes new draft", aDraft + "|New draft"},
	{"boxes rivals", aDraft + "|New draft|All rivals"},
	{"boxes first draft", "Boxes|Draft|key Right"},
	{"boxes blue preview", aDraft + "|Token 2"},
	{"boxes ten tokens", "#game=draft&deal=1,4,7,9,12,15,18,21,25,1000&moves=1,2,3,4|key Right"},
	{"boxes rival beaten", "#game=draft&deal=2,3,6&seats=person,greedy&moves=3,2,1"},
	{"boxes puzzle wrong", "#scene=boxes&learn=puzzle-10|key Right|key Enter|await In the end"},

	{"rps machine", duel},
	{"rps win", aMachine + "&moves=rs,pp,rp,sp"},
	{"rps diagram", aMachine + "&moves=rs,pp|Peek"},
	{"rps replay", aMachine + "&moves=rs,pp,rp|Look back"},
	{"rps result", strings.Replace(aMachine, "rounds=10", "rounds=3", 1) + "&moves=rs,sp,rs"},
	{"rps history", aMachine + "&moves=rs,pp,rp|History"},
	{"rps seal", aMachine + "&moves=rs|Locked"},
	{"rps workshop", aMachine + "|Peek|Edit"},
	{"rps new match", duel + "|New match"},
	{"rps table", aTable + "|Rock|Table"},
	{"rps opponent", aTable + "|Opponent"},
	{"rps mixes", aTable + "|Rock|Paper|Rock|Mixes"},
	{"rps rounds", aTable + "|Rock|Paper|Rounds"},
	{"rps try a mix", aTable + "|Try a mix|Run 1,000 rounds|await after 1,000"},
	{"rps other tables", aTable + "|Other tables"},
	{"rps dilemma", aDilemma + "|Table"},
	{"rps dilemma played", aDilemma + "|Cooperate|Defect|await Random played"},
	{"rps dilemma mixes", aDilemma + "|Cooperate|Defect|Mixes"},
	{"rps paste a table", aDilemma + "|Other tables|Paste a table|The row player's utilities|type 1,2;3"},
	{"rps large played", aLargeTable + "|Match the rival's price|await Random played"},
	{"rps large table", aLargeTable + "|Table"},
	{"rps large mixes", aLargeTable + "|Leave the market|Mixes"},
	{"rps large rounds", aLargeTable + "|Leave the market|Rounds"},
	{"rps large editor", aLargeTable + "|Other tables|Edit this table"},
	{"rps large try a mix", aLargeTable + "|Try a mix|Run 1,000 rounds|await after 1,000"},
	{"rps journey", duel + "|Journey|key Right"},
	{"rps machines", duel + ": crack a machine"},
	{"rps lesson", "#scene=rps&learn=machines|type p|await Not that one"},
	{"rps lesson loop", "#scene=rps&learn=loops"},
	{"rps lesson mix", "#scene=rps&learn=payoffs|Run 1,000 rounds|await Not that one"},
	{"rps cracking", "#scene=rps&learn=puzzle-12|type rpsrrppss"},
	{"rps notebook", "#scene=rps&learn=puzzle-12|type drpsrrppssrpsrpsrr|Hand of state 0|Hand of state 0|Hand of state 0|After rock in state 0|await Round 2 contradicts"},
	{"rps notebook asks", "#scene=rps&learn=puzzle-3|type drpsr|await 4 rounds, par|Hand of state 0|After rock in state 0|After paper in state 0|After paper in state 0"},
	{"rps restarted", "#scene=rps&learn=puzzle-3|type drpsn|Hand of state 0|After rock in state 0|After paper in state 0|After paper in state 0"},
	{"rps notebook's rounds", "#scene=rps&learn=puzzle-3|type drnps|Hand of state 0|Hand of state 0|await 3 rounds, par|History"},
	{"rps cracked", "#scene=rps&learn=puzzle-12|type rpprssrppr|await Solved"},
	{"rps champion", duel + "|Champion|type rrrrrr"},
	{"rps friend", duel + "|Friend"},
	{"rps friend new match", duel + "|Friend|New match"},
	{"rps friend out of time", "#game=friend&rounds=5&moves=rs,pp&name1=Annabel+Lee&name2=Bob&conceded=1,time"},
	{"rps hand-over", duel + "|Friend|Rock"},

	{"teach", "Teach"},
	{"room list", "Friends"},
	{"room proposal", "Triangles|Another device|3 min"},
	{"room consent", "Triangles|Another device|Invite"},
	{"room refused", "Triangles|Another device|Invite|Let them join|await cannot be the host"},
	{"room invitation", "Triangles|Another device|invite"},
	{"room not found", "#room=KQ7M2X&host=127.0.0.1:7474|await Still trying"},
	{"room triangles", inRoom + "|type 0011|friend await Your move|friend type 0001|await Your move"},
	{"room guest", "friend Triangles|friend Another device|join|friend await Your move|friend type 0011|await Your move"},
	{"room watcher", "friend Triangles|friend Another device|watch"},
	{"room take-back", inRoom + "|type 0011|friend await Your move|friend type 0001|friend Take back|await asks to take"},
	{"room reconnecting", inRoom + "|cut|await Reconnecting|type 0011"},
	{"room options", inRoom + "|Room"},
	{"room private link", inRoom + "|Room|Move to another device"},
	{"room result", inRoom + "|type 0011|friend await Your move|friend Resign|friend Yes, resign|friend await resigned|friend Rematch|await offers a rematch"},
	{"room race begun", aRacer},
	{"room race writing", aRacer + "|north|delta"},
	{"room race trying", aRaceForm + "|10 min|friend joins|north|delta|Play|key End"},
	{"room race asking", aRacer + "|north|Hand in"},
	{"room race handed in", aRacer + "|north|delta|south|south|delta|Hand in|await Handed in"},
	{"room race watcher", friendsRace + "|watch"},
	{"room race guest", friendsRace + "|join|west|beta|Hand in|Hand in anyway|friend await Your move|" + friendHandsIn + "|await A tie"},
	{"room race playing", aRacer + "|north|delta|south|south|delta|Hand in|" + friendHandsIn + "|await so far|Pause"},
	{"room race result", aRacer + "|north|delta|south|south|delta|Hand in|" + friendHandsIn + "|await so far|key End|await You win"},
	{"room race resigned", aRacer + "|north|delta|friend Resign|friend Yes, resign|await resigned"},
	{"class students", aClassRace + "|rehearse|Students"},
	{"class more", aClassRace + "|rehearse|More"},
	{"class empty", aClassRace + "|open class"},
	{"class waiting", "friend Teach|friend A mine race|enrol"},
	{"class real name", "friend Teach|friend A mine race|friend Ask for real names|enrol"},
	{"class finished", aClassRaced + "|More|Finish the class|then Finish|await Finished after"},
	{"class past", aClassRaced + "|More|Finish the class|then Finish|then Close the class|Your games|Game 1|Open"},
	{"class desk", aClassRaced + "|Menu|Teach"},
	{"class standings", aClassRaced + "|key l|All"},
	{"class enlarged", aClassRaced + "|key h"},
	{"class help", "friend Teach|friend A table|enrol|Help"},
	{"class race plan", aClassRace},
	{"class race gathering", aClassRace + "|rehearse"},
	{"class race round", aClassRace + "|rehearse|then Start round 1|await have a script"},
	{"class race scores", aClassRaced},
	{"class race runs", aClassRaced + "|Play a run"},
	{"class race run", aClassRaced + "|Play a run|Par|key End"},
	{"class race writing", aClassRacer},
	{"class race ending", aClassRace + "|student joins|then Start round 1|then End this round|await left to work"},
	{"class race mistake", aClassRacer + "|Erase|Erase|Script|type nort|await Nothing is sent"},
	{"class race result", aClassRacer + "|friend insist End this round|friend then Reveal this round|await You scored|key End"},
	{"room draft", inDraft + "|Token 6"},
	{"room draft waiting", inDraft + "|Token 6|Token 6"},
	{"room draft watcher", "friend " + aDraft + "|friend New draft|friend 10 tokens|friend Another device|watch"},
	{"room draft resigned", inDraft + "|Token 6|Token 6|friend await Your move|friend Resign|friend Yes, resign|friend await resigned|await is in Your games"},
	{"room rps", inMatch + "|friend Paper|await has chosen"},
	{"room rps guest", "friend #game=friend&rounds=3|friend Another device|join|Scissors"},
	{"room rps round", inMatch + "|Rock|friend Paper|await wins the round"},
	{"room rps watcher", "friend #game=friend&rounds=3|friend Another device|watch|friend Rock|await has chosen"},
	{"room rps result", "#game=friend&rounds=1|Another device|friend joins|Rock|friend Paper|await is in Your games"},
	{"room menu", inRoom + "|Menu"},
	{"room listed", inRoom + "|Menu|Friends"},

	{"table plan", "Teach|A table"},
	{"table gathering", "Teach|A table|rehearse"},
	{"table line", "Teach|A table|Stag hunt|rehearse" + twoRounds},
	{"table triangle", "Teach|A table|Rock pays double|rehearse" + twoRounds},
	{"table roles", "Teach|A table|Battle of the sexes|rehearse" + twoRounds},
	{"table bars", "Teach|A table|Edit this table|Rows|type 6\n|Use this table|rehearse" + twoRounds},
	{"table desk", "friend Teach|friend A table|enrol|friend then Start round 1|then Defect|await You can still change it"},
	{"table desk large", "friend Teach|friend A table|friend Edit this table|friend Rows|friend type 6\n|friend Use this table|enrol|friend then Start round 1|then Move 4|await You chose"},
	{"table desk revealed", "friend Teach|friend A table|friend Rock pays double|enrol|friend then Start round 1|then Rock|await You chose|friend insist Reveal this round|await and earned"},
	{"tournament plan", aTournament},
	{"tournament gathering", aTournament + "|rehearse"},
	{"tournament pairings", aTournament + "|rehearse|then Start round 1|then Pause|await is paused"},
	{"tournament live board", aTournament + "|rehearse|then Start round 1|then Pause|await is paused|Board 2"},
	{"tournament desk", inTournament + "|await Yours"},
	{"tournament desk cut off", inTournament + "|await Yours|cut|await ?:??"},
	{"tournament desk result", inTournament + "|friend insist End this round|await as it stood"},
	{"tournament mistakes", "past tournament|await missed this"},
	{"tournament later mistake", "past tournament|await missed this|Next mistake|Next mistake|Next mistake"},
	{"tournament results", "past tournament|Results"},
	{"tournament finished board", "past tournament|Results|Board 2"},

	{"notice", aMachine + "&moves=rs|key m"},
}

// Film is an animation: the way to its start, the key that starts it, and how long it lasts.
type Film struct {
	Stop
	Key     graph.Key
	Seconds float64
}

// Films are the main animations.
var Films = []Film{
	{Stop{"into a game", ""}, "2", 0.4},
	{Stop{"a capture", inPlay + halfGame + ",1112&at=14"}, "r", 0.8},
	{Stop{"a win", inPlay + WonGame + "&at=32"}, "r", 2.2},
	{Stop{"a volley", "Mine clearing|Pause|key Home|Step"}, "Right", 1},
	{Stop{"stars", "Mine clearing|Start|type gamma"}, "Ctrl+Enter", 3.2},
	{Stop{"a coin", "#game=classic&at=4&moves=1,1,2,3,5,8,13,21"}, "Right", 1.3},
	{Stop{"rock wins", "#game=machine&seats=person,machine&machine=0;s0,0,0"}, "r", 1.5},
	{Stop{"paper wins", "#game=machine&seats=person,machine&machine=0;r0,0,0"}, "p", 1.5},
	{Stop{"scissors win", "#game=machine&seats=person,machine&machine=0;p0,0,0"}, "s", 1.5},
	{Stop{"a tie", "#game=machine&seats=person,machine&machine=0;r0,0,0"}, "r", 1.5},
}

const (
	aRace = "#game=race&field=..Z../...../Z...Z/...../..Z..&name1=Annabelle+Wu&name2=Bo" +
		"&moves=north;delta+south;west;gamma+east;east;gamma+west;south;delta/north;delta;west+gamma"
	aRaceForm     = "#field=..k../...../...../...../..m..|Race|Another device|My field|Next"
	aRacer        = aRaceForm + "|friend joins"
	aClassField   = "#field=......./....h../..ec.../.g...../..d..../......./......."
	aClassRace    = aClassField + "|Menu|Teach|A mine race|My field"
	aClassRaced   = aClassRace + "|rehearse|then Start round 1|then End this round|then Reveal this round|await Par is"
	aClassRacer   = "friend " + aClassField + "|friend Menu|friend Teach|friend A mine race|friend My field|enrol|friend then Start round 1|await sent as you write|north|delta|await The teacher has this"
	friendsRace   = "friend " + aField + "|friend Race|friend Another device|friend My field|friend Next"
	friendHandsIn = "friend west|friend beta|friend Hand in|friend Hand in anyway"
)
