import { TaskStatus } from "./TaskStatus.tsx";
import type { Inquiry } from "./useInquiry.ts";
import type { Task } from "./useTask.ts";

interface Props {
  inquiry: Inquiry;
  doing: string;
  /** The screen's own work on the answer, and what it is called. */
  after?: [task: Task<unknown>, doing: string];
}

/** The state of the first piece of work that is not done. */
export function InquiryStatus({ inquiry: { reading, answering, moves, setMoves }, doing, after }: Props) {
  const stages: [Task<unknown>, string][] = [
    [reading, "Loading the words"],
    [answering, doing],
    ...(after ? [after] : []),
  ];
  const [task, name] = stages.find(([{ state }]) => state !== "done") ?? [];
  if (!task || !name) return null;
  return (
    <TaskStatus task={task} doing={name}>
      {task.state === "failed" && task.error.name === "different-lengths" && (
        <button type="button" onClick={() => setMoves([...moves, "add-remove"])}>
          Let a step add or remove a letter
        </button>
      )}
    </TaskStatus>
  );
}
