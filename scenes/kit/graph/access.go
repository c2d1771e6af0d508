package graph

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// Access is what a screen reader needs to know of a node, besides its Name and Description.
type Access struct {
	// Role is needed only where the behaviour does not tell it.
	Role Role
	// Spoken, if set, is read in place of the Name, the Description and what is written on the node.
	Spoken string
	// On, if set, is whether a switch is on, or an option is the chosen one.
	On      *bool
	Range   *Range
	Editing *Editing
	// News is announced when it appears, and whenever it changes.
	News string
	// Parts, if set, lists what a picture is made of. Only Stage.Mirror and Stage.Activate call it.
	Parts func() []Spot
}

// Role is the kind of thing that an Item is.
type Role string

const (
	TextRole Role = "text"
	// TitleRole names the whole screen, and HeadingRole a part of it.
	TitleRole    Role = "title"
	HeadingRole  Role = "heading"
	NewsRole     Role = "news"
	ButtonRole   Role = "button"
	CheckboxRole Role = "checkbox"
	SliderRole   Role = "slider"
	FieldRole    Role = "field"
	// AreaRole is a picture or a list that takes keys.
	AreaRole   Role = "area"
	DialogRole Role = "dialog"
)

// Range is a slider's value, from 0 to Max.
type Range struct {
	Value, Max, Step float64
	Set              func(float64) `json:"-"`
}

// Editing is a field's text. Positions count bytes.
type Editing struct {
	Text           string
	Anchor, Caret  int
	Lines, Numeric bool
	// Set takes the whole text after an edit, and the caret.
	Set func(text string, caret int) `json:"-"`
	// Select takes the selection, when that alone has changed.
	Select func(anchor, caret int) `json:"-"`
}

// Spot is a part of a picture, in its node's coordinates. It is a button if it has OnTap.
type Spot struct {
	Name     string
	Bounds   Rect
	Disabled bool
	OnTap    func()
}

// Item is one thing on the screen, for a page to show as an element. Its ID lasts as long as it does.
type Item struct {
	ID   string
	Role Role
	Name string
	// Bounds are shares of the window.
	Bounds Rect
	// Skipped items can have the focus, but Tab passes them.
	Disabled, Focused, Skipped bool
	On                         *bool
	Range                      *Range
	// Editing counts its positions as JavaScript does. It is nil for a text too long to mirror.
	Editing *Editing
}

// spoken is a text that has been drawn, and how many nodes had been built by then.
type spoken struct {
	text  string
	at    Rect
	after int
	// isNews is set for words that are announced as well.
	isNews bool
	role   Role
}

// Muted returns a pen whose text is part of a picture, and is not read out.
func (p Pen) Muted() Pen {
	p.muted = true
	return p
}

var textRoles = [...]Role{TextRole, TitleRole, HeadingRole}

// Title and Heading return a pen whose text a screen reader can jump to.
func (p Pen) Title() Pen {
	p.rank = 1
	return p
}

func (p Pen) Heading() Pen {
	p.rank = 2
	return p
}

// Say adds words for a screen reader alone, even to a muted picture.
func (p Pen) Say(text string, r Rect) {
	p.muted = false
	p.speak(text, r)
}

// Announce is Say for words that should also be heard when they appear.
func (p Pen) Announce(text string, r Rect) {
	if s := p.Stage; s.Mirrored {
		s.spoken = append(s.spoken, spoken{text, p.world.cover(r), len(s.nodes), true, TextRole})
	}
}

// speak notes a text for the mirror, and returns a pen that will not note its lines again.
func (p Pen) speak(text string, r Rect) Pen {
	if s := p.Stage; s.Mirrored && !p.muted && strings.TrimSpace(text) != "" {
		s.spoken = append(s.spoken, spoken{text, p.world.cover(r), len(s.nodes), false, textRoles[p.rank]})
	}
	return p.Muted()
}

func (n *Node) role() Role {
	switch {
	case n.Role != "":
		return n.Role
	case n.Bounds.Empty(): // it only holds keys
		return ""
	case n.Typing:
		return FieldRole
	case n.Range != nil:
		return SliderRole
	case n.OnTap != nil:
		return ButtonRole
	case n.Focusable:
		return AreaRole
	}
	return ""
}

// Mirror lists what input can reach and the words among it, in the order of building, which is also Tab's.
// The stage must be Mirrored.
func (s *Stage) Mirror() (items []Item) {
	s.refresh()
	live := s.live()
	inside, loose := s.sortWords(live)
	for _, n := range live {
		id, bounds := strconv.Itoa(n.id), s.share(n.world.cover(n.Bounds))
		if n.role() == ButtonRole { // one that is scrolled out of view must not lie over what is in view
			bounds = s.share(n.world.cover(n.Bounds).Intersect(n.clip))
		}
		if role := n.role(); role != "" {
			items = append(items, Item{
				ID: id, Role: role, Name: cmp.Or(n.Spoken, fullName(n.Name, inside[n])), Bounds: bounds, Disabled: n.Disabled,
				Focused: n.Focused(), Skipped: !n.Focusable, On: n.On, Range: n.Range, Editing: n.Editing.forScript(),
			})
		} else if n.Spoken != "" {
			items = append(items, Item{ID: id, Role: TextRole, Name: n.Spoken, Bounds: bounds})
		}
		if n.Description != "" && n.Spoken == "" {
			items = append(items, Item{ID: id + "d", Role: TextRole, Name: n.Description, Bounds: bounds})
		}
		if n.News != "" {
			items = append(items, Item{ID: id + "n", Role: NewsRole, Name: n.News})
		}
		for i, spot := range n.spots() {
			item := Item{ID: id + "." + strconv.Itoa(i), Role: TextRole, Name: spot.Name, Bounds: s.share(n.world.cover(spot.Bounds))}
			if spot.OnTap != nil {
				item.Role, item.Disabled, item.Skipped = ButtonRole, spot.Disabled, true
			}
			items = append(items, item)
		}
		for i, words := range loose[n] {
			items = append(items, Item{ID: id + "t" + strconv.Itoa(i), Role: words.role, Name: words.text, Bounds: s.share(words.at)})
			if words.isNews {
				items = append(items, Item{ID: id + "n" + strconv.Itoa(i), Role: NewsRole, Name: words.text})
			}
		}
	}
	return items
}

