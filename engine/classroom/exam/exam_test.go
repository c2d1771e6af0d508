package exam

import (
	"bufio"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/launch"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/solver"
)

// The test binary stands in for students' bots. Each knows the exam's answers, but for one weakness.
func TestMain(m *testing.M) {
	weakness := os.Getenv("WEAKNESS")
	if weakness == "" {
		m.Run()
		return
	}
	if weakness == "absent" {
		fmt.Println("\x1b[2Jno module named numpy")
		os.Exit(1)
	}
	questions := Practice().Questions // read before the clock runs
	conn, _ := net.Dial("tcp", "127.0.0.1:"+os.Getenv("TRIANGLE_PORT"))
	longest := 0
	for prompts := bufio.NewScanner(conn); prompts.Scan() && prompts.Text()[0] == '3'; {
		game, _ := triangles.ParseGame(prompts.Text()[1:])
		position := game.String()
		number := 1 + slices.IndexFunc(questions, func(q Question) bool { return q.Position == position })
		line := game.Board().Legal()[0]
		if number > 0 {
			line = slices.MinFunc(game.Board().Legal(), func(a, b triangles.Line) int {
				return questions[number-1].Lost[a.String()] - questions[number-1].Lost[b.String()]
			})
		}
		switch {
		case weakness == "faults" && number == 3:
			panic("a student's bug")
		case weakness == "faults" && number == 4:
			line = game.Moves()[0].Line
		case weakness == "faults" && number == 5:
			fmt.Fprint(conn, "rubbish")
		case weakness == "slow" && number > 60, weakness == "stuck" && number > 0 && number <= 15:
			continue
		case weakness == "memory" && game.Len() < longest:
			return
		case weakness == "first line":
			line = game.Board().Legal()[0]
		}
		longest = game.Len()
		fmt.Fprintln(conn, line)
	}
}

var search solver.Solver

func sit(t *testing.T, weakness string, terms Terms) Result {
	t.Helper()
	self, _ := os.Executable()
	terms.ConnectTimeout = time.Minute
	result, err := Sitting{Terms: terms, Paper: Practice(), Program: launch.Program{Args: []string{self}, Env: []string{"WEAKNESS=" + weakness}}}.Run(t.Context(), new(solver.Solver))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTheQuestionsAgreeWithTheSolver(t *testing.T) {
	seen := map[triangles.Board]bool{}
	for i, q := range Practice().Questions {
		board := q.Game().Board()
		analysis, _ := search.Analyse(t.Context(), board, 0)
		for _, rated := range analysis.Moves {
			if lost, listed := q.Lost[rated.Line.String()]; !listed || 2*lost != analysis.Value()-rated.Value {
				t.Errorf("%s: %v loses %d", q.Position, rated.Line, lost)
			}
		}
		if seen[board] || !slices.Contains(Themes, q.Theme) || i > 0 && q.Game().Len() > Practice().Questions[i-1].Game().Len() {
			t.Errorf("%+v is repeated, has no theme or is out of order", q)
		}
		seen[board] = true
	}
	if len(seen) != 100 {
		t.Errorf("there are %d questions", len(seen))
	}
}

func TestTheLevelsScoreWhatTheScaleSays(t *testing.T) {
	var means []any
	for _, level := range levels {
		sittings, right := map[bots.Level]int{bots.Random: 400, bots.Greedy: 40, bots.Strong: 10, bots.Perfect: 1}[level], 0
		bot := bots.Bot{Level: level, Chance: rand.New(rand.NewPCG(1, 0)), Solver: &search}
		for _, q := range Practice().Questions {
			game := q.Game()
			for range sittings {
				if line, _ := bot.Choose(context.Background(), game); q.Lost[line.String()] == 0 {
					right++
				}
			}
		}
		means = append(means, math.Round(float64(right)/float64(sittings)))
	}
	if want := fmt.Sprintf("Random scores about %v, Greedy %v, Strong %v and Perfect %v.", means...); Scale != want {
		t.Errorf("the scale should be %q", want)
	}
}

func TestAFaultCostsItsPositionOnly(t *testing.T) {
	t.Parallel()
	result := sit(t, "faults", Terms{Timeout: time.Minute})
	var kinds []referee.FoulKind
	for _, remark := range result.Worst {
		kinds = append(kinds, remark.Foul.Kind)
	}
	if result.Mark != 97 || !slices.Equal(kinds, []referee.FoulKind{referee.Disconnected, referee.Illegal, referee.Malformed}) || len(result.Games) != 8 {
		t.Errorf("the mark is %d, with %v and %d games", result.Mark, kinds, len(result.Games))
	}
	if !strings.Contains(result.Worst[0].LastWords, "a student's bug") || !result.AddsUp() {
		t.Errorf("the crash is told as %+v", result.Worst[0])
	}
}

func TestABotThatIsSlowInTheOpeningIsNotWaitedFor(t *testing.T) {
	t.Parallel()
	if slow := sit(t, "slow", Terms{Timeout: 100 * time.Millisecond}); slow.Answers[80].Foul.Kind != NotAsked || !strings.Contains(slow.Shortfall(), "were not asked") {
		t.Errorf("slow in the opening, it scores %d. %s", slow.Mark, slow.Shortfall())
	}
}

func TestABotThatIsStuckInTheEndingIsTriedFromTheOtherEnd(t *testing.T) {
	t.Parallel()
	if stuck := sit(t, "stuck", Terms{Timeout: 100 * time.Millisecond}); stuck.Answers[99].Foul != nil && stuck.Answers[98].Foul != nil || stuck.Mark > 85 {
		t.Errorf("stuck in the ending, it scores %d. %s", stuck.Mark, stuck.Shortfall())
	}
}

func TestABotThatRemembersIsNoticedAndCanStartFresh(t *testing.T) {
	t.Parallel()
	if result := sit(t, "memory", Terms{Timeout: time.Minute}); !result.SeemsToRemember() {
		t.Errorf("it went unnoticed, with a mark of %d", result.Mark)
	}
	if result := sit(t, "memory", Terms{Timeout: time.Minute, Fresh: true}); result.Mark != 100 {
		t.Errorf("started fresh, it scores %d", result.Mark)
	}
}

func TestTheWorstAnswersAreExplainedAndLinked(t *testing.T) {
	t.Parallel()
	result := sit(t, "first line", Terms{Timeout: time.Minute})
	var text strings.Builder
	if err := result.WriteText(&text, "https://example.org/"); err != nil || len(result.Worst) != 5 {
		t.Fatal(err, result.Worst)
	}
	for _, remark := range result.Worst {
		lost := Practice().Questions[remark.Number-1].Lost
		if lost[remark.Better] != 0 || lost[remark.Line] == 0 || remark.Why == "" ||
			!strings.Contains(text.String(), "https://example.org/#position="+remark.Position+","+remark.Line+"\n") {
			t.Errorf("%+v is wrong, or missing from\n%s", remark, &text)
		}
	}
}

func TestABotThatNeverConnectsHasNoExam(t *testing.T) {
	result := sit(t, "absent", Terms{Timeout: time.Minute})
	if result.Absent != "ended (exit status 1) before it connected" || !strings.Contains(result.Output, "no module named numpy") || result.Answers != nil {
		t.Errorf("got %+v", result)
	}
}
