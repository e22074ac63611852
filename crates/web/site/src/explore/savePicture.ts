const PROPERTIES = ["fill", "stroke", "stroke-width", "stroke-dasharray", "font-family", "font-weight"];

/** Downloads a diagram as an SVG file that needs no style sheet. */
export function savePicture(diagram: SVGSVGElement, name: string): void {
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

  const file = new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `${name}.svg` });
  link.click();
  URL.revokeObjectURL(link.href);
}
