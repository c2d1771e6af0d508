//go:build e2e

package uitest

import "testing"

// phoneAudio listens to what the page plays. Like a phone, once locked it lets sound start again only within a gesture.
const phoneAudio = `{
	globalThis.phone = { heard: false, locked: false };
	globalThis.AudioContext = class extends AudioContext {
		#ear = new AnalyserNode(this, { fftSize: 32768 });
		constructor(options) {
			super(options);
			const samples = new Float32Array(this.#ear.fftSize);
			const isLoud = () => (this.#ear.getFloatTimeDomainData(samples), samples.some((sample) => Math.abs(sample) > 0.001));
			phone.isQuiet = () => !isLoud();
			phone.lock = async () => { await super.suspend(); Object.assign(phone, { heard: false, locked: true }); };
			setInterval(() => (phone.heard ||= isLoud()), 20);
		}
		get destination() { return this.#ear; }
		resume() {
			if (phone.locked && !["pointerup", "touchend"].includes(window.event?.type)) return Promise.reject(new Error("not within a gesture"));
			return super.resume();
		}
	};
}`

func TestSoundComesBackEachTimeAPhoneIsUnlocked(t *testing.T) {
	browser := openTab(t, 390, 844, true)
	browser.MustEvalOnNewDocument(phoneAudio)
	u := browser.visit(t, "")
	for _, control := range []string{"Boxes", "Menu", "Boxes"} {
		u.Tap(control)
		u.Until("a sound from "+control, func(Outline) bool { return browser.MustEval(`() => phone.heard`).Bool() })
		u.Until("silence", func(Outline) bool { return browser.MustEval(`() => phone.isQuiet()`).Bool() })
		browser.MustEval(`() => phone.lock()`)
	}
}
