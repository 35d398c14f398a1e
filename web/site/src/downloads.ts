import bots from "#python/bots.zip?url";
import game from "#python/game.zip?url";
import numpy from "#python/numpy.zip?url";
import python from "#python/python.zip?url";
import interpreter from "pyodide/pyodide.asm.wasm?url";
import { useStatus } from "./status";

const ADDRESSES = { interpreter, python, game, numpy, bots };
type Name = keyof typeof ADDRESSES;

/** A connection that brings nothing for this long has failed, though it may never say so. */
const STALLED_MS = 30_000;

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const received: Partial<Record<Name, number>> = {};

function count(name: Name, bytes: number) {
  received[name] = bytes;
  useStatus.setState({ progress: sum(Object.values(received)) / sum(Object.values(SIZES)) });
}

async function fetchWhole(name: Name): Promise<Blob> {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALLED_MS);
  const reader = (await fetch(ADDRESSES[name], { signal: stall.signal })).body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let chunk; (chunk = (await reader?.read())?.value);) {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALLED_MS);
    chunks.push(chunk);
    count(name, Math.min(SIZES[name], (size += chunk.length)));
  }
  clearTimeout(timer);
  // A missing file, a cut-off one, and a hotel's login page all show here.
  if (size !== SIZES[name]) throw new Error(`${name} has ${size} bytes, not ${SIZES[name]}.`);
  return new Blob(chunks);
}

const retries = new EventTarget();
export const retry = () => void retries.dispatchEvent(new Event("retry"));
window.addEventListener("online", retry);

/** Say what has failed, and wait until the reader or the network says to try again. */
export async function untilRetry(failure: "download" | "bots") {
  useStatus.setState({ failure });
  await new Promise((resolve) => retries.addEventListener("retry", resolve, { once: true }));
  useStatus.setState({ failure: undefined });
}

/** One of the large files. This never fails: it waits for as many tries as it takes. */
export async function download(name: Name): Promise<Blob> {
  for (;;) {
    try {
      return await fetchWhole(name);
    } catch {
      count(name, 0);
      await untilRetry("download");
    }
  }
}
