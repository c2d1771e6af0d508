package exam

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
)

// Scale is what the built-in levels score, to set a mark beside.
const Scale = "Random scores about 9, Greedy 41, Strong 71 and Perfect 100."

// RemembersAdvice is for a Result that SeemsToRemember.
const RemembersAdvice = "The bot played whole games without a fault, so it may be keeping lines from earlier prompts. Each prompt is the whole position."

// Headline names a remark's position and what it cost.
func (r Remark) Headline() string {
	if r.Foul != nil {
		return fmt.Sprintf("Position %d: no legal line", r.Number)
	}
	return fmt.Sprintf("Position %d (%s): %s gave away %s, and %s was best", r.Number, r.Theme, r.Line, wording.Count(r.Lost, "triangle"), r.Better)
}

// Outcome gives a game's result for the bot, in a few words.
func (g Game) Outcome() string {
	if g.Foul != nil {
		return "disqualified: it " + g.Foul.Reason
	}
	return fmt.Sprintf("%s %d-%d", g.Result, g.Scores[0], g.Scores[1])
}

// Times is empty if no question got a legal line.
func (r Result) Times() string {
	if !r.Answered() {
		return ""
	}
	return fmt.Sprintf("Time per move: %.1f ms as a rule (the median), and %.1f ms at the slowest.", r.MedianMs, r.SlowestMs)
}

// Shortfall counts the questions with no legal line, if there are any.
func (r Result) Shortfall() string {
	if r.Unanswered() == 0 {
		return ""
	}
	text := fmt.Sprintf("%d of the positions got no legal line.", r.Unanswered()-r.notAsked())
	if r.notAsked() > 0 {
		text += fmt.Sprintf(" Another %d were not asked, since the %d on each side of them got no answer in time.", r.notAsked(), MostSilences)
	}
	return text
}

// WriteText writes the result as plain text. address, which may be empty, goes in front of each link.
func (r Result) WriteText(w io.Writer, address string) error {
	var text strings.Builder
	out := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "Exam: %d of 100\n%s\n\n", r.Mark, Scale)
	for _, theme := range r.Themes {
		fmt.Fprintf(out, "  %s\t%2d of %d\n", theme.Theme, theme.Right, theme.Asked)
	}
	fmt.Fprintf(out, "\n%s\n\nGames, which are not part of the mark\n", strings.TrimSpace(r.Shortfall()+" "+r.Times()))
	for _, game := range r.Games {
		fmt.Fprintf(out, "  against %s\tas Player %d\t%s\n", game.Level, game.Player, game.Outcome())
	}
	_ = out.Flush() // a Builder cannot fail
	if len(r.Worst) > 0 {
		text.WriteString("\nWorst answers. To see one, paste its link into Quartet.\n")
	}
	for _, remark := range r.Worst {
		fmt.Fprintf(&text, "\n  %s\n  %s\n  %s%s\n", remark.Headline(), remark.Why, address, remark.Link)
		for line := range strings.Lines(remark.LastWords) {
			fmt.Fprintf(&text, "    | %s\n", strings.TrimRight(line, "\r\n"))
		}
	}
	_, err := io.WriteString(w, textfile.Plain(text.String()))
	return err
}
