package dev.gomoku.ai.review;

import dev.gomoku.ai.Score;

/** A review in English. */
final class Wording {
  private Wording() {}

  static String name(ReviewedMove move) {
    return move.side() + "'s move " + move.number() + ", " + move.move();
  }

  static String standing(Score score) {
    return score.side() + " " + prospect(score) + ".";
  }

  static String comment(ReviewedMove move) {
    StringBuilder text = new StringBuilder(standing(move.score()));
    move.mark().ifPresent(mark -> text.append(' ').append(name(mark)).append('.'));
    move.betterLine()
        .ifPresent(
            line ->
                text.append(" Better was " + line.move() + " (" + prospect(line.score()) + ")."));
    return text.toString();
  }

  private static String name(ReviewedMove.Mark mark) {
    return switch (mark) {
      case MISTAKE -> "Mistake";
      case BLUNDER -> "Blunder";
      case MISSED_WIN -> "Missed win";
    };
  }

  /** Players count a win in the winner's moves, not in plies. */
  private static String prospect(Score score) {
    if (!score.plies().isPresent()) {
      return Math.max(1, Math.min(99, Math.round(100 * score.winChance()))) + "%";
    }
    int plies = score.plies().getAsInt();
    String verb = score.isWin() ? "wins" : "loses";
    return plies <= 1 ? verb : verb + " in " + (plies + 1) / 2;
  }
}
