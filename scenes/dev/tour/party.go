package tour

import (
	"strings"

	"quartet/scenes/dev/scenetest"
)

// party is the player who is shown, and a friend on another device.
type party struct {
	*scenetest.Player
	other *scenetest.Player
}

func (p *party) friend() *scenetest.Player {
	if p.other == nil {
		p.other = p.OtherDevice()
	}
	return p.other
}

// take reports whether a step is one for games on two devices, and takes it if so.
// The first four go on from the dialog "Invite a friend".
func (p *party) take(step string) bool {
	friends, isFriends := strings.CutPrefix(step, "friend ")
	switch {
	case step == "invite":
		p.Invite()
	case step == "friend joins":
		p.other, _ = p.InviteFriend()
	case step == "join": // the dialog is on the friend's screen
		p.Join(p.friend().Invite())
	case step == "watch": // so is this, and somebody else joins first
		_, link := p.friend().InviteFriend()
		p.Join(link)
	case step == "rehearse": // this and the next two go on from an activity's dialog
		p.OpenClass("Rehearse")
	case step == "open class":
		p.OpenClass("Open the class")
	case step == "student joins":
		p.friend().Join(p.OpenClass("Rehearse")).Await("You are in")
	case step == "enrol": // the dialog is on the friend's screen, who teaches a rehearsal
		p.Join(p.friend().OpenClass("Rehearse"))
	case strings.HasPrefix(step, "then "): // a control that may be waiting for the host
		p.TapWhenReady(strings.TrimPrefix(step, "then "))
	case strings.HasPrefix(step, "insist "): // a button that ends a round
		p.EndRound(strings.TrimPrefix(step, "insist "))
	case step == "cut":
		p.Net.Cut(true)
	case isFriends:
		Stop{Way: friends}.Reach(p.friend())
	default:
		return false
	}
	return true
}
