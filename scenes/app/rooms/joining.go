package rooms

import (
	"context"
	"errors"
	"slices"

	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// longestLink is the most characters that a field takes of a link or an address.
const longestLink = 600

var errNoHost = errors.New("a code needs its host's address before it, as in 192.168.1.5:7474/KQ7M2X. Both are on your friend's screen")

// Follow enters the room of a link, of an address with a code, or of a code on the usual host.
func (l *Lobby) Follow(text string) error {
	invitation, err := room.ParseInvitation(text)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(l.rooms, func(v *visit) bool { return v.answersTo(invitation) }); i >= 0 {
		l.enter(l.rooms[i])
		return nil
	}
	if invitation.Host == "" {
		invitation.Host = l.hostOfCode(text)
	}
	if invitation.Host == "" {
		return errNoHost
	}
	l.enter(l.add(invitation))
	return nil
}

// hostOfCode returns the host for a link that names none. One in a page's own address is for that page's site.
func (l *Lobby) hostOfCode(text string) string {
	if text[0] == '#' && l.network.SiteHost() != "" {
		return l.network.SiteHost()
	}
	return l.usualHost()
}

// answersTo reports whether an invitation leads to this very room and seat, so that it needs no new ticket.
func (v *visit) answersTo(invitation room.Invitation) bool {
	sameHost := invitation.Host == v.Host || invitation.Host == "" || v.Host == ""
	return sameHost && invitation.Code == v.Code && (invitation.Key == "" || invitation.Key == v.Key)
}

// showJoining stands in for a room's screen until its host has said what game it holds.
func (l *Lobby) showJoining(v *visit) {
	l.window.ShowMenu()
	l.joining = v
	l.NoteShown()
	v.probed = false
	v.doubtSite()
	l.window.Show(&ui.Dialog{
		Title: "Room " + room.Spaced(v.Code), Width: 440,
		Body: func(n *graph.Node) float64 {
			n.Child("news", graph.Rect{}).News = v.joiningWords()
			return layout.Place(n, layout.Text(v.joiningWords(), ui.Body))
		},
		OnClose: func() {
			v.probe.Cancel()
			l.joining = nil
			l.window.Library().Delete(shownKey)
			if !v.known() { // the ticket stays, in case the host did give its key a seat
				v.disconnect()
			}
		},
	})
}

// doubtSite probes the page's own site once joining it has failed. Any sooner, and each good host's refusal would be an error on the console.
func (v *visit) doubtSite() {
	l := v.lobby
	onOwnSite := v.Host != "" && v.Host == l.network.SiteHost()
	if l.joining == v && onOwnSite && v.state.Status == guest.Reconnecting && !v.probed {
		v.probed = true
		v.probe.Start(l.window.Stage(), v.probeSite)
	}
}

// probeSite finds out whether the page's own site is a host at all, which a socket that fails does not tell.
func (v *visit) probeSite(ctx context.Context) func() {
	_, err := guest.Create(ctx, v.lobby.network, v.Host, room.Order{}) // which any host refuses
	return func() {
		v.noHost = errors.Is(err, guest.ErrNotAHost)
		if v.noHost {
			v.disconnect()
			v.window().Library().Delete(shownKey)
		}
	}
}

func (v *visit) joiningWords() string {
	switch {
	case v.noHost:
		return "This site only serves the game's files, and has no rooms. Open the whole link that your friend sent."
	case v.unreadable != nil:
		return "This room cannot be shown. " + wording.Sentence(v.unreadable.Error())
	case v.state.Refusal != "":
		return wording.Sentence(v.state.Refusal)
	case v.state.Status == guest.Reconnecting && v.Host != "":
		return v.lobby.unreachable(v.Host) + " Still trying…"
	}
	return "Joining…"
}
