import type { PlayerRating, Puzzle } from "gomoku-web";
import { recall, remember, save } from "./state";
import { board, type Context, offer, say, takeMoves } from "./view";

/** The puzzle in which the player last moved. The moves in a friend's link are not to be rated. */
let playedId = "";

export async function showPuzzle(context: Context): Promise<void> {
  const { engine, state, language, signal, go } = context;
  const tries = state.tries.split(" ").filter(Boolean);
  const retry = () => {
    go({ tries: "" });
  };
  // These come first, because they are the way out of a damaged link.
  if (tries.length > 0) offer("retry", signal, retry);
  offer("next", signal, () => {
    go({ puzzle: "", tries: "" });
  });

  const { rating } = storedRating(context);
  const pick = state.puzzle ? { id: state.puzzle } : { rating, seed: Date.now() };
  const puzzle = await engine.puzzle({ rule: state.rule, ...pick, signal });
  save({ puzzle: puzzle.id });

  const attempt = await engine.attempt(puzzle, tries, { language, signal });
  board.game = attempt.game;
  say(attempt.text);

  if (attempt.status === "playing") {
    takeMoves(context, (cell) => {
      playedId = puzzle.id;
      go({ tries: [...tries, cell].join(" ") });
    });
  } else if (playedId === puzzle.id) {
    rateFirstAttempt(context, puzzle, attempt.status === "solved");
  }
  offer("solution", signal, () => {
    rateFirstAttempt(context, puzzle, false);
    board.game = attempt.game.atPly(0).play(puzzle.solution.join(" "));
    board.setAttribute("numbers", "");
    board.setAttribute("disabled", "");
    offer("retry", signal, retry);
  });
}

function rateFirstAttempt(context: Context, puzzle: Puzzle, solved: boolean): void {
  if (recall("rated") === puzzle.id) return;
  remember("rated", puzzle.id);
  remember("rating", JSON.stringify(storedRating(context).afterPuzzle(puzzle, solved)));
}

function storedRating({ PlayerRating }: Context): PlayerRating {
  try {
    return PlayerRating.fromJSON(JSON.parse(recall("rating") ?? "") as PlayerRating);
  } catch {
    return PlayerRating.newcomer();
  }
}
