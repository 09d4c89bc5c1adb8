import type { Side } from "../game.js";
import { columnName, type Figure, type Point, type Scene, type Stone } from "./scene.js";

/** The distance from the outer lines to the edge, in pitches. */
export const MARGIN = 1.15;

// Some browsers lay out very small text badly, so a pitch is many units.
const PITCH = 100;

type Attributes = Record<string, string | number>;

function svg(name: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

function area(scene: Scene) {
  const [width, height] = [scene.width - 1 + 2 * MARGIN, scene.height - 1 + 2 * MARGIN];
  return { x: -MARGIN * PITCH, y: -MARGIN * PITCH, width: width * PITCH, height: height * PITCH };
}

function layer(scene: Scene, name: string, ...children: Node[]): SVGElement {
  const viewBox = Object.values(area(scene)).join(" ");
  return svg("svg", { class: name, viewBox, "aria-hidden": "true" }, ...children);
}

function at(scene: Scene, { x, y }: Pick<Point, "x" | "y">): Attributes {
  return { transform: `translate(${[x * PITCH, (scene.height - 1 - y) * PITCH].join(" ")})` };
}

/** Paints what no move changes: the wood, the lines and the coordinates. */
export function paintEmptyBoard(scene: Scene): SVGElement {
  const [right, bottom] = [(scene.width - 1) * PITCH, (scene.height - 1) * PITCH];
  const lines: (string | number)[] = [];
  const labels: Node[] = [];
  const label = (x: number, y: number, text: string) =>
    labels.push(svg("text", { ...at(scene, { x, y }), dy: "0.36em" }, text));
  for (let x = 0; x < scene.width; x++) {
    lines.push("M", x * PITCH, 0, "V", bottom);
    for (const y of [-0.78, scene.height - 0.22]) label(x, y, columnName(x).toUpperCase());
  }
  for (let y = 0; y < scene.height; y++) {
    lines.push("M", 0, y * PITCH, "H", right);
    for (const x of [-0.78, scene.width - 0.22]) label(x, y, String(y + 1));
  }
  return layer(
    scene,
    "empty",
    grain("fibres", "0.11 0.0012", 0.36),
    grain("bands", "0.008 0.0004", 0.26),
    svg("rect", { ...area(scene), class: "grain", filter: "url(#fibres)" }),
    svg("rect", { ...area(scene), class: "grain", filter: "url(#bands)" }),
    svg("path", { class: "lines", d: lines.join(" ") }),
    svg("rect", { class: "lines frame", width: right, height: bottom }),
    ...scene.stars.map((star) => svg("circle", { ...at(scene, star), r: 8.5 })),
    svg("g", { class: "coordinates" }, ...labels),
  );
}

/** Noise that is stretched along the board, as a see-through brown. */
function grain(id: string, baseFrequency: string, strength: number): SVGElement {
  const values = [
    0,
    0,
    0,
    0,
    0.22,
    0,
    0,
    0,
    0,
    0.07,
    0,
    0,
    0,
    0,
    0.005,
    strength,
    0,
    0,
    0,
    -0.38 * strength,
  ];
  return svg(
    "filter",
    { id, x: 0, y: 0, width: 1, height: 1 },
    svg("feTurbulence", { type: "fractalNoise", baseFrequency, numOctaves: 2, seed: 7 }),
    svg("feColorMatrix", { values: values.join(" ") }),
  );
}

/** Paints the stones, then the ghosts, then the figures. */
export function paintPosition(scene: Scene): SVGElement {
  const stone = (point: Stone) =>
    svg("circle", { ...at(scene, point), r: 47, class: point.side, "data-cell": point.cell });
  const shading = (point: Stone) =>
    svg("circle", { ...at(scene, point), r: 47, fill: `url(#on-${point.side})` });
  const shadow = (point: Stone) =>
    svg("circle", { ...at(scene, point), cx: 5, cy: 8, r: 54, fill: "url(#shadow)" });
  return layer(
    scene,
    "position",
    gradient("shadow", {}, [0.7, "#1a0c00", 0.5], [1, "#1a0c00", 0]),
    light("black", [0, "#fff", 0.42], [0.25, "#fff", 0.14], [0.6, "#fff", 0], [1, "#000", 0.5]),
    light(
      "white",
      [0, "#fff", 0.95],
      [0.45, "#fff", 0],
      [0.7, "#40382a", 0.1],
      [1, "#40382a", 0.42],
    ),
    ...scene.stones.map(shadow),
    svg("g", { class: "stones" }, ...scene.stones.map(stone)),
    ...scene.stones.map(shading),
    svg("g", { opacity: scene.ghostOpacity }, ...scene.ghosts.map(stone)),
    svg("g", { class: "figures" }, ...scene.figures.map((figure) => paintFigure(scene, figure))),
  );
}

type Stop = [offset: number, color: string, opacity: number];

/** The light lies over the stone's own colour, so it suits any. */
function light(side: Side, ...stops: Stop[]): SVGElement {
  return gradient(`on-${side}`, { cx: 0.36, cy: 0.3, r: 0.78 }, ...stops);
}

function gradient(id: string, place: Attributes, ...stops: Stop[]): SVGElement {
  const stop = ([offset, color, opacity]: Stop) =>
    svg("stop", { offset, "stop-color": color, "stop-opacity": opacity });
  return svg("radialGradient", { id, ...place }, ...stops.map(stop));
}

function paintFigure(scene: Scene, figure: Figure): SVGElement {
  const rgb = `#${(figure.argb & 0xffffff).toString(16).padStart(6, "0")}`;
  const opacity = (figure.argb >>> 24) / 255;
  const group = svg(
    "g",
    { ...at(scene, figure), opacity, "data-cell": figure.cell },
    shapeOf(figure),
  );
  group.style.color = figure.feature === null ? rgb : `var(--gomoku-${figure.feature}, ${rgb})`;
  return group;
}

function shapeOf(figure: Figure): SVGElement {
  const outline = (width: number) => ({ class: "outline", "stroke-width": width * PITCH });
  switch (figure.kind) {
    case "disc":
      return svg("circle", { r: figure.radius * PITCH });
    case "ring":
      return svg("circle", { r: figure.radius * PITCH, ...outline(figure.width) });
    case "polyline": {
      const points = figure.corners.flat().map((length) => length * PITCH);
      return svg("polyline", { points: points.join(" "), ...outline(figure.width) });
    }
    case "text":
      return svg("text", { "font-size": figure.height * PITCH, dy: "0.36em" }, figure.text);
  }
}
