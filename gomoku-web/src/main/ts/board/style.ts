import { MARGIN } from "./paint.js";

/** Returns the element's style sheet for a board of so many lines. */
export function styleFor(columns: number, rows: number): string {
  const [width, height] = [columns - 1 + 2 * MARGIN, rows - 1 + 2 * MARGIN];
  return `
:host {
  --ratio: ${String(width / height)};
  display: grid;
  place-items: center;
  aspect-ratio: var(--ratio);
  width: 100%;
  max-height: 100%;
  container-type: size;
}
:host([hidden]) { display: none; }
.slab {
  --width: min(100cqw, 100cqh * var(--ratio));
  --pitch: calc(var(--width) / ${String(width)});
  --wood: var(--gomoku-board, #e6bb74);
  position: relative;
  direction: ltr;
  width: var(--width);
  aspect-ratio: var(--ratio);
  border-radius: calc(0.18 * var(--pitch));
  background: linear-gradient(135deg, #ffffff14, #00000012) var(--wood);
  box-shadow:
    inset 0 0 0 1px #ffffff38,
    0 calc(0.13 * var(--pitch)) color-mix(in srgb, var(--wood) 58%, #1a0c00),
    0 calc(0.2 * var(--pitch)) calc(0.35 * var(--pitch)) #00000055;
  user-select: none;
  -webkit-user-select: none;
  -webkit-tap-highlight-color: transparent;
  touch-action: manipulation;
  forced-color-adjust: none;
  print-color-adjust: exact;
}
svg { position: absolute; inset: 0; width: 100%; height: 100%; border-radius: inherit; text-anchor: middle; }
/* A layer of its own, so that a move does not paint the grain again. */
.empty { will-change: transform; color: var(--gomoku-line, #3a260f); fill: currentColor; }
.grain { opacity: var(--gomoku-grain, 1); }
.lines { fill: none; stroke: currentColor; stroke-width: 1px; opacity: 0.7; vector-effect: non-scaling-stroke; }
.frame { stroke-width: 2px; }
.coordinates { font-size: 30px; opacity: 0.9; }
@container (width < 480px) { .coordinates { font-size: 40px; } }
.black { fill: var(--gomoku-black, #17191d); }
.white { fill: var(--gomoku-white, #f4f2ea); }
.figures { font-weight: bold; stroke-linecap: round; stroke-linejoin: round; }
.figures * { fill: currentColor; }
.figures .outline { fill: none; stroke: currentColor; }

[role="grid"] { position: absolute; inset: calc(${String(MARGIN - 0.5)} * var(--pitch)); display: grid; }
[role="row"] { display: flex; }
[role="gridcell"] { flex: 1; position: relative; border-radius: 50%; outline: none; }
[role="gridcell"]:focus-visible, .aimed {
  outline: max(2px, 0.07 * var(--pitch)) solid var(--gomoku-focus, #1a5fd0);
}
[data-turn="black"] { --next: var(--gomoku-black, #17191d); }
[data-turn="white"] { --next: var(--gomoku-white, #f4f2ea); }
.free::after { content: ""; position: absolute; inset: 3%; border-radius: 50%; background: var(--next); opacity: 0; }
.free { cursor: pointer; }
.free.aimed::after { opacity: 0.6; }
@media (hover: hover) { .free:hover::after { opacity: 0.45; } }

[role="status"] { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
[role="alert"] { margin: 1em; overflow-wrap: anywhere; }
`;
}
