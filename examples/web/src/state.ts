// What the page shows is in its address, so a reload keeps it and a link shares it.
// The player's language and rating are their own, and stay in the browser's storage.

const DEFAULTS = {
  view: "play",
  rule: "freestyle",
  opponent: "3",
  side: "black",
  seed: "0",
  moves: "",
  /** The move that a review shows. */
  ply: "",
  puzzle: "",
  /** The player's moves in the puzzle. */
  tries: "",
};

export type State = typeof DEFAULTS;

export function currentState(): State {
  const text = location.hash.slice(1) || (recall("game") ?? "");
  return { ...DEFAULTS, ...Object.fromEntries(new URLSearchParams(text)) };
}

/** Changes the state. With `pushState`, the browser's Back button returns to the old one. */
export function save(
  changes: Partial<State>,
  how: "replaceState" | "pushState" = "replaceState",
): void {
  const entries = Object.entries({ ...currentState(), ...changes }).filter(([, value]) => value);
  const text = new URLSearchParams(entries).toString();
  history[how](null, "", `#${text}`);
  remember("game", text);
}

// A browser may deny its storage. The address then still holds the game.
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`gomoku-${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`gomoku-${key}`, value);
  } catch {
    // As above.
  }
}
