// The connection to the server. One tap is in flight at a time, and is sent again until the server has
// answered it. A tap names the screen that it was made on, so a repeat does nothing.

const RETRY_MS = 1000;
const PATIENCE_MS = 2500; // before the child is told to wait
const SILENCE_MS = 10000; // before a connection that looks open is given up for a new one

export function connect({ onReply, onTrouble }) {
  let socket = null;
  let pending = null;
  let count = 0;
  let retryTimer, patienceTimer;

  function open() {
    const mine = new WebSocket(`${location.origin.replace("http", "ws")}/golf/taps`);
    socket = mine;
    mine.onopen = () => pending && deliver();
    mine.onmessage = (event) => socket === mine && answered(JSON.parse(event.data));
    mine.onclose = () => {
      if (socket !== mine) return;
      socket = null;
      pending ??= begin("", "");
      retryIn(RETRY_MS, deliver);
    };
  }

  function deliver() {
    if (!socket) open();
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(pending));
    retryIn(SILENCE_MS, () => {
      socket.close();
      socket = null;
      deliver();
    });
  }

  function answered(reply) {
    if (reply.ack !== pending?.id) return;
    if (reply.waiting) {
      onTrouble(reply.waiting);
      retryIn(RETRY_MS, deliver);
      return;
    }
    pending = null;
    clearTimeout(retryTimer);
    clearTimeout(patienceTimer);
    onReply(reply);
  }

  function retryIn(ms, retry) {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(retry, ms);
  }

  function begin(action, stamp) {
    clearTimeout(patienceTimer);
    patienceTimer = setTimeout(onTrouble, PATIENCE_MS);
    return { id: ++count, action, stamp };
  }

  // Whether it was sent. An empty action only asks what is on screen. Home may jump the queue.
  function send(action, stamp) {
    if (pending && action !== "home" && (pending.action || !action)) return false;
    pending = begin(action, stamp);
    deliver();
    return true;
  }

  open();
  return { send };
}
