import { CANNOT_START, DIED } from "../messages.js";
import { workerScript } from "./built/payload.js";

/** @returns {import("./bridge.js").Platform} */
export function browser() {
  // A page opened from disk may start a worker only from a Blob.
  const address = URL.createObjectURL(new Blob([workerScript, ".serve(self);"], { type: "text/javascript" }));
  return {
    cores: navigator.hardwareConcurrency || 2,
    // A phone ends a greedy tab without a word.
    memory: globalThis.matchMedia?.("(pointer: coarse)").matches ? "256MiB" : "512MiB",
    startWorker(onMessage, onDeath) {
      const worker = new Worker(address, { name: "valet" });
      worker.onmessage = ({ data }) => onMessage(data);
      worker.onerror = (event) => {
        event.preventDefault();
        onDeath(event.message ? DIED : CANNOT_START); // A worker that was never loaded has no message.
      };
      return worker;
    },
  };
}
