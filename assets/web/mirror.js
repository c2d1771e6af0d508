// Keeps a real element over each control and each text that the canvas shows, for screen readers and for keyboards.

/**
 * The types are those of scenes/kit/graph/access.go.
 * @typedef {{Text: string, Anchor: number, Caret: number, Lines: boolean, Numeric: boolean}} Editing
 * @typedef {object} Item
 * @property {string} ID
 * @property {"text"|"title"|"heading"|"news"|"button"|"checkbox"|"slider"|"field"|"area"|"dialog"} Role
 * @property {string} Name
 * @property {{X: number, Y: number, W: number, H: number}} Bounds
 * @property {boolean} Disabled
 * @property {boolean} Focused
 * @property {boolean} Skipped
 * @property {?boolean} On
 * @property {?{Value: number, Max: number, Step: number}} Range
 * @property {?Editing} Editing
 */

/* exported Mirror */
class Mirror {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** @type {Map<string, string>} What each item that makes announcements said last. */
  #news = new Map();
  /** @type {WeakMap<HTMLElement, string>} The item that each element was last given, as JSON. */
  #shown = new WeakMap();
  /** @type {?HTMLElement} The element of the control that has the game's keyboard. */
  #focused = null;
  /** @type {?Element} The control that had the focus when the dialog opened. */
  #opener = null;
  /** It holds a reader's place where a control has gone, or has given up the keyboard. */
  #bookmark = Object.assign(document.createElement("span"), { tabIndex: -1 });
  #root;
  #announcer;
  /** While a finger is down the focus waits, since a phone raises its keyboard only as the finger lifts. */
  touching = false;
  /** While a word is being composed, its field is the browser's alone. */
  composing = false;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} announcer
   */
  constructor(root, announcer) {
    this.#root = root;
    this.#announcer = announcer;
  }

  /** @param {Item[]} items */
  show(items) {
    const active = document.activeElement;
    const hadFocus = this.#root.contains(active);
    const elements = [...this.#root.children];
    const fromPlace = active && elements.includes(active) ? elements.slice(elements.indexOf(active)) : [];
    const dialog = items.find((item) => item.Role === "dialog");
    const wasDialog = this.#root.getAttribute("role") === "dialog";
    if (dialog && !wasDialog) this.#opener = active;
    this.#announce(items.filter((item) => item.Role === "news"));
    this.#nameDialog(dialog);
    const placed = items.filter((item) => item.Role !== "news" && item.Role !== "dialog");
    this.#arrange(placed);

    const focused = this.#elements.get(placed.find((item) => item.Focused)?.ID ?? "") ?? null;
    const left = this.#focused;
    this.#focused = focused;
    const lost = !this.#root.contains(document.activeElement) || document.activeElement === left;
    if (!hadFocus || this.touching) return;
    if (focused) {
      if (focused !== left) this.takeFocus();
    } else if (wasDialog && !dialog) {
      this.#keepPlace(this.#elements.get(this.#opener?.getAttribute("data-id") ?? ""));
    } else if (lost || (dialog && !wasDialog)) {
      this.#keepPlace(dialog && !wasDialog ? undefined : fromPlace.find((element) => element.isConnected));
    }
  }

  /**
   * Leaves the focus just before an element, or with none at the top, so that Tab and a reader go on from there.
   * The element itself is not focused, since it would then take Space and Enter from the game's shortcuts.
   * @param {Element|undefined} element
   */
  #keepPlace(element) {
    if (!element) return this.takeFocus();
    if (element !== this.#bookmark) element.before(this.#bookmark);
    this.#bookmark.focus({ preventScroll: true });
  }

  /**
   * Reports whether a field's selection is still the one that the game gave it.
   * @param {HTMLInputElement|HTMLTextAreaElement} field
   * @returns {boolean}
   */
  placedSelection(field) {
    /** @type {Partial<Item>} */
    const { Editing } = JSON.parse(this.#shown.get(field) ?? "{}");
    return !Editing || Mirror.#hasSelection(field, Editing);
  }

  /** Gives the browser's focus to whatever has the game's. */
  takeFocus() {
    (this.#focused ?? this.#root).focus({ preventScroll: true });
  }

  /**
   * Elements that stay are not moved, which would take the focus from them.
   * @param {Item[]} items
   */
  #arrange(items) {
    const tags = new Map(items.map((item) => [item.ID, Mirror.#tagOf(item)]));
    for (const [id, element] of this.#elements) {
      if (tags.get(id) !== element.localName) {
        element.remove();
        this.#elements.delete(id);
      }
    }
    // Left first or last by a new screen, the bookmark marks nothing.
    const bookmark = this.#bookmark;
    if (bookmark !== document.activeElement || !bookmark.previousElementSibling || !bookmark.nextElementSibling) bookmark.remove();
    let next = this.#root.firstElementChild;
    for (const item of items) {
      if (next === bookmark) next = next.nextElementSibling;
      const element = this.#elements.get(item.ID) ?? document.createElement(Mirror.#tagOf(item));
      this.#elements.set(item.ID, element);
      if (element === next || (element === document.activeElement && next)) next = element.nextElementSibling;
      else this.#root.insertBefore(element, next);
      const json = JSON.stringify(item);
      if (this.#shown.get(element) !== json) this.#describe(element, item);
      this.#shown.set(element, json);
      if (item.Editing && !this.composing) Mirror.#fill(/** @type {HTMLInputElement} */ (element), item.Editing);
    }
  }

  /**
   * @param {Item} item
   * @returns {string}
   */
  static #tagOf(item) {
    if (item.Role === "field") return item.Editing && !item.Editing.Lines ? "input" : "textarea";
    /** @type {Record<string, string>} */
    const tags = { text: "p", title: "h2", heading: "h3", button: "button", checkbox: "button", slider: "input" };
    return tags[item.Role] ?? "div";
  }

  /**
   * @param {HTMLElement} element
   * @param {Item} item
   */
  #describe(element, item) {
    const { X, Y, W, H } = item.Bounds;
    element.style.cssText = `left:${100 * X}%;top:${100 * Y}%;width:${100 * W}%;height:${100 * H}%`;
    element.dataset.id = item.ID;
    const isText = ["p", "h2", "h3"].includes(element.localName);
    if (isText || element.localName === "button") {
      if (element.textContent !== item.Name) element.textContent = item.Name;
      if (isText) return;
    } else {
      element.setAttribute("aria-label", item.Name || "List");
    }
    element.tabIndex = item.Skipped || item.Disabled ? -1 : 0;
    Mirror.#setAttributes(element, {
      "aria-disabled": item.Disabled || null,
      role: { checkbox: "checkbox", area: "group" }[/** @type {string} */ (item.Role)] ?? null,
      [item.Role === "checkbox" ? "aria-checked" : "aria-pressed"]: item.On,
    });
    if (item.Range) {
      Mirror.#setAttributes(element, { type: "range", min: 0, max: item.Range.Max, step: item.Range.Step });
      /** @type {HTMLInputElement} */ (element).valueAsNumber = item.Range.Value;
    }
    if (item.Role === "field") {
      Mirror.#setAttributes(element, {
        autocapitalize: "off", autocomplete: "off", autocorrect: "off", spellcheck: false,
        inputmode: item.Editing?.Numeric ? "numeric" : null,
        readonly: item.Editing ? null : "", // a very long text is edited by its keys alone
      });
    }
  }

  /**
   * @param {HTMLElement} element
   * @param {Record<string, string|number|boolean|null>} values Null removes an attribute.
   */
  static #setAttributes(element, values) {
    for (const [name, value] of Object.entries(values)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, String(value));
    }
  }

  /**
   * @param {HTMLInputElement} field
   * @param {Editing} editing
   */
  static #fill(field, editing) {
    const { Text, Anchor, Caret } = editing;
    if (field.value !== Text) field.value = Text;
    // Only in the field that has the focus: in WebKit, placing the caret takes it.
    if (field === document.activeElement && !Mirror.#hasSelection(field, editing)) {
      field.setSelectionRange(Math.min(Anchor, Caret), Math.max(Anchor, Caret), Caret < Anchor ? "backward" : "forward");
    }
  }

  /**
   * @param {HTMLInputElement|HTMLTextAreaElement} field
   * @param {Editing} editing
   * @returns {boolean}
   */
  static #hasSelection(field, { Anchor, Caret }) {
    return field.selectionStart === Math.min(Anchor, Caret) && field.selectionEnd === Math.max(Anchor, Caret);
  }

  /** @param {Item|undefined} dialog */
  #nameDialog(dialog) {
    Mirror.#setAttributes(this.#root, { role: dialog ? "dialog" : "group", "aria-label": dialog?.Name ?? "Game" });
  }

  /** @param {Item[]} items */
  #announce(items) {
    for (const item of items.filter((item) => this.#news.get(item.ID) !== item.Name)) {
      const line = document.createElement("p");
      line.textContent = item.Name;
      this.#announcer.append(line);
    }
    const mostKept = 8;
    while (this.#announcer.childElementCount > mostKept) this.#announcer.firstElementChild?.remove();
    // What a dialog covers is remembered, so that closing the dialog does not announce it again.
    if (this.#news.size > 500) this.#news.clear();
    for (const item of items) this.#news.set(item.ID, item.Name);
  }
}
