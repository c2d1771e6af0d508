// What the game asks of the page: the mirror, Back, fullscreen, the clipboard, and room for a phone's keyboard.

/* exported quartetPage */
var quartetPage = (() => {
  const root = /** @type {HTMLElement} */ (document.getElementById("game"));
  const mirror = new Mirror(root, /** @type {HTMLElement} */ (document.getElementById("news")));
  // In a frame, the history is the surrounding site's.
  const ownsHistory = window.top === window;
  /** How many things the game has open over its menu, each of which Back can close. */
  let depth = 0;
  let goingBack = false;

  const depthInHistory = () => Number(history.state) || 0;

  /**
   * Keeps an entry in the history for each thing that is open. They are added as things open, and not after each Back,
   * since browsers skip an entry that was added with no tap or key.
   */
  function keepHistory() {
    if (!ownsHistory || goingBack || location.hash) return; // a new entry would copy a link that is about to be taken
    for (let entry = depthInHistory() + 1; entry <= depth; entry++) history.pushState(entry, "");
    if (depthInHistory() > depth) {
      goingBack = true;
      history.go(depth - depthInHistory());
    }
  }

  /** Lifts the page until the field that is being edited is clear of a phone's keyboard. */
  function clearKeyboard() {
    const view = window.visualViewport;
    document.body.style.transform = "";
    if (!view || !isField(document.activeElement) || view.scale > 1.01) return;
    const field = document.activeElement.getBoundingClientRect();
    const hidden = Math.min(field.bottom + 8 - (view.offsetTop + view.height), field.top - view.offsetTop);
    if (hidden > 8) document.body.style.transform = `translateY(${-hidden}px)`;
  }

  /**
   * The old way to copy, which still works in a frame and without https.
   * @param {string} text
   * @returns {boolean}
   */
  function copyByCommand(text) {
    let given = false;
    const give = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      given = true;
    };
    document.addEventListener("copy", give);
    document.execCommand("copy");
    document.removeEventListener("copy", give);
    return given;
  }

  return {
    /** @param {(json: string) => void} receive */
    connect(receive) {
      /** @type {Send} */
      const send = (event) => receive(JSON.stringify(event));
      const canvas = document.querySelector("canvas");
      canvas?.removeAttribute("tabindex");
      canvas?.setAttribute("aria-hidden", "true");
      listenToKeys(root, mirror, send);
      listenToPointers(root, mirror, send);
      if (ownsHistory) {
        history.replaceState(null, ""); // a reload starts from the menu
        mirror.takeFocus();
      }
      window.addEventListener("popstate", () => {
        const ours = goingBack;
        goingBack = false;
        if (ours || depthInHistory() >= depth) keepHistory();
        else if (!location.hash) send({ Type: "back", Value: depth - depthInHistory() });
      });
      const motion = matchMedia("(prefers-reduced-motion: reduce)");
      motion.onchange = () => send({ Type: "reduced motion", On: motion.matches });
      send({ Type: "reduced motion", On: motion.matches });
      document.addEventListener("fullscreenchange", () => send({ Type: "fullscreen" }));
      window.visualViewport?.addEventListener("resize", clearKeyboard);
      window.visualViewport?.addEventListener("scroll", clearKeyboard);
      root.addEventListener("focusin", clearKeyboard);
    },

    /** @returns {string} The address's fragment. It is removed, so that a reload continues, and a seat's key is not left on show. */
    takeLink() {
      const link = location.hash;
      try {
        if (link) history.replaceState(null, "", location.href.split("#")[0]);
      } catch {
        // Some browsers do not let a page with no origin change its address.
      }
      return link;
    },

    /** @param {string} json */
    show(json) {
      /** @type {{Items: ?Item[], Title: string, Depth: number}} */
      const screen = JSON.parse(json);
      mirror.show(screen.Items ?? []);
      if (document.title !== screen.Title) document.title = screen.Title;
      depth = screen.Depth;
      keepHistory();
    },

    /** @param {string} shape */
    setCursor(shape) {
      root.style.cursor = shape;
    },

    /** @param {boolean} on */
    setFullscreen(on) {
      // If the browser refuses, the checkbox stays as it was, which says so.
      (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
    },

    /**
     * @param {string} text
     * @returns {Promise<void>} It is rejected if the text is not on the clipboard.
     */
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
      } catch (refusal) {
        if (!copyByCommand(text)) throw refusal;
      }
    },
  };
})();
