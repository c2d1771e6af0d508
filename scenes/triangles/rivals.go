package triangles

import (
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/chains"
	"quartet/scenes/kit/art"
)

// character is how a level looks, and what it says.
type character struct {
	who art.Who
	// meeting is said as a game begins, handed as it takes a long chain, and the others when it has won or lost.
	meeting, handed, won, lost string
	// slip is said after a turn of which slipped is true. It tells only what slipped has checked.
	slip    string
	slipped func(chains.Turn) bool
}

func characterOf(level bots.Level) character { return characters[level.String()] }

// characters are by their levels' IDs.
var characters = map[string]character{
	"random": {
		who: art.Dice, meeting: "I roll, I draw. No plan at all!", handed: "A long chain? What luck!",
		won: "I won? The dice were kind!", lost: "Bad rolls. Well played!",
		slip: "Oops, I rolled right past a triangle.", slipped: missedOne,
	},
	"mole": {
		who: art.Mole, meeting: "Draw close by, please. I can't see far.", handed: "A long chain, and even I found it!",
		won: "I won by following my nose.", lost: "Well played. Back to my burrow.",
		slip: "Oh! Was there a triangle over there?", slipped: missedOne,
	},
	"hare": {
		who: art.Hare, meeting: "Quick, quick! Who has time to compare chains?", handed: "A long chain! Hop, hop, hop!",
		won: "First past the post!", lost: "Slow and steady wins, I see.",
		slip: "Too hasty! I could have given you fewer.", slipped: gaveTooMany,
	},
	"greedy": {
		who: art.Glutton, meeting: "If I can take it, I take it.", handed: "A whole long chain, for me? Yum.",
		won: "Delicious. Is there more?", lost: "You got more than me? I'm still hungry.",
		slip: "I ate them all, and now a long one is yours.", slipped: ateAndOpened,
	},
	"bear": {
		who: art.Bear, meeting: "I think ahead. And I never leave a crumb.", handed: "A long chain. Sweet as honey.",
		won: "A good meal. Time for a nap.", lost: "Grr. You earned that one.",
		slip: "I licked the pot clean, and opened a long one.", slipped: ateAndOpened,
	},
	"fox": {
		who: art.Fox, meeting: "Chains, loops: all the same to a clever fox.", handed: "A long one, for me? How kind.",
		won: "Outfoxed!", lost: "Outfoxed, me? Tell no one.",
		slip: "I've opened a loop. Those make me dizzy.", slipped: openedLoop,
	},
	"mouse": {
		who: art.Mouse, meeting: "I count the turns, till I run out of paws.", handed: "A long chain! Nibble, nibble.",
		won: "Small, but I got the most!", lost: "Eek! It didn't add up for me.",
		slip: "Eek! A long one falls to me to open.", slipped: hadToOpenLong,
	},
	"otter": {
		who: art.Otter, meeting: "I splash about first. Counting can wait.", handed: "A long chain. Fish for supper!",
		won: "I floated home with that one.", lost: "Sunk! That was fun, though.",
		slip: "Splash. It's me who must open a long one.", slipped: hadToOpenLong,
	},
	"strong": {
		who: art.Owl, meeting: "I doze through the opening. Then I see all.", handed: "A long chain. Whooo left that open?",
		won: "Wisdom wins. Do call again.", lost: "Hoo! You were the wiser today.",
		slip: "Hoo. So I am the one to open a long chain.", slipped: hadToOpenLong,
	},
	"badger": {
		who: art.Badger, meeting: "I dig in, and I give nothing till I must.", handed: "A long chain. I'll dig that out.",
		won: "Stubborn wins.", lost: "Hmph. You dug deeper.",
		slip: "Hmph. Nothing left but to open a long one.", slipped: hadToOpenLong,
	},
	"raven": {
		who: art.Raven, meeting: "I see far, and I like my lines straight.", handed: "A long chain. So many shiny things.",
		won: "Caw! The shiny things are mine.", lost: "Beaten. I shall remember your face.",
		slip: "Caw. A long chain, and I must open it.", slipped: hadToOpenLong,
	},
	"perfect": {
		who: art.Sage, meeting: "Welcome to the top. Take your time.", handed: "A long chain. Thank you.",
		won: "A good game. Come back stronger.", lost: "You have beaten me. I bow to you.",
	},
}

func missedOne(t chains.Turn) bool     { return t.Missed }
func gaveTooMany(t chains.Turn) bool   { return t.Needless }
func ateAndOpened(t chains.Turn) bool  { return t.Taken >= 2 && t.Opened.Long() }
func openedLoop(t chains.Turn) bool    { return t.Opened.Loop }
func hadToOpenLong(t chains.Turn) bool { return t.Opened.Long() && !t.Needless }

// speech is what a rival says, and how it looks as it does.
type speech struct {
	words string
	mood  art.Mood
}

// speechAt returns what a level says at a position, if anything. It follows from the lines alone, so undo takes it back.
func speechAt(game triangles.Game, level bots.Level, rival triangles.Player) speech {
	const meetingLines = 4
	its := characterOf(level)
	switch leader, led := game.Board().Leader(); {
	case game.Board().Over() && !led:
		return speech{"Half each. Shall we settle it?", art.Calm}
	case game.Board().Over() && leader == rival:
		return speech{its.won, art.Glad}
	case game.Board().Over():
		return speech{its.lost, art.Sad}
	}
	if game.Len() > 0 && game.Moves()[game.Len()-1].Player == rival {
		turn := chains.LastTurn(game)
		if its.slipped != nil && its.slipped(turn) {
			return speech{its.slip, art.Sad}
		}
		if turn.Handed.Long() && turn.Taken > 0 {
			return speech{its.handed, art.Glad}
		}
	}
	if game.Len() < meetingLines {
		return speech{words: its.meeting}
	}
	return speech{}
}
