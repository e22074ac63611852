import type { ComponentChildren } from "preact";
import { DOWNLOAD_FAILED } from "../workers/failure.ts";
import type { Task } from "./useTask.ts";

interface Props {
  task: Task<unknown>;
  doing: string;
  /** A remedy for the task's failure. */
  children?: ComponentChildren;
}

/** On a phone, the settings would hide a message about them. */
export const reveal = (message: HTMLElement | null) => message?.scrollIntoView({ block: "nearest" });

/** Says that a task is running, has failed or was cancelled. Its one button keeps the focus throughout. */
export function TaskStatus({ task, doing, children }: Props) {
  if (task.state === "done") return null;
  const isRunning = task.state === "running";
  const error = task.state === "failed" ? task.error : null;
  return (
    <div
      class={isRunning ? "busy" : error ? "notice error" : "notice"}
      role={error ? "alert" : "status"}
      ref={error && reveal}
    >
      {isRunning && <span class="spinner" />}
      <span>{isRunning ? `${doing}…` : (error?.message ?? "Cancelled.")}</span>
      {(!error || error.name === DOWNLOAD_FAILED) && (
        <button type="button" onClick={isRunning ? task.cancel : task.retry}>
          {isRunning ? "Cancel" : error ? "Try again" : "Start again"}
        </button>
      )}
      {children}
    </div>
  );
}
