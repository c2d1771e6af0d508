// Downloads and starts the game. It asks nothing of the host: no MIME type and no compression.
(async () => {
  const status = document.getElementById("status");
  const message = document.getElementById("message");
  const progress = document.querySelector("progress");
  const say = (/** @type {string} */ text) => {
    message.textContent = text;
    progress.remove();
    document.body.append(status);
  };

  /** @returns {Promise<ArrayBuffer>} */
  async function download() {
    const response = await fetch("DecompressionStream" in window ? "quartet.wasm.gz" : "quartet.wasm");
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const total = response.headers.has("Content-Encoding") ? 0 : Number(response.headers.get("Content-Length"));
    const reader = response.body.getReader();
    const chunks = [];
    for (let received = 0, part; !(part = await reader.read()).done; ) {
      chunks.push(part.value);
      received += part.value.length;
      message.textContent = `Loading Quartet… ${(received / 1e6).toFixed(1)} MB`;
      if (total) progress.value = received / total;
    }
    const blob = new Blob(chunks);
    const stillPacked = chunks[0][0] === 0x1f; // some hosts have the browser unpack it
    return new Response(stillPacked ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob).arrayBuffer();
  }

  if (!document.createElement("canvas").getContext("webgl2")) {
    return say("Quartet needs WebGL 2, which this browser does not have or has turned off. The desktop version runs without it.");
  }
  try {
    const go = new Go();
    const { instance } = await WebAssembly.instantiate(await download(), go.importObject);
    let output = "";
    const write = fs.writeSync.bind(fs);
    fs.writeSync = (file, bytes) => {
      output = (output + new TextDecoder().decode(bytes)).slice(-20000);
      return write(file, bytes);
    };
    status.remove();
    await go.run(instance);
    say("Quartet has stopped. Reload the page to go on from where you were.");
    try {
      localStorage.setItem("quartet/crash", output);
    } catch {
      // The console has it too.
    }
  } catch (error) {
    say(`Quartet could not be loaded: ${error.message}.`);
  }
})();
