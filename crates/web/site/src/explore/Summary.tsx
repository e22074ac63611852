import type { Diagram, Solution } from "word-ladder";
import { counted } from "../shared/format.ts";
import { LadderText } from "../shared/LadderText.tsx";
import type { Route as RouteKind } from "./drawing.ts";

interface Props {
  diagram: Diagram;
  commonest: Solution;
  /** The best ladder within the extra steps, if any were allowed. */
  relaxed: Solution | null;
  /** Whether only the avoided words stand in the way of a ladder. */
  isBlocked: boolean;
}

/** The longer ladder, if the extra steps bought commoner words; or else no words. */
export function longerOf({ relaxed }: Props): string[] {
  return relaxed && relaxed.steps !== relaxed.par ? relaxed.ladder : [];
}

/** What each kind of route in the diagram is. */
export function routeTitles({ diagram, commonest, relaxed }: Props): Record<RouteKind, string> {
  return {
    commonest:
      diagram.count === "1" ? "The only one" : commonest.rarest === null ? "One of them" : "In the commonest words",
    longer: `Commoner still, in ${counted(relaxed?.steps ?? 0, "step")}`,
    other: "Other shortest ladders",
  };
}

/** The count of the ladders, and the marked ones in words. */
export function Summary({ onAllowAll, ...props }: Props & { onAllowAll(): void }) {
  const { diagram, commonest, relaxed, isBlocked } = props;
  if (isBlocked) {
    return (
      <div class="summary">
        <h2>Every ladder passes through a word that you avoid</h2>
        <button type="button" onClick={onAllowAll}>
          Allow them all again
        </button>
      </div>
    );
  }
  if (diagram.steps === null) return <h2>No ladder joins these words</h2>;
  const titles = routeTitles(props);
  const lacksCommonness = commonest.rarest === null && diagram.steps > 1;
  return (
    <div class="summary">
      <h2>
        {counted(diagram.count, "shortest ladder")} <span>of {counted(diagram.steps, "step")}</span>
      </h2>
      <Route kind="commonest" title={titles.commonest} solution={commonest} />
      {lacksCommonness ? (
        <p class="hint">
          This list does not say which words are common{relaxed && ", so extra steps bring nothing"}. Under “How to read
          the list”, see “Commonness from” and “Commonest first”.
        </p>
      ) : relaxed && longerOf(props).length > 0 ? (
        <Route kind="longer" title={titles.longer} solution={relaxed} />
      ) : (
        relaxed && <p class="hint">Extra steps bring no commoner words here.</p>
      )}
    </div>
  );
}

function Route({ kind, title, solution: { ladder, rarest } }: { kind: RouteKind; title: string; solution: Solution }) {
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
