import { checked } from "./errors.js";
import { Game, type GameOptions, type GameState, type Side } from "./game.js";
import type { RecordedResult } from "./records.js";
import { recordsLibrary } from "./wasm/library.js";

export type Seat = "first" | "second";

export interface LiveOptions extends GameOptions {
  /** An opening protocol, such as `swap2`. */
  protocol?: string;
  /** Such as `300s+2s` or `30s/move`. */
  clock?: string;
  /** The second seat's clock, if it is another. */
  secondClock?: string;
  /** How many moves each seat may take back. By default there is no limit. */
  takeBacks?: number;
  passing?: boolean;
  /** Whether a forbidden point loses. By default it is refused. */
  foulsLose?: boolean;
}

export interface SeatState {
  /** It can change until the opening is finished. */
  readonly side: Side;
  /** Whether it is the seat's turn, or it has an offer or a request to answer. */
  readonly isAwaited: boolean;
  readonly clock: string;
  readonly timeLeftMs: number | null;
  readonly takeBacksLeft: number | null;
}

/** What an opening protocol waits for. */
export interface OpeningStep {
  readonly task: "place" | "choose-side" | "name-number" | "offer" | "keep";
  readonly prompt: string;
  /** The points to place on, offer or keep. */
  readonly cells: readonly string[];
  readonly offerCount: number | null;
  /** What Jackson writes for the `Opening` in Java. */
  readonly json: object;
}

/**
 * A game between two seats, with an opening protocol, clocks, draw offers and take-backs.
 * Immutable. It never reads a clock: each `now` is yours, in whole milliseconds, as from `Date.now()`.
 */
export class LiveGame {
  readonly game: Game;
  declare readonly seats: Readonly<Record<Seat, SeatState>>;
  declare readonly toAct: Seat | null;
  /** The protocol's state, for as long as the game is in it. */
  declare readonly opening: OpeningStep | null;
  declare readonly drawOfferedBy: Seat | null;
  declare readonly takeBackRequestedBy: Seat | null;
  declare readonly isOver: boolean;
  declare readonly isPaused: boolean;
  declare readonly isAborted: boolean;
  declare readonly result: RecordedResult | null;
  /** The latest time that the game has been told. */
  declare readonly time: number;
  /** When the seat that is to act loses on time. */
  declare readonly flagFallsAt: number | null;
  readonly #text: string;

  private constructor(reply: unknown) {
    const { text, game, ...state } = reply as { text: string; game: GameState };
    this.#text = text;
    this.game = new Game(game);
    Object.freeze(Object.assign(this, state));
  }

  static start(options: LiveOptions, now: number): LiveGame {
    checked(options, [
      "rule",
      "size",
      "protocol",
      "clock",
      "secondClock",
      "takeBacks",
      "passing",
      "foulsLose",
    ]);
    return new LiveGame(recordsLibrary.call("live", "start", { ...options, now }));
  }

  /** Restores a game from `toText`, here or in Java. */
  static parse(text: string): LiveGame {
    return new LiveGame(recordsLibrary.call("live", "parse", { text }));
  }

  /** Returns the game after an action such as `h8`, `white`, `offer-draw` or `resign`. */
  apply(seat: Seat, action: string, now: number): LiveGame {
    return new LiveGame(this.#call("apply", { seat, action, now }));
  }

  /** Returns why `apply` would refuse an action, such as `not-your-turn`; null if it would not. */
  refusal(seat: Seat, action: string, now: number): string | null {
    return this.#call("refusal", { seat, action, now }) as string | null;
  }

  /** As `refusal`, in a sentence for the player. */
  describeRefusal(seat: Seat, action: string, now: number, language = "en"): string | null {
    return this.#call("describeRefusal", { seat, action, now, language }) as string | null;
  }

  /** Returns how the game ended, as a heading; null while it goes on. */
  describeOutcome(language = "en"): string | null {
    return this.#call("describeOutcome", { language }) as string | null;
  }

  /** Returns every action that a seat may take, but for offers of fifth moves. */
  choices(seat: Seat): readonly string[] {
    return this.#call("choices", { seat }) as string[];
  }

  /** Returns the game at a later time, when it may have been lost on time. */
  at(now: number): LiveGame {
    return new LiveGame(this.#call("at", { now }));
  }

  pause(now: number): LiveGame {
    return new LiveGame(this.#call("pause", { now }));
  }

  resume(now: number): LiveGame {
    return new LiveGame(this.#call("resume", { now }));
  }

  /** Goes on without charging anyone for the time since the game was last told one. */
  afterDowntime(now: number): LiveGame {
    return new LiveGame(this.#call("afterDowntime", { now }));
  }

  /** Ends the game with no result. */
  abort(now: number): LiveGame {
    return new LiveGame(this.#call("abort", { now }));
  }

  /** Takes the names of the players in the two seats. */
  toSgf(first: string, second: string): string {
    return this.#call("sgf", { first, second }) as string;
  }

  toText(): string {
    return this.#text;
  }

  toJSON(): string {
    return this.#text;
  }

  #call(verb: string, request: object): unknown {
    return recordsLibrary.call("live", verb, { ...request, live: this.#text });
  }
}
