// Taps are answered by one Python. Bots and hints run in a second, and a review has one to itself while it runs.
import { proxy, wrap, type Remote } from "comlink";
import { download, untilRetry } from "./downloads";
import { keepForOffline } from "./offline";
import type { Python } from "./python.worker";
import { useStatus } from "./status";
import { read, saveMatch, saveResult } from "./storage";

interface Running {
  python: Remote<Python>;
  stop(): void;
}

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

const interpreter = once(async () => WebAssembly.compile(await (await download("interpreter")).arrayBuffer()));
const basics = once(() => Promise.all([download("python"), download("game")]));
const forBots = once(() => Promise.all([download("numpy"), download("bots")]));

async function startPython(more: Promise<Blob[]> | Blob[] = []): Promise<Running> {
  const worker = new Worker(new URL("./python.worker.ts", import.meta.url), { type: "module" });
  const scriptFailed = new Promise<false>((resolve) => (worker.onerror = () => resolve(false)));
  const python = wrap<Python>(worker);
  const [compiled, [standardLibrary, game], others] = await Promise.all([interpreter(), basics(), more]);
  const started = python.start(compiled, standardLibrary, [game, ...others]).then(() => true);
  if (await Promise.race([started, scriptFailed])) return { python, stop: () => worker.terminate() };
  worker.terminate();
  await untilRetry("download");
  return startPython(more);
}

let botWorker: Promise<Running> | undefined;
let tasksRunning = 0;

function startBotWorker(): Promise<Running> {
  return (botWorker ??= startPython(forBots()).then(async (running) => {
    await running.python.warmUp();
    return running;
  }));
}

/** So that a bot's first turn doesn't wait for its Python. */
export const prepareBots = () => void (jobs.size === 0 && startBotWorker().catch(stopBotWorker));

function stopBotWorker() {
  botWorker?.then(({ stop }) => stop()).catch(() => undefined);
  botWorker = undefined;
}

/** A phone has little memory, so a job makes do with this Python. The bots get a new one when they need it. */
function takeIdleBotWorker(): Promise<Running> | undefined {
  if (tasksRunning > 0) return undefined;
  const taken = botWorker;
  botWorker = undefined;
  return taken;
}

async function runTask(task: string): Promise<string> {
  tasksRunning++;
  try {
    return await (await startBotWorker()).python.work(task);
  } catch (error) {
    // Most likely it ran out of memory. A new one gets the same task.
    console.error(error);
    stopBotWorker();
    await untilRetry("bots");
    return await runTask(task);
  } finally {
    tasksRunning--;
  }
}

/** How far each job has come. They run one after another. */
const jobs = new Map<string, number>();
let lastJob: Promise<unknown> = Promise.resolve();

function runJob(task: string, job: string): Promise<string> {
  jobs.set(job, 0);
  const result = lastJob.then(async () => {
    const { python, stop } = await (takeIdleBotWorker() ?? startPython(forBots()));
    const report = proxy((done: number) => void (jobs.has(job) && jobs.set(job, done)));
    return python.work(task, report).finally(stop);
  });
  lastJob = result.catch(() => undefined).then(() => jobs.delete(job));
  return result;
}

/** harmonies/standalone/browser.py describes these. */
const browser = {
  read: async (shelf: "matches" | "results", key: string) => JSON.stringify(await read(shelf, key)) ?? "",
  save_match: (text: string, revision: number) => saveMatch(JSON.parse(text), revision),
  save_result: (key: string, text: string) => saveResult(key, JSON.parse(text)),
  run_task: (task: string, job: string) => (job ? runJob(task, job) : runTask(task)),
  progress: async (job: string) => jobs.get(job) ?? 0,
};
export type Browser = typeof browser;

/** The Python that answers requests. What playing needs is downloaded first, then the bots, then all the rest. */
export const server = once(async () => {
  try {
    const starting = startPython();
    void Promise.all([interpreter(), basics()]).then(forBots).then(keepForOffline, Boolean);
    const { python } = await starting;
    await python.serve(proxy(browser));
    return python;
  } catch (error) {
    console.error(error);
    useStatus.setState({ failure: "unfit" });
    return undefined;
  }
});
