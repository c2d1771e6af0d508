package course

import (
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"quartet/engine/challenge"
	"quartet/engine/library/daily"
	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/machine"
	"quartet/engine/rps/opponents"
	"quartet/engine/timeline"
)

// try gives an answer, and checks the verdict, the saved work, and that the attempt itself is as it was.
func try(t *testing.T, step challenge.Challenge, attempt challenge.Attempt, answer string, right bool) challenge.Attempt {
	t.Helper()
	work := attempt.Work()
	next, err := attempt.Answer(t.Context(), answer)
	if err != nil {
		t.Fatalf("%s %q: %v", step.Do, answer, err)
	}
	verdict, resumed := next.Verdict(), step.Begin(next.Work())
	if right == (verdict.Standing == challenge.Wrong) || !right && verdict.Text == "" {
		t.Errorf("%s %q is judged %+v", step.Do, answer, verdict)
	}
	if !right {
		verdict = attempt.Verdict()
	}
	if !reflect.DeepEqual(resumed.Verdict(), verdict) || resumed.Work() != next.Work() || attempt.Work() != work {
		t.Errorf("%s %q resumes from %q as %+v", step.Do, answer, next.Work(), resumed.Verdict())
	}
	return next
}

// winningHands works them out from the machine, or from what the lesson says of its opponent.
func winningHands(w Winning) (hands []rps.Move) {
	switch w.Match.Setup().Seats[1] {
	case duel.Machine:
		return w.Match.State().Machine.Answer(w.Wins)
	case duel.Champion:
		return []rps.Move{rps.Rock.Counter().Counter()}
	}
	last := w.Match.Move(0)
	its := last[1]
	if last.Result() == rps.Win {
		its = its.Counter()
	}
	for range w.Wins {
		its = its.Counter()
		hands = append(hands, its)
	}
	return hands
}

// traced plays the machine, to say of each answer whether it is right.
func traced(question Tracing) map[string]bool {
	m := question.machine()
	follow := func(hand rps.Move) (path []int, net int) {
		player := machine.NewPlayer(m)
		for range 100 {
			net += int(rps.Judge(hand, player.Choose()))
			player.Observe(player.Choose(), hand)
		}
		return player.Path(), net
	}
	right := map[string]bool{}
	if question.Ask == AskRepeat {
		for _, hand := range rps.Moves() {
			_, net := follow(hand)
			right[hand.Letter()] = net > 10
		}
		return right
	}
	path, _ := follow(question.Repeated())
	at := 1
	for question.Ask == AskAgain && !slices.Contains(path[:at], path[at]) {
		at++
	}
	for state := range m.States {
		right[strconv.Itoa(state)] = state == path[at]
	}
	return right
}

// solved asks the solver of equilibria the same.
func solved(m Mixing) map[string]bool {
	want := m.Table.Equilibria()[0].MixOf(m.Side)
	if m.Against != nil {
		expected := m.Table.Expects(0, m.Against.Mix())
		want = Always(rps.Move(slices.Index(expected, slices.MaxFunc(expected, (*big.Rat).Cmp)))).Mix()
	}
	right := map[string]bool{}
	for _, mix := range EveryMix() {
		right[mix.String()] = slices.Equal(mix.Mix().Strings(), want.Strings())
	}
	return right
}

// sparred lets each style meet the champion.
func sparred(t *testing.T, s Sparring) map[string]bool {
	const rounds, drawnWithin = 1000, 0.15 // nearly six times the spread of a random player's average
	right := map[string]bool{}
	for _, s.Chosen = range s.Styles {
		players, utilities := s.Trial(timeline.Chance(1))
		averages, _ := opponents.Trial(t.Context(), players[0], players[1], utilities, rounds)
		right[s.Chosen.ID] = averages[rounds-1] > -drawnWithin
	}
	return right
}

func TestTheSolversAgreeWithEveryVerdictOfEveryLesson(t *testing.T) {
	for _, lesson := range RPS.Lessons() {
		for _, step := range lesson.Steps {
			attempt := step.Begin("")
			var answers map[string]bool
			switch begun := attempt.(type) {
			case Winning:
				for _, hand := range winningHands(begun) {
					try(t, step, attempt, hand.Counter().Letter(), false)
					try(t, step, attempt, hand.Counter().Counter().Letter(), false)
					attempt = try(t, step, attempt, hand.Letter(), true)
				}
			case Tracing:
				answers = traced(begun)
			case Mixing:
				answers = solved(begun)
			case Sparring:
				answers = sparred(t, begun)
			}
			for answer, right := range answers {
				if next := try(t, step, step.Begin(""), answer, right); right {
					attempt = next
				}
			}
			if _, err := attempt.Answer(t.Context(), "r"); err == nil || attempt.Verdict().Standing != challenge.Right {
				t.Errorf("%s ends as %+v", step.Do, attempt.Verdict())
			}
			if _, err := step.Begin("").Answer(t.Context(), "9"); err == nil {
				t.Errorf("%s takes 9 for an answer", step.Do)
			}
		}
	}
}

func TestHintsLeadThroughEveryUnit(t *testing.T) {
	today, _ := RPS.Daily(t.Context(), "2026-01-01", daily.Ungraded)
	for _, unit := range slices.Concat(RPS.Lessons(), RPS.Puzzles(), []challenge.Unit{today}) {
		for _, step := range unit.Steps {
			for attempt := step.Begin(""); attempt.Verdict().Standing == challenge.Open; {
				hint, _ := attempt.Hint(t.Context(), 0)
				attempt = try(t, step, attempt, hint.Answer, true)
			}
		}
	}
}

func TestEarlierSavesResume(t *testing.T) {
	lessons := RPS.Lessons()
	for work, step := range map[string]challenge.Challenge{"R": lessons[0].Steps[0], "1": lessons[1].Steps[0], "Roll a die": lessons[5].Steps[1]} {
		if verdict := step.Begin(work).Verdict(); verdict.Standing != challenge.Right {
			t.Errorf("%q resumes as %+v", work, verdict)
		}
	}
	if m := lessons[3].Steps[1].Begin("[4 4 4]").(Mixing); m.Set != (Twelfths{4, 4, 4}) || m.Tried {
		t.Errorf("a mix that was only set resumes as %+v", m)
	}
}
