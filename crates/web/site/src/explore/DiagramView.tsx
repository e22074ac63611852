import { useLayoutEffect, useRef } from "preact/hooks";
import { at } from "../shared/at.ts";
import { type Box, type Drawing, FONT_SIZE, WORD_HEIGHT } from "./drawing.ts";

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  drawing: Drawing;
  selected: string | null;
  onSelect(word: string): void;
}

/** The diagram. It is one stop for the Tab key, and the arrow keys move among its words. */
export function DiagramView({ drawing: { width, height, boxes, links }, selected, onSelect }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const tabStop = boxes.find(({ word }) => word === selected) ?? at(boxes, 0);

  // A diagram that is wider than the page opens on the marked ladder, or else on its first word.
  useLayoutEffect(() => {
    const { current } = frame;
    if (!current) return;
    const scale = current.scrollWidth / width;
    const marked = boxes.filter(({ route }) => route === "commonest").map(({ x }) => x * scale);
    const [left, right] = [Math.min(...marked), Math.max(...marked)];
    const middle = right - left < current.clientWidth ? (left + right) / 2 : at(boxes, 0).x * scale;
    current.scrollTo({ left: middle - current.clientWidth / 2 });
  }, [boxes, width]);

  // The panel of neighbours may open over the chosen word.
  useLayoutEffect(() => {
    if (selected === null) return;
    frame.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [selected]);

  function onKeyDown(event: KeyboardEvent, box: Box) {
    const direction = DIRECTIONS[event.key];
    if (!direction && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    const next = direction ? nearestTowards(direction, box, boxes) : box;
    frame.current?.querySelectorAll<SVGElement>(".box")[boxes.indexOf(next)]?.focus();
    onSelect(next.word);
  }

  return (
    <div class="diagram" ref={frame}>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        style={{ "--width": `${width}px` }}
        font-size={FONT_SIZE}
        aria-label="The shortest ladders"
      >
        {links.map(({ from, to, route, path }) => (
          <path key={path} class={`link ${route} ${from === selected || to === selected ? "selected" : ""}`} d={path} />
        ))}
        {boxes.map((box) => (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
          <g
            key={box.word}
            class={`box ${box.route}`}
            transform={`translate(${box.x} ${box.y})`}
            role="button"
            tabindex={box === tabStop ? 0 : -1}
            aria-pressed={box.word === selected}
            onClick={() => onSelect(box.word)}
            onKeyDown={(event) => onKeyDown(event, box)}
          >
            <rect x={-box.width / 2} y={-WORD_HEIGHT / 2} width={box.width} height={WORD_HEIGHT} rx="8" />
            <text text-anchor="middle" dy="0.35em">
              {box.word}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}

function nearestTowards([dx, dy]: [number, number], from: Box, boxes: Box[]): Box {
  const ahead = ({ x, y }: Box) => (x - from.x) * dx + (y - from.y) * dy;
  const aside = ({ x, y }: Box) => Math.abs((x - from.x) * dy + (y - from.y) * dx);
  const cost = (box: Box) => ahead(box) + 2 * aside(box);
  return boxes.filter((box) => ahead(box) > 1).sort((a, b) => cost(a) - cost(b))[0] ?? from;
}
