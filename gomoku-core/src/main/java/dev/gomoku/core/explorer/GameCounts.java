package dev.gomoku.core.explorer;

import dev.gomoku.core.Side;
import dev.gomoku.core.explorer.trie.GameTally;
import dev.gomoku.core.explorer.trie.TrieMatch;
import java.util.List;
import java.util.OptionalDouble;

/**
 * How some games ended. A record's own result counts, and otherwise what its board shows.
 *
 * @param games all of them, with those that have no result
 * @param black those that Black won
 * @param draws those that were drawn
 * @param white those that White won
 */
public record GameCounts(int games, int black, int draws, int white) {
  static GameCounts of(GameTally tally, List<TrieMatch> nodes) {
    int black = sum(tally, nodes, GameTally.Ending.BLACK);
    int draws = sum(tally, nodes, GameTally.Ending.DRAW);
    int white = sum(tally, nodes, GameTally.Ending.WHITE);
    int unknown = sum(tally, nodes, GameTally.Ending.UNKNOWN);
    return new GameCounts(black + draws + white + unknown, black, draws, white);
  }

  private static int sum(GameTally tally, List<TrieMatch> nodes, GameTally.Ending ending) {
    int sum = 0;
    for (TrieMatch match : nodes) {
      sum += tally.count(match.node(), ending);
    }
    return sum;
  }

  /**
   * Returns a side's share of the points in the games that have a result, from 0 to 1, with half a
   * point for a draw. Nothing if no game has one.
   */
  public OptionalDouble score(Side side) {
    int decided = black + draws + white;
    return decided == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(((side == Side.BLACK ? black : white) + draws / 2.0) / decided);
  }
}
