package dev.gomoku.web;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.RenjuOpening;
import dev.gomoku.core.support.JsonFields;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The calls of the package's {@code Game}. */
final class GameCalls {
  private GameCalls() {}

  static @Nullable Object answer(String verb, Call call) {
    return switch (verb) {
      case "presets" -> Rules.presets().stream().map(Rules::id).toList();
      case "parse" -> stateOf(Notation.parseGame(call.text("moves"), call.rules(), call.size()));
      case "read" -> stateOf(call.game());
      case "play" -> stateOf(call.game().play(call.text("moves")));
      case "playRefereed" -> stateOf(call.game().playRefereed(move(call)));
      case "undo" -> stateOf(call.game().undo());
      case "atPly" -> stateOf(call.game().atPly(call.get("ply").number()));
      case "resign" -> stateOf(call.game().resign(call.get("side").constant(Side.values())));
      case "agreeDraw" -> stateOf(call.game().agreeDraw());
      case "refusal" -> call.game().refusal(move(call)).map(Call::id).orElse(null);
      case "describeRefusal" ->
          call.game().refusal(move(call)).map(why -> why.describe(call.locale())).orElse(null);
      case "describeOutcome" -> call.game().describeOutcome(call.locale()).orElse(null);
      case "stoneAt" ->
          call.game().board().stoneAt(Cell.parse(call.text("cell"))).map(Side::id).orElse(null);
      case "legalMoves" -> legalMoves(call.game());
      default -> throw Call.unknown(verb);
    };
  }

  private static Move move(Call call) {
    return Move.parse(call.text("move"));
  }

  private static List<String> legalMoves(Game game) {
    return game.isOver()
        ? List.of()
        : game.position().legalMoves().stream().map(Move::toString).toList();
  }

  /** Returns the game's own JSON, and what {@code gomoku judge} says of it. */
  static JsonFields stateOf(Game game) {
    Optional<Outcome> outcome = game.outcome();
    Optional<Side> winner = outcome.flatMap(Outcome::winner);
    JsonFields forbidden = JsonFields.plain();
    if (!game.isOver()) {
      game.position()
          .forbiddenCells()
          .forEach((cell, foul) -> forbidden.put(cell.toString(), foul.id()));
    }
    return JsonFields.plain()
        .with("json", game)
        .put("rule", game.rules().id())
        .put("size", game.size().toString())
        .putTexts("moves", game.moves())
        .put("status", !game.isOver() ? "playing" : winner.isPresent() ? "won" : "draw")
        .with("winner", winner.map(Side::id).orElse(null))
        .with("reason", outcome.map(end -> end.reason().id()).orElse(null))
        .with("foul", game.foul().map(Foul::id).orElse(null))
        .putTexts("cells", outcome.map(Outcome::cells).orElse(List.of()))
        .with("turn", game.isOver() ? null : game.toMove().id())
        .with("forbidden", forbidden)
        .with("namedOpening", RenjuOpening.of(game).map(RenjuOpening::id).orElse(null));
  }
}
