package art

import "quartet/scenes/kit/graph"

// The size of the space in which a small picture of a game, a record or a challenge is drawn.
const PictureWidth, PictureHeight = 240.0, 180.0

// Framed returns a pen for such a picture, fitted to a frame. Screen readers pass over it.
func Framed(p graph.Pen, frame graph.Rect) graph.Pen {
	return p.Muted().Clipped(frame).Fitted(frame, PictureWidth, PictureHeight)
}
