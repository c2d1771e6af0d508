package solver

import "context"

// Within returns a context that ends once the solver has searched about so many more positions. Unlike a
// deadline, that gives the same answer on a slow machine. Call release when the searches are done.
func (s *Solver) Within(ctx context.Context, positions int64) (limited context.Context, release func()) {
	limited, cancel := context.WithCancel(ctx)
	limit, progress := s.searched+positions, s.Progress
	s.Progress = func(searched int64) {
		if searched > limit {
			cancel()
		}
	}
	return limited, func() {
		s.Progress = progress
		cancel()
	}
}
