// What the game asks of the page: the mirror, Back, fullscreen, the clipboard, and room for a phone's keyboard.

/* exported quartetPage */
var quartetPage = (() => {
  const root = /** @type {HTMLElement} */ (document.getElementById("game"));
  const mirror = new Mirror(root, /** @type {HTMLElement} */ (document.getElementById("news")));
  // In a frame, the history is the surrounding site's.
  const ownsHistory = window.top === window;
  let onMenu = true;
  let goingBack = false;

  /** Keeps one entry in the history for as long as the game is off its menu, so that Back leads there. */
  function keepHistory() {
    if (!ownsHistory || goingBack || onMenu !== (history.state === "in a game")) return;
    if (onMenu) {
      goingBack = true;
      history.back();
    } else {
      history.pushState("in a game", "");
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
        if (ours || history.state === "in a game") keepHistory();
        else if (!location.hash) send({ Type: "back" });
      });
      const motion = matchMedia("(prefers-reduced-motion: reduce)");
      motion.onchange = () => send({ Type: "reduced motion", On: motion.matches });
      send({ Type: "reduced motion", On: motion.matches });
      window.visualViewport?.addEventListener("resize", clearKeyboard);
      window.visualViewport?.addEventListener("scroll", clearKeyboard);
      root.addEventListener("focusin", clearKeyboard);
    },

    /** @param {string} json */
    show(json) {
      /** @type {{Items: ?Item[], Title: string, OnMenu: boolean}} */
      const screen = JSON.parse(json);
      mirror.show(screen.Items ?? []);
      if (document.title !== screen.Title) document.title = screen.Title;
      onMenu = screen.OnMenu;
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
