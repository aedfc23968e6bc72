// Unzips on another thread, one thing at a time, so that Python can start with the first.

function work() {
  let queue = Promise.resolve();
  self.onmessage = ({ data, ports: [port] }) => {
    queue = queue.then(async () => {
      try {
        const packed = typeof data === "string" ? (await fetch(data)).body : data.stream();
        const bytes = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
        port.postMessage(bytes, [bytes]);
      } catch (error) {
        port.postMessage(String(error));
      }
    });
  };
}

let worker = null;

// Of a Blob, or a data: address.
export function unzip(packed) {
  worker ??= new Worker(URL.createObjectURL(new Blob([`(${work})()`], { type: "text/javascript" })));
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(packed, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (typeof data === "string" ? reject(new Error(data)) : resolve(new Uint8Array(data)));
    worker.addEventListener("error", reject);
  });
}
