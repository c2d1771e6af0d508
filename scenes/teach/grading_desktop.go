//go:build !js

package teach

import (
	"quartet/scenes/app/contract"
	"quartet/scenes/teach/grading"
)

var ownsPath = grading.IsDownload

func newGradingTab(env contract.Env) contract.View {
	if env.Desktop() == nil {
		return noGrading{}
	}
	return grading.New(env)
}
