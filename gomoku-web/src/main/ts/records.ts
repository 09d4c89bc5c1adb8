import { checked } from "./errors.js";
import { Game, type GameOptions, type GameState, jsonOf, type Side } from "./game.js";
import { recordsLibrary } from "./wasm/library.js";

export interface RecordedResult {
  readonly status: "won" | "draw";
  readonly winner: Side | null;
  readonly reason: string;
}

export interface GameRecord {
  /** The main line. */
  readonly game: Game;
  readonly black: string | null;
  readonly white: string | null;
  readonly event: string | null;
  readonly date: string | null;
  /** The result that the record claims. */
  readonly recorded: RecordedResult | null;
  readonly warnings: readonly string[];
  readonly assumptions: readonly string[];
  /** The whole record, with its comments and variations. */
  readonly sgf: string;
}

export interface RecordHeader {
  black?: string;
  white?: string;
  event?: string;
  date?: string;
}

type Summary = Omit<GameRecord, "game"> & { game: GameState };

function recordOf(summary: Summary): GameRecord {
  return Object.freeze({ ...summary, game: new Game(summary.game) });
}

function read(verb: string, text: string, options: GameOptions): unknown {
  return recordsLibrary.call("record", verb, { ...checked(options, ["rule", "size"]), text });
}

/** Game records as text. The format is told from the content, and options replace what it says. */
export const Records = {
  /** Reads one game: SGF, a move list, a diagram, a link, or another text format. */
  parse(text: string, options: GameOptions = {}): GameRecord {
    return recordOf(read("parse", text, options) as Summary);
  },

  /** Reads any number of games. A broken one is an item with an `error`. */
  parseAll(text: string, options: GameOptions = {}): (GameRecord | { readonly error: string })[] {
    const items = read("parseAll", text, options) as (Summary | { error: string })[];
    return items.map((item) => ("error" in item ? item : recordOf(item)));
  },

  toSgf(game: Game, header: RecordHeader = {}): string {
    checked(header, ["black", "white", "event", "date"]);
    return recordsLibrary.call("record", "sgf", { ...header, game: jsonOf(game) }) as string;
  },
};
