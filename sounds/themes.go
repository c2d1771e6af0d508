package sounds

func (t Theme) score() *score {
	return [...]func() *score{
		MenuTheme: menuScore, GlassTheme: glassScore, WaterTheme: waterScore, WorkshopTheme: workshopScore, StageTheme: stageScore,
	}[t]()
}

// menuScore is an easy song in C major, for piano. A flute takes the middle.
func menuScore() *score {
	const (
		opening  = "e5 - g5 - e5 - d5 c5 | d5 - - b4 g4 - . . | c5 - e5 - c5 - b4 a4 | a4 - - c5 f5 - . . |"
		question = "e5 - g5 - a5 - g5 e5 | d5 - - e5 d5 - b4 - | a4 - c5 - f5 - e5 c5 | d5 - - - - - . . |"
		answer   = "f5 - e5 - d5 - a4 - | b4 - d5 - g5 - f5 d5 | e5 - - d5 c5 - - - | - - - - . . . . |"
		middle   = "a5 - - - g5 - f5 - | g5 - - - d5 - . . | g5 - - - e5 - b4 - | c5 - - d5 e5 - . . |" +
			"f5 - - - e5 - d5 - | e5 - - - g5 - b4 - | a4 - c5 - f5 - a5 - | g5 - - - d5 - . . |"
	)
	return &score{step: 0.255, stepsInBar: 8, chords: "cgafcgfg cgafdgcc fgeadefg cgafdgcc", room: 1, gain: 0.0425, parts: []part{
		{instrument: piano, gain: 1, pan: 0.05, sections: "12", line: opening + question + opening + answer},
		{instrument: flute, gain: 0.65, pan: 0.1, sections: "3", line: middle},
		{instrument: bell, gain: 0.9, pan: 0.1, sections: "4", line: opening + answer},
		{instrument: pad, gain: 0.25, pan: -0.3, low: "g3", folded: true, line: "135 - - - - - - -"},
		{instrument: harp, gain: 0.3, pan: -0.4, low: "a3", folded: true, sections: "234", line: ". 1 3 5 . 3 5 3"},
		{instrument: bass, gain: 0.55, low: "e2", line: "1 - - 1 5 - - ."},
		{instrument: shaker, gain: 0.45, pan: 0.4, low: "c8", line: ". o x o . o x o"},
		{instrument: drum, gain: 0.45, low: "c2", sections: "234", line: "x . . . o . . ."},
		{instrument: viola, gain: 0.5, low: "g3", folded: true, swells: true, line: "15 3 15 3 15 3 15 3"},
	}}
}

// glassScore is a slow waltz in F Lydian, for bells over a harp and an organ, in a great hall.
func glassScore() *score {
	const (
		opening  = "c5 - f5 - a5 - | b5 - - - g5 - | a5 - g5 f5 c5 - | d5 - - - . . |"
		question = "e5 - a5 - c6 - | b5 - - a5 g5 - | a5 - f5 - e5 f5 | g5 - - - . . |"
		answer   = "e5 - a5 - c6 - | d6 - b5 - g5 - | a5 - - g5 e5 - | f5 - - - - - |"
		middle   = "f5 - - e5 d5 - | e5 - - - c5 - | b4 - e5 - g5 - | a5 - - - e5 - |" +
			"f5 - a5 - d6 - | c6 - - b5 g5 - | b5 - - a5 g5 - | d5 - - - . . |"
	)
	return &score{step: 0.335, stepsInBar: 6, chords: "fgfgaefg fgfgagff daeadcgg fgfgagff", room: 1.7, gain: 0.046, parts: []part{
		{instrument: bell, gain: 0.9, pan: 0.2, sections: "124", line: opening + question + opening + answer},
		{instrument: flute, gain: 0.55, pan: 0.1, sections: "3", line: middle},
		{instrument: whale, gain: 0.3, pan: -0.2, low: "e4", folded: true, sections: "4", line: "3 - - - 5 -"},
		{instrument: harp, gain: 0.45, pan: -0.4, low: "d3", line: "1 3 5 8 5 3"},
		{instrument: organ, gain: 0.17, pan: 0.3, low: "a3", folded: true, line: "135 - - - - -"},
		{instrument: organ, gain: 0.35, low: "d2", line: "1 - - - - -"},
		{instrument: block, gain: 0.14, pan: 0.5, low: "c7", sections: "234", line: ". . x . o ."},
		{instrument: viola, gain: 0.55, low: "c4", folded: true, swells: true, line: "15 3 15 3 15 3"},
		{instrument: drum, gain: 0.7, low: "f2", swells: true, line: "x . . . o o"},
	}}
}

// waterScore is one long, slow call in D Dorian, over a heartbeat, with bubbles and a sonar.
func waterScore() *score {
	const call = "a4 - - - d5 - e5 - | f5 - - - - - e5 d5 | b4 - - - - - d5 - | g4 - - - - - . . |" +
		"a4 - - - d5 - e5 - | f5 - - - a5 - g5 f5 | e5 - - - - - g5 - | e5 - - - - - . . |" +
		"a5 - - - g5 - f5 - | d5 - - - b4 - d5 - | e5 - - - c5 - a4 - | b4 - - - - - . . |" +
		"a4 - c5 - f5 - - - | e5 - - - c5 - g4 - | b4 - - - d5 - e5 - | d5 - - - - - . . |"
	return &score{step: 0.5, stepsInBar: 8, chords: "ddgg dfca fgae fcgd", room: 2.2, gain: 0.05, parts: []part{
		{instrument: whale, gain: 0.6, pan: 0.15, line: call},
		{instrument: pad, gain: 0.35, pan: -0.3, low: "f3", folded: true, line: "135 - - - - - - -"},
		{instrument: organ, gain: 0.45, low: "c2", line: "1 - - - - - - -"},
		{instrument: droplet, gain: 0.4, pan: 0.6, low: "a4", sections: "234", line: ". 1 5 . . 8 . 5 | . . 3 5 . 8 3 ."},
		{instrument: bell, gain: 0.16, pan: -0.6, low: "d6", line: ". . . . . . . . | . . . . . . x o"},
		{instrument: drum, gain: 0.6, low: "d2", line: "x o . . x o . ."},
		{instrument: viola, gain: 0.55, low: "a2", swells: true, line: "18 5 18 5 18 5 18 5"},
		{instrument: block, gain: 0.4, low: "a5", swells: true, line: "o x"},
	}}
}

