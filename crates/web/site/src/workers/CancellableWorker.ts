import { type Remote, wrap } from "comlink";
import { downloadFailure } from "./failure.ts";

/** How long an unwanted job may go on. Most end sooner, and a restart loses the word list. */
const GRACE_MS = 300;

/**
 * A worker that runs one job at a time. WebAssembly cannot be interrupted without shared memory,
 * which a static host does not allow, so a job is cancelled by replacing the worker.
 */
export class CancellableWorker<Api> {
  readonly #spawn: () => Worker;
  #current: { worker: Worker; api: Remote<Api> } | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  run<Value>(job: (api: Remote<Api>) => Promise<Value>, signal = new AbortController().signal): Promise<Value> {
    const result = this.#queue.then(() => this.#runNow(job, signal));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #runNow<Value>(job: (api: Remote<Api>) => Promise<Value>, signal: AbortSignal): Promise<Value> {
    signal.throwIfAborted();
    const { worker, api } = this.#current ?? this.#start();
    const ended = new AbortController();
    const stopped = new Promise<never>((_, reject) => {
      const stop = (reason: unknown) => {
        if (ended.signal.aborted) return;
        this.#stop();
        reject(reason);
      };
      const untilEnded = { signal: ended.signal };
      signal.addEventListener("abort", () => setTimeout(stop, GRACE_MS, signal.reason), untilEnded);
      worker.addEventListener("error", () => stop(downloadFailure()), untilEnded);
    });
    try {
      const value = await Promise.race([job(api), stopped]);
      signal.throwIfAborted();
      return value;
    } catch (error) {
      if (!(error instanceof Error && error.name === "RuntimeError")) throw error;
      // A trap leaves the module's memory in an unknown state.
      this.#stop();
      throw new Error("The engine stopped, most likely for want of memory. Try a shorter list or fewer moves.");
    } finally {
      ended.abort();
    }
  }

  #start(): { worker: Worker; api: Remote<Api> } {
    const worker = this.#spawn();
    this.#current = { worker, api: wrap<Api>(worker) };
    return this.#current;
  }

  #stop(): void {
    this.#current?.worker.terminate();
    this.#current = null;
  }
}
