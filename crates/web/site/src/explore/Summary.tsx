import type { Diagram, Solution } from "word-ladder";
import { counted } from "../shared/format.ts";
import { LadderText } from "../shared/LadderText.tsx";

interface Props {
  diagram: Diagram;
  commonest: Solution;
  /** The best ladder within the extra steps, if any were allowed. */
  relaxed: Solution | null;
}

/** The longer ladder, if the extra steps bought commoner words; or else no words. */
export function longerOf({ relaxed }: Props): string[] {
  return relaxed && relaxed.steps !== relaxed.par ? relaxed.ladder : [];
}

/** The count of the ladders, and the marked ones in words. */
export function Summary(props: Props) {
  const { diagram, commonest, relaxed } = props;
  if (diagram.steps === null) return <h2>No ladder joins these words</h2>;
  const title =
    diagram.count === "1" ? "The only one" : commonest.rarest === null ? "One of them" : "In the commonest words";
  return (
    <div class="summary">
      <h2>
        {counted(diagram.count, "shortest ladder")} <span>of {counted(diagram.steps, "step")}</span>
      </h2>
      <Route kind="commonest" title={title} solution={commonest} />
      {relaxed &&
        (longerOf(props).length > 0 ? (
          <Route
            kind="longer"
            title={`Commoner still, in ${counted(relaxed.ladder.length - 1, "step")}`}
            solution={relaxed}
          />
        ) : (
          <p class="hint">Extra steps bring no commoner words here.</p>
        ))}
    </div>
  );
}

function Route({ kind, title, solution: { ladder, rarest } }: { kind: string; title: string; solution: Solution }) {
  return (
    <div class={`route ${kind}`}>
      <h3>
        {title}{" "}
        {rarest !== null && (
          <small>
            (the rarest is <bdi>{rarest}</bdi>)
          </small>
        )}
      </h3>
      <LadderText words={ladder} />
    </div>
  );
}
