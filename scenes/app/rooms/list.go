package rooms

import (
	"cmp"
	"slices"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// needsMe reports whether a room is waiting for this device's player.
func (v *visit) needsMe() bool {
	if v.Class != nil {
		return v.state.Status != guest.Ended && !v.Told
	}
	return v.state.Status != guest.Ended && (v.myMove() || v.offered() != "")
}

func (v *visit) over() bool { return v.Told || v.View != nil && v.View.Over }

// listed returns the rooms in which this device has a seat: first those that wait for it, and last the finished.
// Among equals, the one that was just left comes first.
func (l *Lobby) listed() []*visit {
	rank := func(v *visit) int {
		return slices.Index([]bool{v.needsMe(), !v.over(), true}, true)
	}
	listed := slices.DeleteFunc(slices.Clone(l.rooms), func(v *visit) bool { return !v.known() || !v.seated() && v.Class == nil })
	slices.SortStableFunc(listed, func(a, b *visit) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), b.shownAt.Compare(a.shownAt)) })
	return listed
}

// standing says in a few words whose move it is.
func (v *visit) standing() string {
	switch {
	case v.state.Status == guest.Ended && !v.over():
		return "Room closed"
	case v.Class != nil:
		return v.classStanding()
	case v.vacant():
		return "Invitation " + room.Spaced(v.Code)
	case v.offered() == room.Rematch:
		return v.otherName() + " offers a rematch"
	case v.View.Over:
		return v.howItWent() + v.otherName()
	case v.needsMe():
		return "Your move against " + v.otherName()
	}
	return "Waiting for " + v.otherName()
}

func (v *visit) howItWent() string {
	switch v.outcome().Leader {
	case kind.Nobody:
		return "You tied with "
	case v.Position.Side:
		return "You beat "
	}
	return "You lost to "
}

// ResumeButton leads to the room that matters most, if this device has a seat in any.
func (l *Lobby) ResumeButton() (button ui.Button, some bool) {
	listed := l.listed()
	if len(listed) == 0 {
		return button, false
	}
	v := listed[0]
	button = ui.Button{Label: v.standing(), ID: "room", About: v.game.Title, Keys: ui.Keys("r"), OnTap: func() { l.enter(v) }}
	if v.needsMe() {
		button.Look = ui.Primary
	}
	return button, true
}

// ClassButtons lead back to the classes that this device teaches.
func (l *Lobby) ClassButtons() (buttons []ui.Button) {
	for _, v := range l.listed() {
		if v.teaches() && !v.Told {
			label := "Back to " + room.Spaced(v.Code) + ": " + timeline.Caption(v.Class.Title, 24)
			buttons = append(buttons, ui.Button{Label: label, ID: v.id, About: "your class, which is going on", OnTap: func() { l.enter(v) }})
		}
	}
	return buttons
}

// FriendsButton opens the list of rooms, where another can be joined.
func (l *Lobby) FriendsButton() ui.Button {
	button := ui.Button{Label: "Friends", About: "join a game or a class", ID: "friends", Keys: ui.Keys("f"), OnTap: l.showList}
	open := slices.DeleteFunc(l.listed(), func(v *visit) bool { return v.over() })
	if count := len(open); count > 1 {
		button.Label = "Friends: " + wording.Count(count, "game")
	}
	return button
}

func (l *Lobby) showList() {
	var typed, problem string
	join := func() {
		l.window.Stage().Blur() // which applies what was typed
		problem = "Paste the link that your friend sent, or type the code on their screen."
		if typed == "" {
			return
		}
		if err := l.Follow(typed); err != nil {
			problem = wording.Sentence(err.Error())
		}
	}
	field := ui.Field{Name: "Link or code", Window: l.window, Colour: ui.Ink, Limit: longestLink}
	field.Placeholder = ui.Either(l.usualHost() == "", "A link, or an address and code", "A link or a code")
	field.OnApply = func(text string) { typed, problem = text, "" }
	field.OnSubmit = join
	l.window.Show(&ui.Dialog{Title: "Friends", Width: 480, Body: func(n *graph.Node) float64 {
		field.Text = typed
		n.Child("problem", graph.Rect{}).News = problem
		listed := l.listed()
		rows := ui.List{ID: "rooms", Count: len(listed), RowHeight: 60, Row: func(list *graph.Node, i int, r graph.Rect) {
			listed[i].buildRow(list, r.Inset(0, 3))
		}}
		return layout.Place(n, layout.Column(
			layout.Row(
				layout.Fill(ui.Target, func(n *graph.Node, r graph.Rect) { field.Build(n, r) }),
				layout.Button(ui.Button{Label: "Join", Look: ui.Primary, OnTap: join}),
			).Growing(0),
			layout.Text(problem, ui.Body.In(ui.Danger)),
			l.nameField(l.name(), nil),
			layout.Text("To invite someone, open a game and choose Another device.", ui.Note),
			layout.If(len(listed) > 0, layout.Rows(n.Stage, rows)),
		))
	}})
}

func (v *visit) buildRow(list *graph.Node, r graph.Rect) {
	if v.over() || v.Class != nil && !v.teaches() {
		leave := ui.Button{Label: "Leave room " + v.Code, Icon: ui.CloseIcon, Look: ui.Quiet, OnTap: v.askToLeave}
		leave.Build(list, graph.Around(r.CutRight(ui.Target, 4).Centre(), ui.Target, ui.Target))
	}
	n := list.Child(v.id, r)
	n.Behaviour = graph.Behaviour{Name: v.game.Title + ": " + v.standing(), Focusable: true, OnTap: func() { v.lobby.enter(v) }}
	p := ui.Face(n, 10, ui.Background)
	lines := r.Inset(12, 6).Grid(1, 2, 0)
	p.Label(v.standing(), lines[0], ui.Strong.In(ui.Either(v.needsMe(), ui.Good, ui.Ink)))
	about := v.game.Title + ", room " + room.Spaced(v.Code)
	if v.seated() && !v.connected() && !v.over() {
		about += ", not connected"
	}
	p.Label(about, lines[1], ui.Note)
}
