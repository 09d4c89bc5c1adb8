package dev.gomoku.web;

import dev.gomoku.ai.Level;
import dev.gomoku.ai.puzzle.PlayerRating;
import dev.gomoku.ai.puzzle.Puzzle;
import dev.gomoku.core.support.JsonInput;

/** The calls of the package's {@code PlayerRating}. */
final class RatingCalls {
  private RatingCalls() {}

  static Object answer(String verb, Call call) {
    return switch (verb) {
      case "newcomer" -> PlayerRating.newcomer();
      case "read" -> player(call);
      case "afterGame" -> player(call).afterGame(opponent(call), call.get("score").fraction());
      case "afterPuzzle" ->
          player(call).afterPuzzle(Puzzle.parse(call.text("puzzle")), call.get("solved").flag());
      case "nextOpponent" -> player(call).nextOpponent().toString();
      default -> throw Call.unknown(verb);
    };
  }

  private static Level opponent(Call call) {
    return Level.valueOf(call.numberOrName("level").orElse(""));
  }

  private static PlayerRating player(Call call) {
    JsonInput json = call.get("player").versioned();
    return PlayerRating.of(
        json.get("rating").fraction(),
        json.get("deviation").fraction(),
        json.get("volatility").fraction());
  }
}
