import { GomokuBoard } from "./board/element.js";
import { Engine } from "./engine.js";
import { Game } from "./game.js";
import { LiveGame } from "./live.js";
import { PlayerRating } from "./rating.js";
import { Records } from "./records.js";
import { engineLibrary, recordsLibrary } from "./wasm/library.js";

export type { BoardWords } from "./board/grid.js";
export type { CellEvent, GomokuBoard } from "./board/element.js";
export type * from "./engine.js";
export { GomokuError } from "./errors.js";
export type * from "./findings.js";
export type {
  EndReason,
  Foul,
  Game,
  GameJson,
  GameOptions,
  Mark,
  Overlay,
  Refusal,
  Side,
} from "./game.js";
export type * from "./live.js";
export type { AttemptOptions, Puzzle, PuzzleAttempt, PuzzleOptions } from "./puzzles.js";
export type { PlayerRating } from "./rating.js";
export type { GameRecord, RecordedResult, RecordHeader } from "./records.js";

export interface Gomoku {
  readonly Game: typeof Game;
  readonly Engine: typeof Engine;
  readonly PlayerRating: typeof PlayerRating;
}

export interface WholeGomoku extends Gomoku {
  readonly LiveGame: typeof LiveGame;
  readonly Records: typeof Records;
}

/** Loads the rules and the engine. Later calls cost nothing. */
export async function load(): Promise<Gomoku> {
  await engineLibrary.load();
  const elsewhere = {
    get(): never {
      throw new Error("LiveGame and Records come from loadAll(), which fetches one more file");
    },
  };
  return Object.defineProperties(
    { Game, Engine, PlayerRating },
    { LiveGame: elsewhere, Records: elsewhere },
  );
}

/** As `load`, with live games and records, which are a second download. */
export async function loadAll(): Promise<WholeGomoku> {
  const [gomoku] = await Promise.all([load(), recordsLibrary.load()]);
  return { ...gomoku, LiveGame, Records };
}

if ("customElements" in globalThis && customElements.get("gomoku-board") === undefined) {
  customElements.define("gomoku-board", GomokuBoard);
}
