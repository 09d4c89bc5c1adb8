// What the engine finds, in the JSON of the gomoku command.
import type { Side } from "./game.js";

export interface Score {
  /** Whose score it is. */
  readonly side: Side;
  readonly points: number;
  /** From 0 to 1. */
  readonly winChance: number;
  /** The plies to a forced win, if there is one. */
  readonly winIn: number | null;
  readonly lossIn: number | null;
}

export interface Line {
  readonly move: string;
  readonly score: Score;
  /** The move, and the play that is expected to follow it. */
  readonly moves: readonly string[];
}

export interface Analysis {
  readonly move: string;
  readonly score: Score;
  readonly depth: number;
  readonly nodes: number;
  readonly millis: number;
  /** The best moves, best first. */
  readonly lines: readonly Line[];
}

/** A point on which a side would make a threat. */
export interface ThreatPoint {
  readonly side: Side;
  readonly cell: string;
  /** Such as `open-four`. */
  readonly threat: string;
  readonly stones: readonly string[];
  /** Whether the point makes two fours at once. */
  readonly twoFours: boolean;
}

export interface Hint extends Line {
  /** Such as `blocks-four`. */
  readonly reason: string;
  /** More about the reason, where there is more to say. */
  readonly detail: string | null;
  /** What the player faces: the opponent's strongest threats before the move. */
  readonly threats: readonly ThreatPoint[];
  /** The points to highlight. */
  readonly cells: readonly string[];
  /** A sentence for the player. */
  readonly text: string;
}

export interface ReviewedMove {
  /** From 1. */
  readonly number: number;
  readonly move: string;
  /** For the side that made the move. */
  readonly score: Score;
  readonly mark: "mistake" | "blunder" | "missed-win" | null;
  /** The threat that the move left standing. */
  readonly ignored: "four" | "three" | null;
  readonly better: Line | null;
  /** A comment for the player. */
  readonly text: string;
}

export interface Review {
  readonly rule: string;
  /** The number of the move that lost the game. */
  readonly turningPoint: number | null;
  readonly costliestMoves: readonly number[];
  readonly moves: readonly ReviewedMove[];
  /** Where the game was lost, for the player. */
  readonly text: string;
}

/** A review works from the last move back to the first. */
export interface ReviewProgress {
  readonly move: ReviewedMove;
  readonly done: number;
  readonly total: number;
}

export interface Solution {
  /** `unknown` if a limit came first. */
  readonly result: "win" | "none" | "unknown";
  readonly line: readonly string[];
  /** The winner's moves, the five included. */
  readonly moves: number | null;
  readonly shortest: boolean;
  /** Whether there is no win within the `depth`, though there may be a longer one. */
  readonly noneWithinDepth: boolean;
  readonly nodes: number;
  readonly millis: number;
}
