// One round's WebSocket. A network can stop without closing it, so silence counts as a loss too.

const CHECK_MS = 500;
const DELAYED_SECONDS = 1.5;

export class Connection {
  #socket;
  #timer;
  #unsent = [];
  #patience = null;
  #silent = 0;
  #listening = new AbortController();

  /** `onLoss(why)` is called at most once, with "refused", "idle", "closed" or "silent". Nothing follows `close`. */
  constructor(url, { onMessage, onDelay, onLoss }) {
    const socket = (this.#socket = new WebSocket(new URL(url, location).href.replace(/^http/, "ws")));
    const on = (type, listener) => socket.addEventListener(type, listener, { signal: this.#listening.signal });
    const lose = (why) => {
      this.close();
      onLoss(why);
    };
    let opened = false;
    on("open", () => {
      opened = true;
      for (const text of this.#unsent.splice(0)) socket.send(text);
    });
    on("message", ({ data }) => {
      this.#silent = 0;
      onDelay(false);
      onMessage(JSON.parse(data));
    });
    on("close", ({ reason }) => lose(!opened ? "refused" : reason === "idle" ? "idle" : "closed"));
    // It counts its own checks and reads no clock, so that a page which has itself stalled does not blame the server.
    this.#timer = setInterval(() => {
      if (this.#patience === null) return onDelay(false);
      this.#silent += CHECK_MS / 1000;
      onDelay(this.#silent >= DELAYED_SECONDS);
      if (this.#silent >= this.#patience) lose("silent");
    }, CHECK_MS);
  }

  /** From now on, give up after so many seconds with no message. With null, none is due. */
  expect(seconds) {
    [this.#patience, this.#silent] = [seconds, 0];
  }

  send(message) {
    if (this.#socket.readyState === WebSocket.CONNECTING) this.#unsent.push(JSON.stringify(message));
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    clearInterval(this.#timer);
    this.#listening.abort();
    this.#socket.close();
  }
}
