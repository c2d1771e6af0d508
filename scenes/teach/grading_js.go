package teach

import "quartet/scenes/app/contract"

// ownsPath is nil, since a page is given no paths.
var ownsPath func(path string) bool

func newGradingTab(contract.Env) contract.View { return noGrading{} }
