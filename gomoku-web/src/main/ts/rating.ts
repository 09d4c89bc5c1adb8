import { encodingOf, type Puzzle } from "./puzzles.js";
import { engineLibrary } from "./wasm/library.js";

/** A player's Glicko-2 rating, on the scale of the levels and puzzles. Immutable, and plain JSON. */
export class PlayerRating {
  declare readonly rating: number;
  declare readonly deviation: number;
  declare readonly volatility: number;

  private constructor(verb: string, request: object) {
    Object.freeze(Object.assign(this, engineLibrary.call("rating", verb, request)));
  }

  static newcomer(): PlayerRating {
    return new PlayerRating("newcomer", {});
  }

  static fromJSON(json: Pick<PlayerRating, "rating" | "deviation" | "volatility">): PlayerRating {
    return new PlayerRating("read", { player: json });
  }

  /** The score is 1 for a win, 0.5 for a draw and 0 for a loss. */
  afterGame(level: number | string, score: number): PlayerRating {
    return new PlayerRating("afterGame", { player: this, level, score });
  }

  afterPuzzle(puzzle: Puzzle, solved: boolean): PlayerRating {
    return new PlayerRating("afterPuzzle", { player: this, puzzle: encodingOf(puzzle), solved });
  }

  /** Returns the level that gives an even game, for `chooseMove`. */
  nextOpponent(): string {
    return engineLibrary.call("rating", "nextOpponent", { player: this }) as string;
  }
}