func (n *Node) spots() []Spot {
	if n.Parts == nil {
		return nil
	}
	return n.Parts()
}

// share turns device pixels into shares of the window.
func (s *Stage) share(r Rect) Rect {
	return Rect{r.X / s.size.X, r.Y / s.size.Y, r.W / s.size.X, r.H / s.size.Y}
}

// sortWords gives each text to the button that it is written on, or else to the node that was built before it.
func (s *Stage) sortWords(live []*Node) (inside map[*Node][]string, loose map[*Node][]spoken) {
	inside, loose = map[*Node][]string{}, map[*Node][]spoken{}
	covered := len(s.nodes) - len(live)
	for _, words := range s.spoken {
		if words.after <= covered {
			continue
		}
		earlier := s.nodes[covered:words.after]
		var button *Node
		for _, n := range earlier {
			if words.role == TextRole && n.world.cover(n.Bounds).Contains(words.at.Centre()) && (n.takesPointer() || n.Typing) {
				button = n
			}
		}
		if button != nil && button.OnTap != nil {
			inside[button] = append(inside[button], words.text)
		} else if button == nil || !button.Typing {
			last := earlier[len(earlier)-1]
			loose[last] = append(loose[last], words)
		}
	}
	return inside, loose
}

// fullName adds to a control's name whatever else is written on it.
func fullName(name string, written []string) string {
	words := slices.DeleteFunc(slices.Clone(written), func(text string) bool {
		_, err := strconv.Atoi(text) // a number may be news even where the name has the same
		return err != nil && strings.Contains(strings.ToLower(name), strings.ToLower(text))
	})
	if name != "" {
		words = slices.Insert(words, 0, name)
	}
	return strings.Join(words, ", ")
}

// forScript returns a copy whose positions count UTF-16 units, as JavaScript does.
func (e *Editing) forScript() *Editing {
	const longest = 50_000 // bytes; beyond that a page's field is too slow
	if e == nil || len(e.Text) > longest {
		return nil
	}
	converted := *e
	converted.Anchor = len(utf16.Encode([]rune(e.Text[:e.Anchor])))
	converted.Caret = len(utf16.Encode([]rune(e.Text[:e.Caret])))
	return &converted
}

// find returns the enabled node of an Item's ID, and which of its parts that names, or -1.
func (s *Stage) find(id string) (n *Node, part int) {
	s.refresh()
	s.stale = true
	node, spot, _ := strings.Cut(id, ".")
	part, err := strconv.Atoi(spot)
	if err != nil {
		part = -1
	}
	return s.topmost(func(n *Node) bool { return strconv.Itoa(n.id) == node && !n.Disabled }), part
}

// Activate presses the button of an Item's ID, if it is still there.
func (s *Stage) Activate(id string) {
	s.inputs++
	n, part := s.find(id)
	switch {
	case n == nil:
	case part < 0 && n.OnTap != nil:
		n.Focus() // so that it answers as to the keyboard, which has no need to aim first
		s.tap(n)
	case part >= 0 && part < len(n.spots()):
		if spot := n.spots()[part]; spot.OnTap != nil && !spot.Disabled {
			spot.OnTap()
		}
	}
}

// FocusOn gives the keyboard to an Item, or takes it away if that is no control.
func (s *Stage) FocusOn(id string) {
	if n, part := s.find(id); n != nil && part < 0 && n.Focusable {
		n.Focus()
	} else {
		s.Blur()
	}
}

// Edit gives a field its text after an edit, as what is before the caret and what is after it.
func (s *Stage) Edit(id, before, after string) {
	s.inputs++
	if n, _ := s.find(id); n != nil && n.Editing != nil {
		n.Focus()
		n.Editing.Set(before+after, len(before))
	}
}

// Select gives a field the selection that was made in the page's. The positions count as JavaScript does.
func (s *Stage) Select(id string, anchor, caret int) {
	if n, _ := s.find(id); n != nil && n.Editing != nil {
		units := utf16.Encode([]rune(n.Editing.Text))
		inBytes := func(at int) int { return len(string(utf16.Decode(units[:Clamp(at, 0, len(units))]))) }
		n.Editing.Select(inBytes(anchor), inBytes(caret))
	}
}

// Slide sets a slider.
func (s *Stage) Slide(id string, value float64) {
	if n, _ := s.find(id); n != nil && n.Range != nil {
		n.Range.Set(value)
		s.tell(n.OnRelease)
	}
}
