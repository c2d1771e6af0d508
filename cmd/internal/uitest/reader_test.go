//go:build e2e

package uitest

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"

	"quartet/engine/triangles"
)

// reader plays as a screen reader does: it knows only Chromium's accessibility tree, and uses no pointer.
type reader struct {
	*tab
	User
}

// entry is a node of the tree.
type entry struct {
	role, name string
	node       proto.DOMBackendNodeID
	disabled   bool
}

func (r reader) tree() (entries []entry) {
	tree, err := proto.AccessibilityGetFullAXTree{}.Call(r.tab)
	r.check(err)
	for _, node := range tree.Nodes {
		if !node.Ignored && node.Name != nil {
			disabled := slices.ContainsFunc(node.Properties, func(p *proto.AccessibilityAXProperty) bool { return p.Name == "disabled" })
			entries = append(entries, entry{node.Role.Value.Str(), node.Name.Value.Str(), node.BackendDOMNodeID, disabled})
		}
	}
	return entries
}

// find waits for an enabled node of a role, whose name starts with some words.
func (r reader) find(role, name string) *rod.Element {
	r.T.Helper()
	var found entry
	r.Until(fmt.Sprintf("the %s %q in the tree", role, name), func(Outline) bool {
		entries := r.tree()
		i := slices.IndexFunc(entries, func(e entry) bool {
			return e.role == role && (e.name == name || strings.HasPrefix(e.name, name+", ")) && !e.disabled
		})
		if i >= 0 {
			found = entries[i]
		}
		return i >= 0
	})
	element, err := r.ElementFromNode(&proto.DOMNode{BackendNodeID: found.node})
	r.check(err)
	return element
}

func (r reader) press(names ...string) {
	r.T.Helper()
	for _, name := range names {
		r.find("button", name).MustEval(`() => { this.focus(); this.click() }`)
	}
}

func (r reader) read(words string) {
	r.T.Helper()
	r.Until(words+" in the tree", func(Outline) bool {
		return slices.ContainsFunc(r.tree(), func(e entry) bool { return strings.Contains(e.name, words) })
	})
}

func (r reader) hear(words string) {
	r.T.Helper()
	r.Until(words+" to be announced", func(Outline) bool {
		return strings.Contains(r.MustEval(`() => document.querySelector("[aria-live]").textContent`).Str(), words)
	})
}

// expectPlaceBefore waits until Tab would lead to a button.
func (r reader) expectPlaceBefore(name string) {
	r.T.Helper()
	const nextButton = `() => [...document.querySelectorAll("#game > :focus ~ button")][0]?.textContent ?? ""`
	r.Until("the focus to be before "+name, func(Outline) bool { return strings.HasPrefix(r.MustEval(nextButton).Str(), name) })
}

// audit runs axe-core, which npm has put beside the page's scripts.
func (r reader) audit() {
	r.T.Helper()
	if r.MustEval(`() => !globalThis.axe`).Bool() {
		source, err := os.ReadFile("../../../assets/web/node_modules/axe-core/axe.min.js")
		r.check(err)
		_, err = proto.RuntimeEvaluate{Expression: string(source)}.Call(r.tab)
		r.check(err)
	}
	const run = `async () => (await axe.run({preload: false})).violations.map((v) => v.id + ": " + v.nodes.map((n) => n.html).slice(0, 3)).join("\n")`
	if violations := r.MustEval(run).Str(); violations != "" {
		r.T.Fatalf("axe-core finds, in %s:\n%s", r.MustInfo().Title, violations)
	}
}

func (r reader) playTriangles() {
	r.press("Triangles")
	r.audit()
	r.press("Two players")
	var game triangles.Game
	for !game.Board().Over() {
		line := game.Board().Legal()[0]
		game, _ = game.Play(line)
		way := []string{"Rising", "Across", "Falling"}[1+line.To.Row-line.From.Row]
		if line.From.Col == line.To.Col {
			way = "Down"
		}
		name := fmt.Sprintf("%s from row %d, column %d", way, line.From.Row, line.From.Col)
		r.press(name)
		r.hear("drew " + strings.ToLower(name))
	}
	r.hear("Player 2 wins 12–6. In a rematch")
	r.read("Across from row 0, column 0: drawn by Player 1")
	r.press("Review game")
	r.hear("in red, turned")
	r.read("The ticked line is")
	r.audit()
	r.press("Journey")
	r.audit()
	r.press("Start lesson 1", "Rising from row 1, column 0")
	r.hear("Right. It is yours")
	r.audit()
}

func (r reader) playMines() {
	r.press("Mine clearing", "Start")
	r.read("Mine: straight below, 5 steps left.")
	r.find("textbox", "Script").MustFocus()
	r.MustInsertText("gamma")
	r.audit()
	r.press("Play")
	r.hear("Step 1: gamma.")
	r.hear("Perfect!")
	r.press("Sandbox")
	r.audit()
}

func (r reader) playBoxes() {
	r.press("Boxes", "Next turn")
	r.hear("Player A: token 1 went to box 1, which is green, and scored 1.")
	r.read("Box 2 is green, and weighs 0.1. It is next.")
	r.press("Draft", "New draft")
	r.find("dialog", "New draft")
	r.audit()
	r.press("Player B: Person", "6 tokens", "Deal")
	r.read("Player A picks")
	r.press("Token 1", "Token 2")
	r.expectPlaceBefore("Token 3")
	r.press("Token 3", "Token 4", "Token 5", "Token 6")
	r.hear("Player A scored")
	r.audit()
}

func (r reader) playRPS() {
	r.press("Rock paper scissors", "New match")
	r.find("textbox", "Rounds").MustFocus()
	r.MustInsertText("2")
	r.press("Start", "Rock")
	r.hear("Round 1: You rock, Machine")
	r.press("Paper")
	r.hear("Won ")
	r.audit()
	r.press("Strategies")
	r.find("textbox", "Your utility, your rock against its scissors").MustFocus()
	r.MustInsertText("2")
	r.press("Rock")
	if value := r.find("textbox", "The CPU's utility, your rock against its scissors").MustProperty("value").Str(); !strings.HasSuffix(value, "2") {
		r.T.Fatalf("the CPU's utility is %q", value)
	}
	r.audit()
}

func TestEveryGameIsFinishedFromTheAccessibilityTreeAlone(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	r := reader{browser, browser.visit(t, "")}
	r.press("Settings")
	r.find("checkbox", "Mute").MustEval(`() => this.click()`)
	r.find("slider", "Volume").MustEval(`() => { this.stepDown(); this.dispatchEvent(new Event("input", {bubbles: true})) }`)
	r.read("Volume 70%")
	r.audit()
	r.press("Close")
	r.expectPlaceBefore("Settings")
	for _, play := range []func(){r.playTriangles, r.playMines, r.playBoxes, r.playRPS} {
		play()
		r.press("Menu")
	}
	r.audit()
	r.press("Your games", "Game 1", "Share", "Copy link")
	r.hear("opied") // or that nothing was
	r.audit()
}
