package botmarks

import (
	"fmt"

	"quartet/engine/classroom/exam"
	"quartet/engine/triangles"
)

// board is a remark's position as SVG paths, in which a cell is one unit wide.
type board struct {
	// Own and Others are the triangles that each side has taken.
	Own, Others           string
	Lines, Played, Better string
	Points                []triangles.Point
}

func boardOf(remark exam.Remark) (b board) {
	segment := func(text string) string {
		line, err := triangles.ParseLine(text)
		if err != nil { // a foul has neither a line nor a better one
			return ""
		}
		return fmt.Sprintf("M%d %dL%d %d", line.From.Col, line.From.Row, line.To.Col, line.To.Row)
	}
	game, _ := triangles.ParseGame(remark.Position) // it is one of the exam's
	for _, move := range game.Moves() {
		b.Lines += segment(move.Line.String())
		for _, t := range move.Closed {
			shape := fmt.Sprintf("M%d %dL%d %dL%d %dZ", t[0].Col, t[0].Row, t[1].Col, t[1].Row, t[2].Col, t[2].Row)
			if move.Player == game.Board().Turn() {
				b.Own += shape
			} else {
				b.Others += shape
			}
		}
	}
	b.Played, b.Better = segment(remark.Line), segment(remark.Better)
	for row := range game.Board().Size().Rows {
		for col := range game.Board().Size().Cols {
			b.Points = append(b.Points, triangles.Point{Row: row, Col: col})
		}
	}
	return b
}
