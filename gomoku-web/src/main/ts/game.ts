import { checked } from "./errors.js";
import { engineLibrary } from "./wasm/library.js";

export type Side = "black" | "white";
export type Foul = "double-three" | "double-four" | "overline";
export type Refusal = "game-over" | "off-board" | "occupied" | "early-pass" | Foul;
export type EndReason =
  | "run"
  | "foul"
  | "resignation"
  | "timeout"
  | "forfeit"
  | "full-board"
  | "two-passes"
  | "agreement";

export interface GameOptions {
  /** One of `Game.presets`, or a house rule's id. The default is `freestyle`. */
  rule?: string | undefined;
  /** Such as `19`, or `"15x20"` with the width first. The default is 15. */
  size?: number | string | undefined;
}

/** What Jackson writes for a `Game` in Java, and reads back. */
export interface GameJson {
  readonly version?: number;
  readonly rule: string;
  readonly size: string;
  readonly moves: string;
  readonly winner?: Side;
  readonly reason?: EndReason;
  readonly cells?: string;
  readonly over?: boolean;
}

/** Something to show on a point. With no shape, label or ghost it is a dot. */
export interface Mark {
  cell: string;
  shape?: "dot" | "ring" | "disc" | "target" | "cross" | "square" | "triangle";
  /** The shape's colour, as `#rrggbb`. */
  color?: string;
  /** Up to six characters. */
  label?: string;
  /** A see-through stone. */
  ghost?: Side;
}

/** What a picture shows beside the stones. All but `numbers` are on by default. */
export interface Overlay {
  lastMove?: boolean;
  winningLine?: boolean;
  forbidden?: boolean;
  numbers?: boolean;
  marks?: readonly Mark[];
}

/** @internal */
export type GameState = Pick<
  Game,
  | "rule"
  | "size"
  | "moves"
  | "status"
  | "winner"
  | "reason"
  | "foul"
  | "cells"
  | "turn"
  | "forbidden"
  | "namedOpening"
> & { json: GameJson };

/** The moves of a game. Immutable: each call returns a new game, or throws a `GomokuError`. */
export class Game {
  declare readonly rule: string;
  /** Such as `15x15`. */
  declare readonly size: string;
  /** Each is a cell such as `h8`, or `pass`. */
  declare readonly moves: readonly string[];
  declare readonly status: "playing" | "won" | "draw";
  declare readonly winner: Side | null;
  declare readonly reason: EndReason | null;
  /** The foul that lost the game. */
  declare readonly foul: Foul | null;
  /** The winning run, or the point of the foul. */
  declare readonly cells: readonly string[];
  /** The side to move, unless the game is over. */
  declare readonly turn: Side | null;
  /** The points that the side to move may not play. */
  declare readonly forbidden: Readonly<Record<string, Foul>>;
  /** Which of Renju's 26 openings the first three stones are, such as `d4`. */
  declare readonly namedOpening: string | null;
  readonly #json: GameJson;

  /** @internal */
  constructor({ json, ...state }: GameState) {
    this.#json = json;
    Object.freeze(Object.assign(this, state));
  }

  /** The names of the preset rules. */
  static get presets(): readonly string[] {
    return call("presets", {}) as string[];
  }

  static start(options: GameOptions = {}): Game {
    return Game.parse("", options);
  }

  /** Reads a move list such as `h8 i9`, which may start with a set-up. */
  static parse(moves: string, options: GameOptions = {}): Game {
    return new Game(call("parse", { ...checked(options, ["rule", "size"]), moves }) as GameState);
  }

  static fromJSON(json: GameJson): Game {
    return new Game(call("read", { game: json }) as GameState);
  }

  /** Plays a move or several, such as `h8`, `pass` or `h8 i9`. */
  play(moves: string): Game {
    return this.#after("play", { moves });
  }

  /** Plays a move as a referee does: a forbidden point loses the game. */
  playRefereed(move: string): Game {
    return this.#after("playRefereed", { move });
  }

  /** Takes back a move, or an end such as a resignation. */
  undo(): Game {
    return this.#after("undo", {});
  }

  /** Returns the game as it was after so many moves. */
  atPly(ply: number): Game {
    return this.#after("atPly", { ply });
  }

  resign(side: Side): Game {
    return this.#after("resign", { side });
  }

  agreeDraw(): Game {
    return this.#after("agreeDraw", {});
  }

  /** Returns why a move may not be played; null if it may. */
  refusal(move: string): Refusal | null {
    return call("refusal", { game: this.#json, move }) as Refusal | null;
  }

  /** As `refusal`, in a sentence for the player. A language that we lack gives English. */
  describeRefusal(move: string, language = "en"): string | null {
    return call("describeRefusal", { game: this.#json, move, language }) as string | null;
  }

  /** Returns how the game ended, as a heading; null while it goes on. */
  describeOutcome(language = "en"): string | null {
    return call("describeOutcome", { game: this.#json, language }) as string | null;
  }

  stoneAt(cell: string): Side | null {
    return call("stoneAt", { game: this.#json, cell }) as Side | null;
  }

  legalMoves(): readonly string[] {
    return call("legalMoves", { game: this.#json }) as string[];
  }

  /** Draws a flat diagram. In a `clickable` one, each point has a `data-cell` attribute. */
  toSvg(options: Overlay & { clickable?: boolean } = {}): string {
    checked(options, ["lastMove", "winningLine", "forbidden", "numbers", "marks", "clickable"]);
    return engineLibrary.call("picture", "svg", { ...options, game: this.#json }) as string;
  }

  toJSON(): GameJson {
    return this.#json;
  }

  /** Returns the text that `parse` reads. */
  toString(): string {
    return this.#json.moves;
  }

  #after(verb: string, request: object): Game {
    return new Game(call(verb, { ...request, game: this.#json }) as GameState);
  }
}

function call(verb: string, request: object): unknown {
  return engineLibrary.call("game", verb, request);
}

/** @internal */
export function jsonOf(game: Game): GameJson {
  if (!(game instanceof Game)) throw new TypeError("expected a Game, as from Game.start()");
  return game.toJSON();
}
