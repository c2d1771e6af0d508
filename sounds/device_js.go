package sounds

import "syscall/js"

// AnswerProbe does nothing in a browser, which needs no probe.
func AnswerProbe() {}

func deviceWorks() bool { return js.Global().Get("AudioContext").Truthy() }
