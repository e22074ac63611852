import { render } from "preact";
import { DiagramView } from "./DiagramView.tsx";
import { boxWidths, type Drawing, MARGIN, ROUTES, type Route, WORD_HEIGHT } from "./drawing.ts";

const PROPERTIES = ["fill", "stroke", "stroke-width", "stroke-dasharray", "font-family", "font-weight"];

/** Downloads a diagram, with a key to its colours, as an SVG file that needs no style sheet. */
export function savePicture(drawing: Drawing, titles: Record<Route, string>, name: string): void {
  // Drawn afresh and out of sight, so that no word is chosen, focused or under the pointer.
  const holder = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
  render(<DiagramView drawing={withKey(drawing, titles)} selected={null} onSelect={() => undefined} />, holder);
  const text = new XMLSerializer().serializeToString(standalone(holder.querySelector("svg") as SVGSVGElement));
  render(null, holder);
  holder.remove();

  const file = new Blob([text], { type: "image/svg+xml" });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `${name}.svg` });
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Adds a box under the diagram for each kind of route in it, which says what that kind is. */
function withKey({ width, height, boxes, links }: Drawing, titles: Record<Route, string>): Drawing {
  const routes = ROUTES.filter((route) => [...boxes, ...links].some((part) => part.route === route)).reverse();
  const keyWidth = Math.max(...boxWidths(routes.map((route) => titles[route])));
  const top = (row: number) => height + MARGIN + row * (WORD_HEIGHT + MARGIN / 2);
  const key = routes.map((route, row) => ({
    word: titles[route],
    route,
    x: MARGIN + keyWidth / 2,
    y: top(row) + WORD_HEIGHT / 2,
    width: keyWidth,
  }));
  return {
    width: Math.max(width, keyWidth + 2 * MARGIN),
    height: top(routes.length) + MARGIN / 2,
    boxes: [...boxes, ...key],
    links,
  };
}

function standalone(diagram: SVGSVGElement): SVGSVGElement {
  const picture = diagram.cloneNode(true) as SVGSVGElement;
  const copies = [picture, ...picture.querySelectorAll("*")];
  [diagram, ...diagram.querySelectorAll("*")].forEach((original, index) => {
    const style = getComputedStyle(original);
    for (const attribute of ["class", "style", "role", "tabindex", "aria-pressed"])
      copies[index]?.removeAttribute(attribute);
    for (const property of PROPERTIES) copies[index]?.setAttribute(property, style.getPropertyValue(property));
  });

  const { width, height } = diagram.viewBox.baseVal;
  const background = document.createElementNS(picture.namespaceURI, "rect");
  background.setAttribute("fill", getComputedStyle(diagram).backgroundColor);
  for (const element of [picture, background]) {
    element.setAttribute("width", String(width));
    element.setAttribute("height", String(height));
  }
  picture.prepend(background);
  return picture;
}
