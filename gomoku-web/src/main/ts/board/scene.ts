import type { Game, Overlay, Side } from "../game.js";
import { engineLibrary } from "../wasm/library.js";

/** `x` and `y` count from 0 at the bottom left. */
export interface Point {
  readonly cell: string;
  readonly x: number;
  readonly y: number;
}

export interface Stone extends Point {
  readonly side: Side;
}

/** Lengths are in pitches, the distance between two lines. */
export type Figure = Point & { argb: number; feature: string | null } & (
    | { kind: "disc"; radius: number }
    | { kind: "ring"; radius: number; width: number }
    | { kind: "polyline"; width: number; corners: [number, number][] }
    | { kind: "text"; text: string; height: number }
  );

/** The core's one description of what a picture holds. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly stars: readonly Point[];
  readonly stones: readonly Stone[];
  readonly ghosts: readonly Stone[];
  readonly ghostOpacity: number;
  readonly figures: readonly Figure[];
}

export function sceneOf(game: Game, overlay: Overlay): Scene {
  return engineLibrary.call("picture", "scene", { ...overlay, game: game.toJSON() }) as Scene;
}

export function columnName(x: number): string {
  return String.fromCharCode("a".charCodeAt(0) + x);
}
