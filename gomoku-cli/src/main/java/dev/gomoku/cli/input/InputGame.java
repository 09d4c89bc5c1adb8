package dev.gomoku.cli.input;

import dev.gomoku.core.Game;
import dev.gomoku.core.records.GameRecord;
import java.util.Locale;

/**
 * A game that an INPUT gave.
 *
 * @param game the record's legal moves and losing foul up to any {@code --ply}, without an end that
 *     they do not show, such as a resignation
 * @param record the whole record, with its players, result and variations
 */
public record InputGame(InputOrigin origin, Game game, GameRecord record) {
  /**
   * Returns the game, for a command that asks what is left to play.
   *
   * @throws IllegalArgumentException if its moves have ended it
   */
  public Game unfinishedGame() {
    if (game.isOver()) {
      throw new IllegalArgumentException(
          "the game is over: " + game.describeOutcome(Locale.ENGLISH).orElseThrow());
    }
    return game;
  }
}
