// What the game asks of the network: a request and a WebSocket, for rooms. Nothing here contacts anything unasked.

/* exported quartetNetwork */
var quartetNetwork = (() => {
  /** A WebSocket whose messages are asked for one at a time. */
  class Connection {
    /** @type {Set<Connection>} Those that have not been closed. */
    static all = new Set();

    /** @type {?WebSocket} */
    socket = null;
    /** @type {string[]} */
    unread = [];
    /** By the wall clock, which runs on while a phone sleeps. */
    heardAt = Date.now();
    /** Wakes whoever waits for something to happen. */
    wake = () => {};

    /** @param {number} longestQuiet How many milliseconds may pass between the messages of a living connection. */
    constructor(longestQuiet) {
      this.longestQuiet = longestQuiet;
    }

    /** @param {string} address */
    async open(address) {
      this.socket = new WebSocket(address.replace(/^http/, "ws"));
      Connection.all.add(this);
      this.socket.onopen = () => this.wake();
      this.socket.onclose = () => this.close();
      this.socket.onmessage = (event) => {
        this.heardAt = Date.now();
        this.unread.push(String(event.data));
        this.wake();
      };
      await this.until(() => this.socket?.readyState === WebSocket.OPEN);
    }

    /** @param {() => boolean} ready */
    async until(ready) {
      while (!ready()) {
        if (!Connection.all.has(this)) throw new Error("the connection is closed");
        await new Promise((resolve) => (this.wake = () => resolve(null)));
      }
    }

    async receive() {
      await this.until(() => this.unread.length > 0);
      return this.unread.shift();
    }

    /**
     * @param {string} text
     * @returns {boolean} Whether the connection is still open.
     */
    send(text) {
      if (this.socket?.readyState !== WebSocket.OPEN) return false;
      this.socket.send(text);
      return true;
    }

    /** It does not wait for the socket's own event, which on a dead link can take a minute. */
    close() {
      Connection.all.delete(this);
      this.socket?.close();
      this.wake();
    }

    /** Closes the connection as soon as its next message is overdue, which after a sleep is now. */
    doubt() {
      const heardAt = this.heardAt;
      const closeIfQuiet = () => {
        if (this.heardAt === heardAt) this.close();
      };
      setTimeout(closeIfQuiet, heardAt + this.longestQuiet - Date.now());
    }
  }

  // A socket can look open long after a locked screen, or a change of network, has killed it.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) Connection.all.forEach((connection) => connection.doubt());
  });
  window.addEventListener("online", () => Connection.all.forEach((connection) => connection.close()));

  return {
    Connection,

    /** @returns {string} The host that the site names, or else the page's folder. */
    siteHost() {
      const named = document.querySelector('meta[name="quartet-host"]')?.getAttribute("content");
      return named || location.href.replace(/[?#].*/, "").replace(/[^/]*$/, "");
    },

    /**
     * @param {string} address
     * @param {string} body
     * @param {AbortSignal} signal
     * @returns {Promise<string>}
     */
    async post(address, body, signal) {
      const headers = { "Content-Type": "application/json" };
      return (await fetch(address, { method: "POST", headers, body, signal })).text();
    },
  };
})();
