import type { Diagram, Solution } from "word-ladder";
import { counted } from "../shared/format.ts";
import { LadderText } from "../shared/LadderText.tsx";
import type { Route as RouteKind } from "./drawing.ts";

interface Props {
  diagram: Diagram;
  commonest: Solution;
  /** Without it, the engine only keeps clear of hidden words. */
  hasCommonness: boolean;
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
export function routeTitles({ diagram, commonest, relaxed, hasCommonness }: Props): Record<RouteKind, string> {
  const best = hasCommonness && commonest.rarest !== null ? "In the commonest words" : "One of them";
  return {
    commonest: diagram.count === "1" ? "The only one" : best,
    longer: `${hasCommonness ? "Commoner still" : "Clear of hidden words"}, in ${counted(relaxed?.steps ?? 0, "step")}`,
    other: "Other shortest ladders",
  };
}

/** The count of the ladders, and the marked ones in words. */
export function Summary({ onAllowAll, ...props }: Props & { onAllowAll(): void }) {
  const { diagram, commonest, relaxed, isBlocked, hasCommonness } = props;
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
  const isLonger = longerOf(props).length > 0;
  const route = (kind: RouteKind, { ladder, rarest }: Solution) => (
    <div class={`route ${kind}`}>
      <h3>
        {titles[kind]}{" "}
        {hasCommonness && rarest !== null && (
          <small>
            (the rarest is <bdi>{rarest}</bdi>)
          </small>
        )}
      </h3>
      <LadderText words={ladder} />
    </div>
  );
  return (
    <div class="summary">
      <h2>
        {counted(diagram.count, "shortest ladder")} <span>of {counted(diagram.steps, "step")}</span>
      </h2>
      {route("commonest", commonest)}
      {relaxed && isLonger && route("longer", relaxed)}
      {relaxed && !isLonger && hasCommonness && <p class="hint">Extra steps bring no commoner words here.</p>}
      {!hasCommonness && diagram.steps > 1 && (
        <p class="hint">
          This list does not say which words are common. Under “How to read the list”, name its “Count column” if it has
          one, tick “Commonest first” if it is in that order, or set “Commonness from”.
        </p>
      )}
    </div>
  );
}
