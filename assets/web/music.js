// Plays the music, which sounds/music_js.go makes. A theme is one looping buffer, and every fade is the browser's own,
// so nothing that holds up this thread can break the sound. It is null in a browser that has no sound.

/**
 * @typedef {object} Synthesiser
 * @property {(theme: number) => number} begin Starts on a theme, and returns its length in frames.
 * @property {() => Uint8Array<ArrayBuffer>} more Returns the next frames, if any, as 32-bit floats: left, then right, then swell.
 * @property {number} sampleRate
 * @property {number} fadeInTime
 * @property {number} fadeOutTime
 * @property {number} swellTime
 * @property {number} volumeTime
 */

/** @typedef {{theme: number, source: AudioBufferSourceNode, fader: GainNode, swell: GainNode}} Track */

/* exported quartetMusic */
var quartetMusic = (() => {
  if (!window.AudioContext) return null;
  const channels = 3;
  /** So many of a fade's time constants leave nothing to hear. */
  const wholeFade = 6;
  /** @type {Synthesiser} */
  let synthesiser;
  let wanted = { theme: 0, gain: 0, tension: 0 };
  /** A page may not make a sound before its first gesture. */
  let touched = false;
  let focused = false;
  /** @type {AudioContext} The effects have another, so that this one can be paused. It is made when music is first heard. */
  let context;
  /** @type {GainNode} */
  let volume;
  /** @type {?Track} */
  let playing = null;
  /** @type {?{theme: number, buffer: AudioBuffer, filled: number}} The loop that is being made. */
  let making = null;
  /** The timer of what is to be done next: more of the loop, or the pause that follows a fade. */
  let timer = 0;

  /**
   * @param {GainNode} node
   * @param {number} gain
   * @param {number} timeConstant
   */
  function fade(node, gain, timeConstant) {
    node.gain.setTargetAtTime(gain, context.currentTime, timeConstant);
  }

  /** Brings the sound into line with what is wanted. */
  function update() {
    clearTimeout(timer);
    if (touched && focused && !document.hidden && wanted.gain > 0) play();
    else if (context) pause();
  }

  function pause() {
    fade(volume, 0, synthesiser.volumeTime);
    timer = setTimeout(() => context.suspend().catch(() => {}), 1000 * wholeFade * synthesiser.volumeTime);
  }

  function play() {
    if (!context) {
      context = new AudioContext({ sampleRate: synthesiser.sampleRate, latencyHint: "playback" });
      volume = new GainNode(context, { gain: 0 });
      volume.connect(context.destination);
    }
    if (playing && playing.theme !== wanted.theme && context.state !== "running") {
      playing.source.stop(); // it was left in silence, so there is nothing to fade from
      playing = null;
    }
    // A phone stops the context when it is locked, and may refuse this outside a gesture. The next one asks again.
    context.resume().catch(() => {});
    fade(volume, wanted.gain, synthesiser.volumeTime);
    if (playing?.theme === wanted.theme) {
      making = null;
      fade(playing.swell, wanted.tension, synthesiser.swellTime);
    } else {
      timer = setTimeout(makeMore);
    }
  }

  /** Works on the wanted theme's loop for a small part of a frame. The old theme plays on until the new one is whole. */
  function makeMore() {
    const until = performance.now() + 4;
    if (making?.theme !== wanted.theme) {
      const length = synthesiser.begin(wanted.theme);
      making = { theme: wanted.theme, buffer: new AudioBuffer({ length, numberOfChannels: channels, sampleRate: synthesiser.sampleRate }), filled: 0 };
    }
    const { buffer } = making;
    while (making.filled < buffer.length && performance.now() < until) {
      const samples = new Float32Array(synthesiser.more().buffer);
      const frames = samples.length / channels;
      for (let channel = 0; channel < channels; channel++) {
        buffer.copyToChannel(samples.subarray(channel * frames, (channel + 1) * frames), channel, making.filled);
      }
      making.filled += frames;
    }
    if (making.filled < buffer.length) timer = setTimeout(makeMore);
    else crossFadeTo(making.theme, buffer);
  }

  /**
   * @param {number} theme
   * @param {AudioBuffer} buffer
   */
  function crossFadeTo(theme, buffer) {
    if (playing) {
      fade(playing.fader, 0, synthesiser.fadeOutTime);
      playing.source.stop(context.currentTime + wholeFade * synthesiser.fadeOutTime);
    }
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const apart = new ChannelSplitterNode(context, { numberOfOutputs: channels });
    const stereo = new ChannelMergerNode(context, { numberOfInputs: 2 });
    const [fader, swell] = [new GainNode(context, { gain: 0 }), new GainNode(context, { gain: 0 })];
    source.connect(apart);
    apart.connect(stereo, 0, 0);
    apart.connect(stereo, 1, 1);
    apart.connect(swell, 2).connect(fader);
    stereo.connect(fader).connect(volume);
    source.onended = () => fader.disconnect(); // which lets the buffer go
    source.start();
    fade(fader, 1, synthesiser.fadeInTime);
    playing = { theme, source, fader, swell };
    update();
  }

  function noteGesture() {
    touched = focused = true;
    update();
  }

  /** @param {FocusEvent} event */
  function noteFocus(event) {
    focused = event.type === "focus";
    update();
  }

  for (const type of ["touchend", "pointerup", "click", "keydown"]) document.addEventListener(type, noteGesture, true);
  document.addEventListener("visibilitychange", update);
  window.addEventListener("focus", noteFocus);
  window.addEventListener("blur", noteFocus);

  return {
    /** @param {Synthesiser} given */
    connect(given) {
      synthesiser = given;
    },

    /**
     * @param {number} theme
     * @param {number} gain
     * @param {number} tension
     */
    set(theme, gain, tension) {
      wanted = { theme, gain, tension };
      update();
    },
  };
})();
