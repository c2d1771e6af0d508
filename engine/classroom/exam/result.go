package exam

import (
	"cmp"
	"context"
	"slices"

	"quartet/engine/triangles"
	"quartet/engine/triangles/puzzles"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

// NotAsked is the fault of a question that lies between two runs of MostSilences.
const NotAsked referee.FoulKind = "not asked"

// Result is what a sitting showed.
type Result struct {
	// Mark is the percentage of the questions that got a best line.
	Mark int `json:"exam"`
	// Absent, if set, says why there was no exam. It reads on from the bot's name.
	Absent string      `json:"absent,omitempty"`
	Themes []ThemeMark `json:"themes"`
	// MedianMs and SlowestMs are times for a move, among the questions that got a legal line.
	MedianMs  float64  `json:"medianMs"`
	SlowestMs float64  `json:"slowestMs"`
	Worst     []Remark `json:"worst"`
	Games     []Game   `json:"games"`
	Answers   []Answer `json:"answers"`
	Output    string   `json:"output"`
}

// ThemeMark is the part of the mark that one theme gave.
type ThemeMark struct {
	Theme puzzles.Theme `json:"theme"`
	Right int           `json:"right"`
	Asked int           `json:"asked"`
}

// Answer has a legal Line or a Foul.
type Answer struct {
	Position     string        `json:"position"`
	Theme        puzzles.Theme `json:"theme"`
	Line         string        `json:"line,omitempty"`
	Lost         int           `json:"lost"`
	Milliseconds float64       `json:"ms"`
	Foul         *referee.Foul `json:"foul,omitempty"`
	// LastWords end what the bot printed before a foul.
	LastWords string `json:"lastWords,omitempty"`
}

// Remark is the coach's word on a wrong answer.
type Remark struct {
	Answer
	// Number counts the questions from 1.
	Number int    `json:"number"`
	Better string `json:"better,omitempty"`
	Why    string `json:"why"`
	// Link is the part of a link from its #. It opens the position in Review, with the answer drawn.
	Link string `json:"link"`
}

// Game is one against a built-in level. It does not count towards the mark.
type Game struct {
	Level string `json:"level"`
	// Player is the bot's side, 1 or 2, and Scores has its score first.
	Player int           `json:"player"`
	Result string        `json:"result"`
	Scores [2]int        `json:"scores"`
	Lines  string        `json:"lines"`
	Foul   *referee.Foul `json:"foul,omitempty"`
}

// Link is the part of a link from its #. It opens the game in Review.
func (g Game) Link() string { return "#position=" + g.Lines }

// Unanswered counts the questions that got no legal line.
func (r Result) Unanswered() (count int) {
	for _, answer := range r.Answers {
		if answer.Foul != nil {
			count++
		}
	}
	return count
}

func (r Result) notAsked() (count int) {
	for _, answer := range r.Answers {
		if answer.Foul != nil && answer.Foul.Kind == NotAsked {
			count++
		}
	}
	return count
}

// SeemsToRemember is true of a bot that plays whole games without fault, but fails when prompts do not follow each other.
func (r Result) SeemsToRemember() bool {
	fouled := func(game Game) bool { return game.Foul != nil }
	return r.failedSeveral() && len(r.Games) > 0 && !slices.ContainsFunc(r.Games, fouled)
}

func (r Result) failedSeveral() bool {
	const several = 3
	return r.Unanswered() >= several
}

// Answered is false of a bot that gave no legal line at all, and so showed nothing of what it knows.
func (r Result) Answered() bool { return r.Unanswered() < len(r.Answers) }

// AddsUp reports whether a result that was read from a file is whole, and its mark is that of its answers.
func (r Result) AddsUp() bool {
	right := 0
	for _, answer := range r.Answers {
		if answer.Foul == nil && answer.Lost == 0 {
			right++
		}
	}
	unasked := func(theme ThemeMark) bool { return theme.Asked < 1 }
	whole := len(r.Answers) == Length && len(r.Themes) == len(Themes) && !slices.ContainsFunc(r.Themes, unasked)
	return whole && r.Mark == 100*right/len(r.Answers)
}

// mark fills in all that follows from the answers.
func (r *Result) mark(ctx context.Context, search *solver.Solver) (err error) {
	for _, theme := range Themes {
		r.Themes = append(r.Themes, ThemeMark{Theme: theme})
	}
	var times []float64
	right := 0
	for _, answer := range r.Answers {
		theme := &r.Themes[slices.Index(Themes, answer.Theme)]
		theme.Asked++
		if answer.Foul != nil {
			continue
		}
		times = append(times, answer.Milliseconds)
		if answer.Lost == 0 {
			theme.Right++
			right++
		}
	}
	r.Mark = 100 * right / len(r.Answers)
	slices.Sort(times)
	if len(times) > 0 {
		r.MedianMs, r.SlowestMs = times[len(times)/2], times[len(times)-1]
	}
	r.Worst = []Remark{}
	for _, i := range worst(r.Answers) {
		remark, err := remarkOn(ctx, search, r.Answers[i])
		if err != nil {
			return err
		}
		remark.Number = i + 1
		r.Worst = append(r.Worst, remark)
	}
	return nil
}

// worst picks the first foul of each kind, and then the costliest lines, with at most two of a theme.
func worst(answers []Answer) (picked []int) {
	const most, mostOfATheme = 5, 2
	var wrong []int
	shownKinds, shownThemes := map[referee.FoulKind]bool{NotAsked: true}, map[puzzles.Theme]int{}
	for i, answer := range answers {
		if answer.Foul != nil && !shownKinds[answer.Foul.Kind] {
			shownKinds[answer.Foul.Kind] = true
			picked = append(picked, i)
		} else if answer.Lost > 0 {
			wrong = append(wrong, i)
		}
	}
	slices.SortStableFunc(wrong, func(a, b int) int { return cmp.Compare(answers[b].Lost, answers[a].Lost) })
	for _, i := range wrong {
		if theme := answers[i].Theme; len(picked) < most && shownThemes[theme] < mostOfATheme {
			shownThemes[theme]++
			picked = append(picked, i)
		}
	}
	return picked
}

func remarkOn(ctx context.Context, search *solver.Solver, answer Answer) (Remark, error) {
	if answer.Line == "" {
		return Remark{Answer: answer, Why: "The bot " + answer.Foul.Reason + ".", Link: "#position=" + answer.Position}, nil
	}
	game, _ := triangles.ParseGame(answer.Position) // both were checked when it was asked
	line, _ := triangles.ParseLine(answer.Line)
	mistake, err := review.Judge(ctx, search, game, line)
	if err != nil {
		return Remark{}, err
	}
	after, _ := game.Play(line)
	return Remark{Answer: answer, Better: mistake.Better().String(), Why: mistake.Why("your bot", "its opponent"), Link: "#position=" + after.String()}, nil
}
