package mines

// Tension implements contract.Tense.
func (b *workbench) Tension() float64 { return b.moment().Tension() }
