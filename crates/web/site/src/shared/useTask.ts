import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Progress = { state: "running" | "done" | "cancelled" } | { state: "failed"; error: Error };

export type Task<Value> = Progress & {
  /** The answer. While a task runs this is the last one, so that the page does not flash. */
  value: Value | null;
  cancel(): void;
  retry(): void;
};

/** Runs `job` whenever `key` changes, and aborts the run before. */
export function useTask<Value>(key: string, job: (signal: AbortSignal) => Promise<Value>): Task<Value> {
  const [attempt, setAttempt] = useState(0);
  const run = `${attempt} ${key}`;
  const [last, setLast] = useState<{ run: string; progress: Progress; value: Value | null } | null>(null);
  const controller = useRef(new AbortController());

  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for all that the job reads
  useLayoutEffect(() => {
    const current = new AbortController();
    controller.current = current;
    const finish = (progress: Progress, value: Value | null) => {
      if (!current.signal.aborted) setLast({ run, progress, value });
    };
    job(current.signal).then(
      (value) => finish({ state: "done" }, value),
      (error) => finish({ state: "failed", error }, null),
    );
    return () => {
      current.abort();
      // The same key may come again, and must not pass for done before it is.
      setLast((last) => last && { ...last, run: "" });
    };
  }, [run]);

  return {
    ...(last?.run === run ? last.progress : { state: "running" }),
    value: last?.value ?? null,
    cancel() {
      controller.current.abort();
      setLast({ run, progress: { state: "cancelled" }, value: null });
    },
    retry: () => setAttempt(attempt + 1),
  };
}
