import type { Task } from "./useTask.ts";

/** Says that a task is running, has failed or was cancelled. */
export function TaskStatus({ task, doing }: { task: Task<unknown>; doing: string }) {
  switch (task.state) {
    case "done":
      return null;
    case "running":
      return (
        <div class="busy" role="status">
          <span class="spinner" />
          {doing}…
          <button type="button" onClick={task.cancel}>
            Cancel
          </button>
        </div>
      );
    case "cancelled":
      return (
        <div class="notice" role="status">
          Cancelled.
          <button type="button" onClick={task.retry}>
            Start again
          </button>
        </div>
      );
    case "failed":
      return (
        <div class="notice error" role="alert">
          {task.message}
        </div>
      );
  }
}
