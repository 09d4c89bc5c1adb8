package dev.gomoku.core.explorer;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.explorer.trie.IndexTables;
import dev.gomoku.core.explorer.trie.RecordHeading;
import dev.gomoku.core.explorer.trie.TrieMatch;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Origin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A game that reached a {@link KnownPosition}. Immutable and thread-safe. */
public final class KnownGame {
  private final IndexTables tables;
  private final int number;
  private final Symmetry symmetry;

  private KnownGame(IndexTables tables, int number, Symmetry symmetry) {
    this.tables = tables;
    this.number = number;
    this.symmetry = symmetry;
  }

  static List<KnownGame> through(IndexTables tables, List<TrieMatch> nodes) {
    List<KnownGame> games = new ArrayList<>();
    for (TrieMatch match : nodes) {
      tables
          .tally()
          .forEachGame(
              match.node(), record -> games.add(new KnownGame(tables, record, match.symmetry())));
    }
    return ImmutableList.sortedCopyOf(Comparator.comparingInt(KnownGame::number), games);
  }

  /** Returns how many records were added to the index before this one. */
  public int number() {
    return number;
  }

  /** Returns where the record was read: its file, and its place there. */
  public Origin origin() {
    return heading().origin();
  }

  /**
   * Returns the game as it was recorded, with its players, event and date. Its result is the
   * record's, or else the one that its board shows. Its notes and variations are not in it.
   */
  public GameRecord toRecord() {
    return heading().describe(tables.tally().replay(number));
  }

  /** Returns what turns that game's stones into those that were asked about. */
  public Symmetry symmetry() {
    return symmetry;
  }

  private RecordHeading heading() {
    return tables.heading(number);
  }

  /** Returns the players, the first moves and the result. */
  @Override
  public String toString() {
    return toRecord().toString();
  }
}
