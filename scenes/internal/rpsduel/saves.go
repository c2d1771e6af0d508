package rpsduel

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"quartet/engine/rps"
	"quartet/engine/rps/machine"
	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
	"quartet/engine/save"
	"quartet/scenes/internal/ui"
)

const (
	machineKey    = "rps/machine"
	workshopKey   = "rps/workshop"
	strategiesKey = "rps/strategies"
	championKey   = "rps/champion"
	friendKey     = "rps/friend"
	netKey        = "rps/net/champion"
)

type savedMatch struct {
	Rounds int    `json:"rounds"`
	Moves  string `json:"moves"`
	Seed   uint64 `json:"seed"`
}

type savedMachine struct {
	// States holds each state's move, and its next state on rock, paper and scissors.
	States [][4]int `json:"states"`
	Start  int      `json:"start"`
}

type savedMachineMatch struct {
	savedMatch
	savedMachine
	Built bool   `json:"built"`
	Rival string `json:"rival"`
}

type savedStrategies struct {
	savedMatch
	Human    string  `json:"human"`
	CPU      string  `json:"cpu"`
	ZeroSum  bool    `json:"zeroSum"`
	Ticked   [4]bool `json:"ticked"`
	OnlyOne  bool    `json:"onlyOne"`
	Unmasked bool    `json:"unmasked"`
}

func (d *duel) saved(seed uint64) savedMatch {
	return savedMatch{d.match.Length(), d.match.History(), seed}
}

// resume checks a saved match, has start begin it, and plays its moves again.
func resume(saved savedMatch, start func() *duel) error {
	trial, err := rps.NewMatch(nil, saved.Rounds)
	if err == nil {
		err = trial.Replay(saved.Moves)
	}
	if err != nil {
		return err
	}
	d := start()
	defer d.catchUp()
	return d.match.Replay(saved.Moves)
}

func saveMachine(m machine.Machine) savedMachine {
	saved := savedMachine{Start: m.Start}
	for _, s := range m.States {
		saved.States = append(saved.States, [4]int{int(s.Move), s.Next[0], s.Next[1], s.Next[2]})
	}
	return saved
}

func (saved savedMachine) machine() (machine.Machine, error) {
	m := machine.Machine{Start: saved.Start}
	for _, s := range saved.States {
		m.States = append(m.States, machine.State{Move: rps.Move(s[0]), Next: [3]int(s[1:])})
	}
	return m, m.Check()
}

func (s *machineTab) Save() {
	s.env.Saves().Set(machineKey, savedMachineMatch{s.duel.saved(s.seed), saveMachine(s.machine), s.built, s.rivalName})
	if s.workshop != nil {
		s.env.Saves().Set(workshopKey, saveMachine(s.workshop.machine))
	}
}

func (s *machineTab) restore() {
	ui.Restore(s.env, machineKey, func(saved savedMachineMatch) error {
		m, err := saved.machine()
		if err != nil || saved.Rival != "" && !slices.Contains(opponents.Names(), saved.Rival) {
			return errors.Join(err, errors.New("the machine or its opponent is unknown"))
		}
		err = resume(saved.savedMatch, func() *duel { s.start(m, saved.Built, saved.Rival, saved.Rounds, saved.Seed); return s.duel })
		for i := 0; s.rival != nil && i < len(s.duel.rounds()); i++ {
			s.rival.Choose()
			s.rival.Observe(s.duel.rounds()[i].Human, s.duel.rounds()[i].CPU)
		}
		return err
	})
	ui.Restore(s.env, workshopKey, func(saved savedMachine) error {
		m, err := saved.machine()
		if err == nil {
			s.workshop = &workshop{machine: m}
		}
		return err
	})
}

func (s *strategyTab) Save() {
	e := &s.editor
	s.env.Saves().Set(strategiesKey, savedStrategies{s.duel.saved(s.seed), e.table.Human.String(), e.table.CPU.String(), e.zeroSum, s.ticked, s.onlyOne, s.unmasked})
}

// parseTable makes the game zero-sum when the CPU's utilities are empty.
func parseTable(human, cpu string) (table nash.Table, err error) {
	if table.Human, err = nash.ParseUtilities(human); err != nil {
		return table, fmt.Errorf("the human's utilities: %w", err)
	}
	if table.CPU, err = nash.ParseUtilities(cmp.Or(cpu, table.Human.Negated().String())); err != nil {
		return table, fmt.Errorf("the CPU's utilities: %w", err)
	}
	return table, nil
}

func (s *strategyTab) restore() {
	ui.Restore(s.env, strategiesKey, func(saved savedStrategies) error {
		table, err := parseTable(saved.Human, saved.CPU)
		if err != nil {
			return err
		}
		return resume(saved.savedMatch, func() *duel {
			s.ticked, s.onlyOne = saved.Ticked, saved.OnlyOne
			s.editor.load(table)
			s.start(saved.Seed)
			s.editor.zeroSum, s.unmasked = saved.ZeroSum, saved.Unmasked
			return s.duel
		})
	})
}

func (s *championTab) Save() {
	s.env.Saves().Set(championKey, s.duel.saved(s.seed))
	if tally := s.duel.tally; s.duel.over() {
		s.env.Saves().Raise(netKey, tally.Wins-tally.Losses)
	}
}

func (s *championTab) restore() {
	ui.Restore(s.env, championKey, func(saved savedMatch) error {
		return resume(saved, func() *duel { s.start(saved.Rounds, saved.Seed); return s.duel })
	})
}

func (s *friendTab) Save() { s.env.Saves().Set(friendKey, s.duel.saved(0)) }

func (s *friendTab) restore() {
	ui.Restore(s.env, friendKey, func(saved savedMatch) error {
		return resume(saved, func() *duel { s.start(saved.Rounds); return s.duel })
	})
}

func record(saves *save.Store) string {
	net, held := saves.Record(netKey)
	return ui.Either(held, fmt.Sprintf("Best: %+d against the champion", net), "")
}

func link(values map[string]string) (func(ui.Scene), error) {
	if _, given := values["human"]; !given && values["cpu"] == "" {
		return nil, nil
	}
	table, err := parseTable(values["human"], values["cpu"])
	return func(opened ui.Scene) {
		s := opened.(*scene)
		s.Turn(s.strategies)
		s.strategies.editor.load(table)
	}, err
}
