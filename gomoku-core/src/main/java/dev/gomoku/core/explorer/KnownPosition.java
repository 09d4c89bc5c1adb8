package dev.gomoku.core.explorer;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.explorer.trie.IndexTables;
import dev.gomoku.core.explorer.trie.TrieMatch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What an index has in one position. Every point is turned to the orientation in which the position
 * was asked about. Immutable and thread-safe.
 */
public final class KnownPosition {
  private final IndexTables tables;
  private final Position position;
  private final List<TrieMatch> nodes;
  private final List<KnownMove> moves;

  KnownPosition(IndexTables tables, Position position) {
    this.tables = tables;
    this.position = position;
    this.nodes = tables.find(position);
    this.moves = nodes.isEmpty() ? ImmutableList.of() : mergedMoves();
  }

  private List<KnownMove> mergedMoves() {
    List<Symmetry> own = tables.symmetriesOf(position);
    Map<Move, List<TrieMatch>> byMove = new HashMap<>();
    Map<List<Move>, List<TrieMatch>> byEquivalents = new LinkedHashMap<>();
    for (TrieMatch parent : nodes) {
      for (TrieMatch child : tables.children(parent)) {
        Move move = child.turn(tables.move(child.node()), position.size());
        List<TrieMatch> group = byMove.get(move);
        if (group == null) {
          group = new ArrayList<>();
          List<Move> equivalents = imagesOf(move, own);
          byEquivalents.put(equivalents, group);
          for (Move equivalent : equivalents) {
            byMove.put(equivalent, group);
          }
        }
        group.add(child);
      }
    }
    List<KnownMove> merged = new ArrayList<>();
    byEquivalents.forEach(
        (equivalents, children) ->
            merged.add(new KnownMove(tables, position.size(), equivalents, nodes, children)));
    merged.sort(Comparator.comparingInt(move -> -move.counts().games()));
    return ImmutableList.copyOf(merged);
  }

  private List<Move> imagesOf(Move move, List<Symmetry> symmetries) {
    ImmutableSet.Builder<Move> images = ImmutableSet.<Move>builder().add(move);
    if (move instanceof Cell cell) {
      symmetries.forEach(symmetry -> images.add(symmetry.apply(cell, position.size())));
    }
    return images.build().asList();
  }

  /** Returns the position as it was asked about. */
  public Position position() {
    return position;
  }

  /** Tells whether any record has the position, in a game or in a variation. */
  public boolean isFound() {
    return !nodes.isEmpty();
  }

  /** Returns how the games that reached the position ended, also those that ended in it. */
  public GameCounts counts() {
    return GameCounts.of(tables.tally(), nodes);
  }

  /** Returns the moves that follow, with the most games first. Symmetric moves are one. */
  public List<KnownMove> moves() {
    return moves;
  }

  /** Returns the one of the {@link #moves} that stands for a move, if any does. */
  public Optional<KnownMove> move(Move move) {
    return moves.stream().filter(known -> known.equivalents().contains(move)).findFirst();
  }

  /** Returns the different comments on the position. */
  public List<String> comments() {
    return tables.comments(nodes);
  }

  /**
   * Returns the labels. Where lines disagree about a point, the first of the {@link #lines} wins.
   */
  public Map<Cell, String> labels() {
    Map<Cell, String> labels = new LinkedHashMap<>();
    tables.forEachLabel(nodes, position.size(), labels::putIfAbsent);
    return ImmutableMap.copyOf(labels);
  }

  /** Returns the games that reached the position, in the order in which they were added. */
  public List<KnownGame> games() {
    return KnownGame.through(tables, nodes);
  }

  /**
   * Returns each different way in which the records reach the position. Those that need no turning
   * come first.
   */
  public List<KnownLine> lines() {
    return ImmutableList.copyOf(Lists.transform(nodes, match -> new KnownLine(tables, match)));
  }

  /** Returns the moves, each with its number of games. */
  @Override
  public String toString() {
    return moves.toString();
  }
}
