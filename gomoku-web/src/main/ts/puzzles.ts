import type { Game } from "./game.js";

/** A position with exactly one right move, in the JSON of `gomoku puzzles`. */
export interface Puzzle {
  readonly id: string;
  readonly rule: string;
  readonly size: string;
  /** A set-up, which `Game.parse` reads. */
  readonly position: string;
  readonly goal: "win" | "defend";
  /** The winner's moves, the five included. */
  readonly moves: number;
  readonly solution: readonly string[];
  readonly themes: readonly string[];
  readonly rating: number;
  /** The task, for the player. */
  readonly text: string;
  /** What `Puzzle.toString` gives in Java. */
  readonly encoded: string;
}

export interface AttemptOptions {
  language?: string;
  signal?: AbortSignal | undefined;
}

/** An `id` comes first, then a `date`, and then a `rating` with a `seed`. */
export interface PuzzleOptions extends AttemptOptions {
  /** `freestyle`, which is the default, `standard` or `renju`. */
  rule?: string;
  id?: string;
  /** Picks the puzzle of that day, by the local calendar. */
  date?: Date;
  /** It need not be whole. The default is 1000. */
  rating?: number;
  seed?: number;
}

/** A player's way through a puzzle. */
export interface PuzzleAttempt {
  /** All but `playing` end the attempt. */
  readonly status: "playing" | "solved" | "wrong" | "too-slow";
  /** The puzzle's position, with the player's moves and the replies. */
  readonly game: Game;
  /** The toughest defence against the latest move, or its refutation. */
  readonly reply: string | null;
  readonly movesLeft: number;
  readonly text: string;
}

/** @internal */
export function encodingOf(puzzle: Puzzle): string {
  const encoded = (puzzle as Partial<Puzzle> | null | undefined)?.encoded;
  if (typeof encoded !== "string")
    throw new TypeError("expected a Puzzle, as from engine.puzzle()");
  return encoded;
}

const DAY_MS = 86_400_000;

/** @internal */
export function epochDay(date: Date): number {
  if (!(date instanceof Date) || Number.isNaN(date.getTime())) {
    throw new TypeError("'date' must be a valid Date");
  }
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}
