// Downloads and starts the game. It asks nothing of the host: no MIME type and no compression.
(async () => {
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  const message = /** @type {HTMLElement} */ (document.getElementById("message"));
  const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  // It ends each file's address, so that no cache gives this page a file of another release.
  const release = document.documentElement.dataset.release;

  /** @param {string} text */
  function say(text) {
    message.textContent = text;
    progress.remove();
    document.getElementById("game")?.replaceWith(status);
  }

  /** Has the game, or a newer release of it, kept for use with no network. */
  async function keepForLater() {
    try {
      await (await navigator.serviceWorker.register("worker.js")).update();
    } catch {
      // The game plays all the same. There are no workers without https or in a sandboxed frame, and nothing newer with no network.
    }
  }

  /** @typedef {ReadableStream<Uint8Array<ArrayBuffer>>} Bytes */

  /** @returns {Promise<Bytes>} */
  async function download() {
    const response = await fetch(`quartet.wasm${"DecompressionStream" in window ? ".gz" : ""}?${release}`);
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const total = response.headers.has("Content-Encoding") ? 0 : Number(response.headers.get("Content-Length"));
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, onward) {
        received += chunk.length;
        message.textContent = `Loading Quartet… ${(received / 1e6).toFixed(1)} MB`;
        if (total) progress.value = received / total;
        onward.enqueue(chunk);
      },
    });
    return response.body.pipeThrough(counter);
  }

  /**
   * A sandboxed frame, or a page opened from a disk, has no origin. It may fetch nothing from a plain host, but may run a script.
   * @returns {Promise<Bytes>}
   */
  async function downloadAsScript() {
    const script = Object.assign(document.createElement("script"), { src: `quartet.wasm.js?${release}` });
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () => reject(new Error("quartet.wasm.js is missing"));
      document.head.append(script);
    });
    const bytes = atob(quartetPacked);
    quartetPacked = "";
    return new Blob([new Uint8Array(bytes.length).map((_, i) => bytes.charCodeAt(i))]).stream();
  }

  /** @returns {Promise<Response>} The program as it arrives, so that it is unpacked and compiled during the download. */
  async function program() {
    const bytes = await (window.origin === "null" || location.protocol === "file:" ? downloadAsScript() : download());
    const [start, whole] = bytes.tee();
    const peek = start.getReader();
    const stillPacked = (await peek.read()).value?.[0] === 0x1f; // some hosts have the browser unpack it
    peek.cancel().catch(() => {}); // a failed download is reported through the whole
    const unpacked = stillPacked ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
    return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  }

  if (!document.createElement("canvas").getContext("webgl2")) {
    return say("Quartet needs WebGL 2, which this browser does not have or has turned off. The desktop version runs without it.");
  }
  try {
    const go = new Go();
    go.env.GOGC = "200"; // the collector shares the game's one thread, so it is made to run half as often
    const { instance } = await WebAssembly.instantiateStreaming(program(), go.importObject);
    let output = "";
    const write = fs.writeSync.bind(fs);
    fs.writeSync = (file, bytes) => {
      output = (output + new TextDecoder().decode(bytes)).slice(-20000);
      return write(file, bytes);
    };
    status.remove();
    keepForLater();
    await go.run(instance);
    say("Quartet has stopped. Reload the page to go on from where you were.");
    try {
      localStorage.setItem("quartet/crash", output);
    } catch {
      // The console has it too.
    }
  } catch (error) {
    say(`Quartet could not be loaded: ${error instanceof Error ? error.message : error}.`);
  }
})();
