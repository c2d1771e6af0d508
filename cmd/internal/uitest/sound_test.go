//go:build e2e

package uitest

import "testing"

// phoneAudio listens to what the page plays, in phone.effects and phone.music, which each have an audio context.
// Like a phone, once locked it lets sound start again only within a gesture.
const phoneAudio = `{
	globalThis.phone = {};
	globalThis.AudioContext = class extends AudioContext {
		#ear = new AnalyserNode(this, { fftSize: 32768 });
		#locked = false;
		heard = false;
		constructor(options) {
			super(options);
			phone[options ? "music" : "effects"] = this;
			setInterval(() => (this.heard ||= this.state === "running" && !this.isQuiet()), 20);
		}
		get destination() { return this.#ear; }
		latest() {
			const samples = new Float32Array(this.#ear.fftSize);
			this.#ear.getFloatTimeDomainData(samples);
			return samples;
		}
		isQuiet() { return this.latest().every((sample) => Math.abs(sample) <= 0.001); }
		async lock() {
			this.#locked = true;
			await super.suspend();
			this.heard = false;
		}
		resume() {
			if (this.#locked && !["pointerup", "touchend"].includes(window.event?.type)) return Promise.reject(new Error("not within a gesture"));
			return super.resume();
		}
	};
}`

// untilTrue waits for an expression in the page.
func (b *tab) untilTrue(u User, what, expression string) {
	u.Until(what, func(Outline) bool { return b.MustEval(`() => Boolean(` + expression + `)`).Bool() })
}

func TestSoundComesBackEachTimeAPhoneIsUnlocked(t *testing.T) {
	browser := openTab(t, 390, 844, true)
	browser.MustEvalOnNewDocument(phoneAudio)
	u := browser.visit(t, "")
	for _, control := range []string{"Boxes", "Menu", "Boxes"} {
		u.Tap(control)
		browser.untilTrue(u, "a sound from "+control, `phone.effects?.heard`)
		browser.untilTrue(u, "music after "+control, `phone.music?.heard`)
		browser.untilTrue(u, "the end of the effects", `phone.effects.isQuiet()`)
		browser.MustEval(`() => Promise.all([phone.effects.lock(), phone.music.lock()])`)
	}
}

// longestGapWhileBlocked holds the page's thread for six seconds of the music's own clock, so that a slow machine
// changes nothing. It returns the longest silence in that time, in seconds.
const longestGapWhileBlocked = `() => {
	const music = phone.music;
	let longest = 0;
	for (const until = music.currentTime + 6; music.currentTime < until; ) {
		for (const next = music.currentTime + 1; music.currentTime < next; );
		const samples = music.latest().slice(-music.sampleRate);
		let gap = 0;
		for (const sample of samples) {
			gap = Math.abs(sample) < 1e-5 ? gap + 1 : 0;
			longest = Math.max(longest, gap);
		}
	}
	return longest / music.sampleRate;
}`

func TestMusicPlaysThroughABlockedPageAndStopsInTheBackground(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	browser.MustEvalOnNewDocument(phoneAudio)
	u := browser.visit(t, "")
	u.Expect("Boxes")
	if browser.MustEval(`() => "music" in phone`).Bool() {
		t.Error("the music took the device before any gesture")
	}
	u.Tap("Boxes")
	browser.untilTrue(u, "music", `phone.music?.heard`)
	if gap := browser.MustEval(longestGapWhileBlocked).Num(); gap > 0.005 {
		t.Errorf("the music broke for %.3f s", gap)
	}

	const showPage = `(shown) => {
		Object.defineProperty(document, "hidden", { value: !shown, configurable: true });
		document.dispatchEvent(new Event("visibilitychange"));
	}`
	const focusPage = `(focused) => { window.dispatchEvent(new FocusEvent(focused ? "focus" : "blur")) }`
	for _, attend := range []string{showPage, focusPage} {
		browser.MustEval(attend, false)
		browser.untilTrue(u, "the music to stop", `phone.music.state === "suspended"`)
		stoppedAt := browser.MustEval(`() => phone.music.currentTime`).String()
		browser.MustEval(attend, true)
		browser.untilTrue(u, "the music to go on", `phone.music.currentTime > 2 + `+stoppedAt+` && !phone.music.isQuiet()`)
	}
}
