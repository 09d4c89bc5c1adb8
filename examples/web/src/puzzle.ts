import { save } from "./state";
import { board, type Context, offer, say, takeMoves } from "./view";

export async function showPuzzle(context: Context): Promise<void> {
  const { engine, state, language, signal, go } = context;
  const rating = Number(state.rating);
  const pick = state.puzzle ? { id: state.puzzle } : { rating, seed: Date.now() };
  const puzzle = await engine.puzzle({ rule: state.rule, ...pick, signal });
  save({ puzzle: puzzle.id });

  const tries = state.tries.split(" ").filter(Boolean);
  const attempt = await engine.attempt(puzzle, tries, { language, signal });
  board.game = attempt.game;
  say(attempt.text);

  if (attempt.status === "playing") {
    takeMoves(context, (cell) => {
      go({ tries: [...tries, cell].join(" ") });
    });
  }
  if (tries.length > 0)
    offer("retry", signal, () => {
      go({ tries: "" });
    });
  offer("solution", signal, () => {
    board.game = attempt.game.atPly(0).play(puzzle.solution.join(" "));
    board.setAttribute("numbers", "");
    board.setAttribute("disabled", "");
    offer("retry", signal, () => {
      go({ tries: "" });
    });
  });
  offer("next", signal, () => {
    const step = attempt.status === "solved" ? 50 : -50;
    go({ puzzle: "", tries: "", rating: String(Math.max(0, rating + step)) });
  });
}
