// Runs in a measured page before its own scripts: it counts the frames that paint, and presses keys.
globalThis.probe = (() => {
  let draws = 0;
  let painted = 0;
  const draw = WebGL2RenderingContext.prototype.drawElements;
  WebGL2RenderingContext.prototype.drawElements = function (mode, count, type, offset) {
    draws++;
    draw.call(this, mode, count, type, offset);
  };

  let sawFirst;
  const firstFrame = new Promise((resolve) => (sawFirst = resolve));
  let afterIdleFrame = () => {};
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (frame) =>
    request((time) => {
      const presenting = 2; // Ebitengine clears the canvas and copies to it, even when the game drew nothing
      draws = 0;
      frame(time);
      if (draws > presenting) painted++;
      else afterIdleFrame();
    });
  const flush = WebGL2RenderingContext.prototype.flush;
  WebGL2RenderingContext.prototype.flush = function () {
    flush.call(this);
    if (draws > 0) sawFirst(performance.now() / 1000);
  };

  function press(keys) {
    for (const name of keys.split(" ").filter(Boolean)) {
      const key = name.length > 1 ? `Arrow${name}` : name;
      for (const type of ["keydown", "keyup"]) document.body.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
    }
  }

  return {
    firstFrame,
    painted: () => painted,
    /** Starts the animation again as soon as it is over, so that few of the frames are idle. */
    play({ Start, Again }) {
      press(Start);
      let due = 0;
      afterIdleFrame = () => {
        if (performance.now() < due) return;
        press(Again);
        due = performance.now() + 400; // an animation may begin with a still moment
      };
    },
  };
})();
