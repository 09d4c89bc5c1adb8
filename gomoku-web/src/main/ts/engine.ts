import { checked, GomokuError } from "./errors.js";
import type { Analysis, Hint, Review, ReviewProgress, Solution } from "./findings.js";
import { Game, type GameState, jsonOf } from "./game.js";
import { LiveGame } from "./live.js";
import {
  type AttemptOptions,
  encodingOf,
  epochDay,
  type Puzzle,
  type PuzzleAttempt,
  type PuzzleOptions,
} from "./puzzles.js";
import { type Job, JobQueue } from "./thread/queue.js";
import { engineLibrary } from "./wasm/library.js";

/** The first limit that is reached ends a search. With none it takes a second. */
export interface SearchOptions {
  /** Gives the same answer on every machine, and the same as in Java. */
  nodes?: number;
  /** `Infinity` searches until the signal aborts it. */
  timeMs?: number;
  depth?: number;
  /** Ends the search, and rejects its promise with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface AnalyzeOptions extends SearchOptions {
  /** How many of the best moves to find. */
  lines?: number;
  /** Hears of each depth. */
  onProgress?: (analysis: Analysis) => void;
}

export interface PlayOptions extends SearchOptions {
  /** 1 to 10, `easy`, `medium`, `hard` or a rating such as `elo:1234`. Without it the engine plays. */
  level?: number | string | undefined;
  /** A whole number that varies a level's play. The default is 0. */
  seed?: number;
}

export interface HintOptions extends SearchOptions {
  /** The language of the `text`, such as `ja` or `navigator.language`. One that we lack gives English. */
  language?: string;
}

/** The limits hold for each position. With none, each gets 20,000 nodes. */
export interface ReviewOptions extends HintOptions {
  onProgress?: (progress: ReviewProgress) => void;
}

export interface SolveOptions extends SearchOptions {
  /** A win by fours, by threats, by threats and quiet moves (the default), or by any moves. */
  mode?: "vcf" | "vct" | "quiet" | "any";
  shortest?: boolean;
}

const SEARCH = ["nodes", "timeMs", "depth", "signal"] as const;
const PLAY = [...SEARCH, "level", "seed"] as const;

/** The engine, the levels, the solver and the puzzles, in a worker of their own. Calls take turns. */
export class Engine {
  readonly #queue: JobQueue;

  private constructor(queue: JobQueue) {
    this.#queue = queue;
  }

  static async create(): Promise<Engine> {
    return new Engine(await JobQueue.start());
  }

  /** The numbered levels with their ratings, weakest first. */
  static get levels(): readonly { readonly level: number; readonly elo: number }[] {
    return engineLibrary.call("search", "levels", {}) as typeof Engine.levels;
  }

  async analyze(game: Game, options: AnalyzeOptions = {}): Promise<Analysis> {
    checked(options, [...SEARCH, "lines", "onProgress"]);
    return (await this.#about(game, "analyze", options)) as Analysis;
  }

  async chooseMove(game: Game, options: PlayOptions = {}): Promise<string> {
    return (await this.#about(game, "move", checked(options, PLAY))) as string;
  }

  /** Returns the move, or the step of the opening protocol, for the seat that is to act. */
  async chooseAction(live: LiveGame, options: PlayOptions = {}): Promise<string> {
    if (!(live instanceof LiveGame)) {
      throw new TypeError("expected a LiveGame: for a Game, use chooseMove");
    }
    // An aborted game is over although its board is not.
    if (live.isOver) throw new GomokuError("the game is over");
    if (!live.opening) return this.chooseMove(live.game, options);
    const request = { ...checked(options, PLAY), opening: live.opening.json };
    return (await this.#about(live.game, "opening", request)) as string;
  }

  async hint(game: Game, options: HintOptions = {}): Promise<Hint> {
    return (await this.#about(game, "hint", checked(options, [...SEARCH, "language"]))) as Hint;
  }

  async review(game: Game, options: ReviewOptions = {}): Promise<Review> {
    checked(options, [...SEARCH, "language", "onProgress"]);
    return (await this.#about(game, "review", options)) as Review;
  }

  /** Looks for a forced win for the side to move. */
  async solve(game: Game, options: SolveOptions = {}): Promise<Solution> {
    checked(options, [...SEARCH, "mode", "shortest"]);
    return (await this.#about(game, "solve", options)) as Solution;
  }

  /** Picks a built-in puzzle: the same one as Java does. */
  async puzzle(options: PuzzleOptions = {}): Promise<Puzzle> {
    checked(options, ["rule", "id", "date", "rating", "seed", "language", "signal"]);
    const { date, rule = "freestyle", ...rest } = options;
    const request = { ...rest, rule, day: date === undefined ? undefined : epochDay(date) };
    return (await this.#ask({ subject: "puzzle", verb: "pick", rule }, request)) as Puzzle;
  }

  /** Judges the player's moves so far. The puzzle may be its `encoded` text, as from a server. */
  async attempt(
    puzzle: Puzzle | string,
    moves: readonly string[],
    options: AttemptOptions = {},
  ): Promise<PuzzleAttempt> {
    const request = {
      ...checked(options, ["language", "signal"]),
      puzzle: typeof puzzle === "string" ? puzzle : encodingOf(puzzle),
      // The list may change before the call's turn comes, or be a proxy, which no worker takes.
      moves: moves instanceof Array ? [...moves] : moves,
    };
    const reply = await this.#ask({ subject: "puzzle", verb: "attempt" }, request);
    const { game, ...state } = reply as Omit<PuzzleAttempt, "game"> & { game: GameState };
    return Object.freeze({ ...state, game: new Game(game) });
  }

  /** Ends the worker, and rejects the calls that have not been answered. */
  close(): void {
    this.#queue.close();
  }

  #about(game: Game, verb: string, options: object): Promise<unknown> {
    const request = { ...options, game: jsonOf(game) };
    return this.#ask({ subject: "search", verb, rule: game.rule }, request);
  }

  #ask(job: Pick<Job, "subject" | "verb" | "rule">, request: object): Promise<unknown> {
    const { signal, onProgress, ...rest } = request as Pick<Job, "signal" | "onProgress">;
    if (signal !== undefined && !(signal instanceof AbortSignal)) {
      throw new TypeError("'signal' must be an AbortSignal, such as controller.signal");
    }
    if (onProgress !== undefined && typeof onProgress !== "function") {
      throw new TypeError("'onProgress' must be a function");
    }
    return this.#queue.add({ ...job, arguments: rest, signal, onProgress });
  }
}