// workshopScore is a clockwork tune in G Mixolydian, for marimba and wood blocks. Its bars of seven limp like a cam.
func workshopScore() *score {
	const (
		opening  = "g4 b4 d5 . g5 . d5 | e5 d5 b4 . d5 . . | f4 a4 c5 . f5 . c5 | d5 c5 b4 . g4 . . |"
		question = "e5 . e5 g5 e5 d5 c5 | g4 . c5 . e5 . . | f5 . f5 a5 f5 e5 c5 | d5 . a4 . d5 . . |"
		answer   = "e5 . e5 g5 e5 d5 c5 | a4 c5 f5 . e5 c5 a4 | b4 . d5 . b4 a4 f4 | g4 . g5 . g4 . . |"
		whistled = "b4 - e5 - g5 - - | a5 - e5 - c5 - - | d5 - f5 - a5 - f5 | g5 - - - d5 - . |" +
			"b4 - e5 - g5 - b5 | a5 - e5 - c5 - e5 | f5 - c5 - a4 - c5 | f5 - - - e5 - . |"
	)
	return &score{step: 0.235, stepsInBar: 7, chords: "ggfgccfd ggfgcfgg eadgeaff ggfgccfd ggfgcfgg", room: 0.5, gain: 0.038, parts: []part{
		{instrument: marimba, gain: 1.1, pan: 0.05, sections: "14", line: opening + question},
		{instrument: marimba, gain: 1.1, pan: 0.05, sections: "25", line: opening + answer},
		{instrument: flute, gain: 0.6, pan: 0.15, sections: "3", line: whistled},
		{instrument: flute, gain: 0.28, pan: -0.3, low: "g5", folded: true, sections: "45", line: "3 - - - 5 - ."},
		{instrument: harp, gain: 0.3, pan: -0.3, low: "g3", folded: true, line: ". 135 . 135 . 35 13"},
		{instrument: bass, gain: 0.7, low: "e2", line: "1 - 5 . 8 - 5"},
		{instrument: block, gain: 0.35, pan: -0.5, low: "g5", line: "x . . . x . ."},
		{instrument: block, gain: 0.3, pan: 0.5, low: "d6", line: ". . x . . o x"},
		{instrument: brush, gain: 0.25, pan: 0.3, low: "g6", sections: "2345", line: ". . . . x . . | . . . . x . o"},
		{instrument: viola, gain: 0.7, low: "d3", swells: true, line: "1 8 5 8 1 8 5"},
		{instrument: shaker, gain: 0.5, low: "g7", swells: true, line: "x o x o x o o"},
	}}
}

// stageScore is a swung show tune in A minor, for a horn over a walking bass and brushes.
func stageScore() *score {
	const (
		opening  = ". e5 . e5 c5 a4 c5 e5 | f5 - - d5 - - . . | . d5 . d5 b4 g4 b4 d5 | e5 - - c5 - - . . |"
		question = ". c5 . c5 a4 c5 e5 c5 | d5 - f5 a5 - - f5 d5 | e5 - . b4 d5 - b4 g4 | b4 - - - . . . . |"
		answer   = ". c5 . c5 a4 c5 f5 a5 | g5 - e5 d5 - b4 g4 b4 | a4 - . e5 . c5 a4 - | - - . . . . . . |"
		middle   = "a5 - - f5 . c5 e5 f5 | a5 - g5 f5 - - . . | g5 - - e5 . c5 d5 e5 | g5 - a5 e5 - - . . |" +
			"f5 - - d5 . a4 c5 d5 | f5 - a5 f5 - - d5 - | e5 . e5 . g5 . g5 . | b5 - - - . . . . |"
	)
	return &score{step: 0.24, swing: 0.3, stepsInBar: 8, chords: "adgcfdee adgcfeaa ffccddee adgcfeaa", room: 0.8, gain: 0.04, parts: []part{
		{instrument: horn, gain: 0.75, pan: 0.15, sections: "124", line: opening + question + opening + answer},
		{instrument: piano, gain: 0.9, pan: -0.1, sections: "3", line: middle},
		{instrument: piano, gain: 0.28, pan: -0.4, low: "g3", folded: true, line: "357 - . 357 . . . . | . . 357 . . 357 - ."},
		{instrument: organ, gain: 0.13, pan: 0.4, low: "c4", folded: true, sections: "34", line: "37 - - - - - - -"},
		{instrument: bass, gain: 0.75, low: "e2", line: "1 - 2 - 3 - 5 - | 8 - 5 - 3 - 1 -"},
		{instrument: shaker, gain: 0.45, pan: 0.5, low: "e8", line: "x . x o x . x o"},
		{instrument: brush, gain: 0.3, pan: -0.2, low: "a6", line: ". . x . . . x ."},
		{instrument: viola, gain: 0.42, low: "c4", folded: true, swells: true, line: "135 - - 135 - - 15 3"},
		{instrument: drum, gain: 0.7, low: "a2", swells: true, line: ". o x o . o x x"},
	}}
}
