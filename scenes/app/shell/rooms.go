package shell

import "quartet/scenes/app/contract"

// Invite implements contract.Env.
func (a *App) Invite(contract.Proposal) {}
