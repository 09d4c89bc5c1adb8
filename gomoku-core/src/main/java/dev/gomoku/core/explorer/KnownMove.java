package dev.gomoku.core.explorer;

import com.google.common.collect.ImmutableSet;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Move;
import dev.gomoku.core.explorer.trie.IndexTables;
import dev.gomoku.core.explorer.trie.TrieMatch;
import java.util.List;

/** A move that records have in a {@link KnownPosition}. Immutable and thread-safe. */
public final class KnownMove {
  private final IndexTables tables;
  private final BoardSize size;
  private final List<Move> equivalents;
  private final List<TrieMatch> before;
  private final List<TrieMatch> after;
  private final GameCounts counts;

  KnownMove(
      IndexTables tables,
      BoardSize size,
      List<Move> equivalents,
      List<TrieMatch> before,
      List<TrieMatch> after) {
    this.tables = tables;
    this.size = size;
    this.equivalents = equivalents;
    this.before = before;
    this.after = after;
    this.counts = GameCounts.of(tables.tally(), after);
  }

  /** Returns the move. It is a forbidden point if a record lost by that foul. */
  public Move move() {
    return equivalents.get(0);
  }

  /** Returns the move, and then the others that a symmetry of the position makes the same. */
  public List<Move> equivalents() {
    return equivalents;
  }

  /** Returns how the games with this move ended. A move of variations alone has no games. */
  public GameCounts counts() {
    return counts;
  }

  /** Returns the different comments on the move. */
  public List<String> comments() {
    return tables.comments(after);
  }

  /** Returns the different labels that the move's point has while it is still to be played. */
  public List<String> labels() {
    ImmutableSet.Builder<String> labels = ImmutableSet.builder();
    tables.forEachLabel(
        before,
        size,
        (cell, text) -> {
          if (equivalents.contains(cell)) {
            labels.add(text);
          }
        });
    return labels.build().asList();
  }

  /** Returns the games with this move, in the order in which they were added. */
  public List<KnownGame> games() {
    return KnownGame.through(tables, after);
  }

  /** Returns the move and its number of games, as in "h9 (12)". */
  @Override
  public String toString() {
    return move() + " (" + counts.games() + ")";
  }
}
