// Sends the page's keys, pointers and edits to the game, in order. scenes/device/window/input_js.go receives them.

/** @typedef {(event: {Type: string} & Record<string, string|number|boolean>) => void} Send */

/** @type {Record<string, string>} The game's names for the keys that type nothing. */
const keyNames = {
  ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down", Enter: "Enter", Escape: "Escape",
  Backspace: "Backspace", Delete: "Delete", Home: "Home", End: "End", PageUp: "PageUp", PageDown: "PageDown", F1: "F1",
};

/**
 * @param {EventTarget|null} target
 * @returns {target is HTMLInputElement|HTMLTextAreaElement}
 */
function isField(target) {
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
}

/**
 * Names a key that is pressed with Ctrl or Cmd, if the game has a use for it. The rest are the browser's.
 * @param {KeyboardEvent} event
 * @returns {string|undefined}
 */
function commandName(event) {
  // The letter is the one on the user's layout, or where that is not Latin, the one on a US keyboard.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : /^[^ -~]$/u.test(event.key) ? event.code.replace("Key", "") : "";
  if (letter === "Z" || (!event.shiftKey && ["A", "C", "X", "Y", "O", "S"].includes(letter))) return letter;
  const editing = isField(event.target) && !event.key.startsWith("Page");
  return editing || event.key === "Enter" ? keyNames[event.key] : undefined;
}

/**
 * Names a key for the game, unless it is the browser's to answer.
 * @param {KeyboardEvent} event
 * @returns {string|undefined}
 */
function keyName(event) {
  const { target, key } = event;
  const isCharacter = [...key].length === 1;
  const editsItself = isField(target) && !target.readOnly;
  const isPart = target instanceof HTMLButtonElement && target.tabIndex < 0;
  const shift = event.shiftKey ? "Shift+" : "";
  if (event.isComposing || event.keyCode === 229 || (isPart && (key === "Enter" || key === " "))) return undefined;
  if (event.altKey && !event.getModifierState("AltGraph") && !event.ctrlKey) return undefined;
  // On Windows, AltGr looks like Ctrl+Alt.
  if ((event.ctrlKey && !event.altKey) || event.metaKey) {
    const name = commandName(event);
    return name && `Ctrl+${shift}${name}`;
  }
  if (editsItself && (isCharacter || key === "Backspace" || key === "Delete")) return undefined;
  return isCharacter ? key : keyNames[key] && shift + keyNames[key];
}

/* exported listenToKeys */
/**
 * @param {HTMLElement} root
 * @param {Mirror} mirror
 * @param {Send} send
 */
function listenToKeys(root, mirror, send) {
  const idOf = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.target).dataset.id ?? "";
  document.addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (!name) return;
    event.preventDefault();
    if (!event.repeat || !["Enter", "Escape"].includes(name)) send({ Type: "key", Text: name, Held: event.repeat });
  });
  document.addEventListener("paste", (event) => {
    event.preventDefault();
    send({ Type: "paste", Text: event.clipboardData?.getData("text") ?? "" });
  });
  root.addEventListener("focusin", (event) => send({ Type: "focus", ID: idOf(event) }));
  // A phone's keyboard, a screen reader or the browser's menu may move the caret with no key.
  document.addEventListener("selectionchange", () => {
    const field = document.activeElement;
    if (!isField(field) || field.readOnly || mirror.composing || mirror.placedSelection(field)) return;
    const ends = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    const [Anchor, Caret] = field.selectionDirection === "backward" ? ends.reverse() : ends;
    send({ Type: "select", ID: field.dataset.id ?? "", Anchor, Caret });
  });
  root.addEventListener("compositionstart", () => (mirror.composing = true));
  root.addEventListener("compositionend", () => (mirror.composing = false));
  root.addEventListener("input", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (field.type === "range") return send({ Type: "slide", ID: idOf(event), Value: field.valueAsNumber });
    const caret = field.selectionEnd ?? field.value.length;
    send({ Type: "edit", ID: idOf(event), Text: field.value.slice(0, caret), After: field.value.slice(caret) });
  });
}

/* exported listenToPointers */
/**
 * @param {HTMLElement} root
 * @param {Mirror} mirror
 * @param {Send} send
 */
function listenToPointers(root, mirror, send) {
  const [move, down, up] = [0, 1, 2];
  /** @type {Map<number, {X: number, Y: number}>} Where each pointer is that is down. */
  const pressed = new Map();
  let pinching = false;
  let liftedAt = -Infinity;

  const placeOf = (/** @type {MouseEvent} */ event) => {
    const page = root.getBoundingClientRect();
    return { X: (event.clientX - page.left) / page.width, Y: (event.clientY - page.top) / page.height };
  };
  const point = (/** @type {PointerEvent} */ event, /** @type {number} */ phase) =>
    send({ Type: "pointer", Phase: phase, Touch: event.pointerType === "touch", Seconds: event.timeStamp / 1000, ...placeOf(event) });
  const spread = () => {
    const [a, b] = pressed.values();
    return b ? Math.hypot((a.X - b.X) * root.clientWidth, (a.Y - b.Y) * root.clientHeight) : 0;
  };

  root.addEventListener("pointerdown", (event) => {
    const fromScreenReader = !event.pointerType || (event.width === 0 && event.height === 0);
    if (event.button !== 0 || fromScreenReader) return;
    if (!root.contains(document.activeElement) || !document.hasFocus()) mirror.takeFocus();
    if (event.pointerType !== "touch") root.setPointerCapture(event.pointerId);
    mirror.touching = event.pointerType === "touch";
    pressed.set(event.pointerId, placeOf(event));
    pinching = pressed.size > 1;
    if (pinching) send({ Type: "pinch", Value: 1 });
    else point(event, down);
  });
  document.addEventListener("pointermove", (event) => {
    const before = spread();
    if (pressed.has(event.pointerId)) pressed.set(event.pointerId, placeOf(event));
    if (!pinching) point(event, move);
    else if (before > 0) send({ Type: "pinch", Value: spread() / before, ...placeOf(event) });
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    document.addEventListener(type, (event) => {
      if (!pressed.delete(event.pointerId)) return;
      if (pinching || type === "pointercancel") send({ Type: "pinch", Value: 1 }); // which ends a press without a tap
      else point(event, up);
      pinching &&= pressed.size > 0;
      liftedAt = event.timeStamp;
      if (mirror.touching && pressed.size === 0) {
        mirror.touching = false;
        mirror.takeFocus();
      }
    });
  }
  // The game decides what a press gives the focus to. A click that no press led to is a screen reader's, or a key's.
  root.addEventListener("mousedown", (event) => event.preventDefault());
  root.addEventListener("touchstart", ({ target }) => {
    // On the element itself, since a tap may remove it, and its events then no longer reach the root.
    target?.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), { once: true });
  }, { passive: true });
  root.addEventListener("click", (event) => {
    const { target } = event;
    const followsPress = event.detail > 0 && event.timeStamp - liftedAt < 1000;
    if (target instanceof HTMLButtonElement && !followsPress) send({ Type: "activate", ID: target.dataset.id ?? "" });
  });
  root.addEventListener("contextmenu", (event) => event.preventDefault());
  root.addEventListener("wheel", (event) => {
    if (event.ctrlKey || event.metaKey) return; // the browser's zoom
    event.preventDefault();
    const [X, Y] = [event.deltaX, event.deltaY]; // read first, which has Firefox give pixels as the others do
    const unit = [1, 16, root.clientHeight][event.deltaMode];
    send({ Type: "wheel", X: X * unit, Y: Y * unit });
  }, { passive: false });
}
