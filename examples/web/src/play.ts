import { board, type Context, offer, say, takeMoves } from "./view";

export async function showPlay(context: Context): Promise<void> {
  const { Game, engine, state, language, signal, go } = context;
  const game = Game.parse(state.moves, { rule: state.rule });
  const play = (move: string) => {
    go({ moves: game.play(move).toString(), ply: "" });
  };
  board.game = game;

  if (state.side !== "black" && state.side !== "white") {
    throw new Error("the link names a side that is neither black nor white");
  }

  const ownLast = game.moves.findLastIndex(
    (move, ply) => move !== "pass" && game.atPly(ply).turn === state.side,
  );
  if (ownLast >= 0)
    offer("undo", signal, () => {
      go({ moves: game.atPly(ownLast).toString(), ply: "" });
    });

  if (game.turn === null) {
    say(game.describeOutcome(language) ?? "");
  } else if (game.turn !== state.side) {
    say("The computer is thinking…");
    const opponent = state.opponent === "engine" ? { timeMs: 1500 } : { level: state.opponent };
    play(await engine.chooseMove(game, { ...opponent, seed: Number(state.seed), signal }));
  } else if (game.legalMoves()[0] === "pass") {
    play("pass");
  } else {
    say(`Your move, as ${game.turn === "black" ? "Black" : "White"}.`);
    takeMoves(context, play);
    offer("hint", signal, async () => {
      say("Looking for a hint…");
      const hint = await engine.hint(game, { nodes: 100_000, language, signal });
      board.marks = [
        ...hint.cells.map((cell) => ({ cell, shape: "ring" as const })),
        { cell: hint.move, shape: "target", color: "#0f9d6e" },
      ];
      say(hint.text);
    });
  }
}
