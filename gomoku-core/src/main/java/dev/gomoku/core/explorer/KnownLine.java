package dev.gomoku.core.explorer;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Game;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.explorer.trie.IndexTables;
import dev.gomoku.core.explorer.trie.TrieMatch;
import dev.gomoku.core.records.Origin;
import java.util.List;

/** One way in which records reach a {@link KnownPosition}. Immutable and thread-safe. */
public final class KnownLine {
  private final IndexTables tables;
  private final TrieMatch match;

  KnownLine(IndexTables tables, TrieMatch match) {
    this.tables = tables;
    this.match = match;
  }

  /** Returns the moves up to the position, in the records' own order and orientation. */
  public Game game() {
    return tables.replay(match.node());
  }

  /** Returns what turns that game's stones into those that were asked about. */
  public Symmetry symmetry() {
    return match.symmetry();
  }

  /** Returns where the first record with this line was read. */
  public Origin origin() {
    return tables.heading(tables.firstRecordWith(match.node())).origin();
  }

  /** Returns the different comments on the position at the end of this line. */
  public List<String> comments() {
    return tables.comments(ImmutableList.of(match));
  }

  /** Returns the moves. */
  @Override
  public String toString() {
    return game().toString();
  }
}
