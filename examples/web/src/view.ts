import type { Engine, Gomoku } from "gomoku-web";
import type { State } from "./state";

/** What a view is shown with. Any change of state aborts the signal, and shows the view anew. */
export interface Context extends Pick<Gomoku, "Game" | "PlayerRating"> {
  engine: Engine;
  state: State;
  language: string;
  signal: AbortSignal;
  go: (changes: Partial<State>) => void;
}

export function find<T extends Element>(selector: string, type: new () => T): T {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

export const board =
  document.querySelector("gomoku-board") ?? document.createElement("gomoku-board");

export function say(text: string): void {
  find("#status", HTMLElement).textContent = text;
}

export function sayFailure(failure: unknown): void {
  if (failure instanceof Error && failure.name !== "AbortError") say(`Sorry: ${failure.message}`);
}

/** Enables a button until the signal aborts. */
export function offer(id: string, signal: AbortSignal, action: () => unknown): void {
  const button = find(`#${id}`, HTMLButtonElement);
  button.disabled = false;
  button.addEventListener("click", () => void Promise.resolve().then(action).catch(sayFailure), {
    signal,
  });
  signal.addEventListener("abort", () => (button.disabled = true));
}

/** Lets the player choose points until the signal aborts, and explains those that are refused. */
export function takeMoves({ language, signal }: Context, play: (cell: string) => void): void {
  board.removeAttribute("disabled");
  board.addEventListener(
    "cell",
    ({ detail: { cell } }) => {
      const refusal = board.game?.describeRefusal(cell, language);
      if (refusal) say(refusal);
      else play(cell);
    },
    { signal },
  );
}
