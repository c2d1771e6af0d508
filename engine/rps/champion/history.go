package champion

// window is how many rounds are remembered, which keeps the time of a move from growing.
const window = 1024

// The two players. The champion studies itself too, to see what the other side may have found.
const (
	them = iota
	us
)

// history holds the latest rounds, each as a pair of moves by player.
type history struct {
	rounds [window][2]uint8
	length int
}

// ago returns a player's move n rounds back, from 1. Before the start it is rock.
func (h *history) ago(player, n int) int { return int(h.rounds[(h.length-n)&(window-1)][player]) }

func (h *history) add(round [2]uint8) {
	h.rounds[h.length&(window-1)] = round
	h.length++
}

// step returns how far round the cycle rock, paper, scissors it is from one move to another.
func step(from, to int) int { return (to - from + 3) % 3 }

// forecast gives a weight to each move that a player may make next.
type forecast [3]float32

// turned shifts the weights round the cycle.
func (f forecast) turned(by int) forecast {
	return forecast{f[step(by, 0)], f[step(by, 1)], f[step(by, 2)]}
}

func (f forecast) likeliest() (move int) {
	for i, weight := range f {
		if weight > f[move] {
			move = i
		}
	}
	return move
}

// payoffs returns what each of our moves would net against the forecast.
func (f forecast) payoffs() forecast { return forecast{f[2] - f[1], f[0] - f[2], f[1] - f[0]} }

func (f forecast) scaled(k float32) forecast { return forecast{k * f[0], k * f[1], k * f[2]} }

func (f forecast) plus(g forecast) forecast { return forecast{f[0] + g[0], f[1] + g[1], f[2] + g[2]} }

func (f forecast) total() float32 { return f[0] + f[1] + f[2] }
