// Plays the game's effects, which sounds/speaker_js.go sends. It is null in a browser that has no sound.

/* exported quartetSpeaker */
var quartetSpeaker = (() => {
  if (!window.AudioContext) return null;
  /** @type {?AudioContext} It is made for the first sound, so a silent game never takes the device. */
  let context = null;
  /** @type {?AudioBufferSourceNode} The sound that waits for the context to run. */
  let waiting = null;

  /** A phone stops the context whenever it is locked or takes a call, and may start it again only within a gesture. */
  function wake() {
    // If the browser refuses, the next gesture asks again.
    if (context && context.state !== "running" && !document.hidden) context.resume().catch(() => {});
  }
  for (const type of ["touchend", "pointerup", "keydown", "visibilitychange"]) document.addEventListener(type, wake, true);

  return {
    /**
     * @param {Uint8Array<ArrayBuffer>} bytes One channel of 32-bit floats.
     * @param {number} sampleRate
     * @returns {AudioBuffer}
     */
    load(bytes, sampleRate) {
      const samples = new Float32Array(bytes.buffer);
      const sound = new AudioBuffer({ length: samples.length, sampleRate });
      sound.copyToChannel(samples, 0);
      return sound;
    },

    /**
     * @param {AudioBuffer} buffer
     * @param {number} playbackRate
     * @param {number} pan
     * @param {number} gain
     */
    play(buffer, playbackRate, pan, gain) {
      if (!context) {
        context = new AudioContext();
        context.onstatechange = () => (waiting = null);
      }
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
      source.connect(new StereoPannerNode(context, { pan })).connect(new GainNode(context, { gain })).connect(context.destination);
      source.start();
      if (context.state === "running") return;
      waiting?.stop(); // or all that was missed would be heard at once
      waiting = source;
      wake();
    },
  };
})();
