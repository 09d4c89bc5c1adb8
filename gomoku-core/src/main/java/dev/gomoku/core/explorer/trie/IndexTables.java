package dev.gomoku.core.explorer.trie;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Symmetry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** All that an index holds. A {@link TrieFiller} fills it, and after that nobody changes it. */
public final class IndexTables {
  final MoveTrie trie = new MoveTrie();
  final GameTally tally = new GameTally(trie);
  final NodeTexts comments = new NodeTexts();
  final NodeTexts labels = new NodeTexts();
  final List<RecordHeading> headings = new ArrayList<>();
  final Map<BoardSize, CellImages> images = new HashMap<>();
  final Map<Position, Integer> recordsByEmptyBoard = new LinkedHashMap<>();
  final PositionTable positions;

  IndexTables(int keyBits) {
    this.positions = new PositionTable(keyBits);
  }

  /** Returns the nodes that have a position: those in its own orientation first, then by age. */
  public List<TrieMatch> find(Position position) {
    CellImages ofSize = images.get(position.size());
    List<TrieMatch> found = new ArrayList<>();
    if (ofSize == null) {
      return found;
    }
    StoneMatcher matcher = new StoneMatcher(position, ofSize);
    long key = CellImages.key(ofSize.hashes(position));
    for (int node = positions.first(key); node != MoveTrie.NONE; node = positions.next(node)) {
      Symmetry symmetry = matcher.match(trie, node);
      if (symmetry != null) {
        found.add(new TrieMatch(node, symmetry));
      }
    }
    found.sort(Comparator.comparing(match -> match.symmetry() != Symmetry.IDENTITY));
    return found;
  }

  /** Returns the symmetries that leave a position as it is, for one that has been found. */
  public List<Symmetry> symmetriesOf(Position found) {
    return new StoneMatcher(found, requireNonNull(images.get(found.size()))).ownSymmetries();
  }

  /** Returns a node's children, each with its symmetry. */
  public List<TrieMatch> children(TrieMatch parent) {
    List<TrieMatch> children = new ArrayList<>();
    for (int child = trie.firstChild(parent.node());
        child != MoveTrie.NONE;
        child = trie.nextSibling(child)) {
      children.add(new TrieMatch(child, parent.symmetry()));
    }
    return children;
  }

  public Move move(int node) {
    return trie.move(node);
  }

  public Game replay(int node) {
    return trie.replay(node);
  }

  public GameTally tally() {
    return tally;
  }

  /** Returns the different comments on some nodes. */
  public List<String> comments(List<TrieMatch> nodes) {
    ImmutableSet.Builder<String> different = ImmutableSet.builder();
    nodes.forEach(match -> comments.forEach(match.node(), (none, text) -> different.add(text)));
    return different.build().asList();
  }

  /** Passes on the labels of some nodes, each on its point as it was asked about. */
  public void forEachLabel(List<TrieMatch> nodes, BoardSize size, BiConsumer<Cell, String> label) {
    for (TrieMatch match : nodes) {
      labels.forEach(
          match.node(),
          (point, text) -> label.accept((Cell) match.turn(requireNonNull(point), size), text));
    }
  }

  public RecordHeading heading(int record) {
    return headings.get(record);
  }

  /** Returns the number of the first record that has a node's line. */
  public int firstRecordWith(int node) {
    int low = 0;
    for (int high = headings.size(); high - low > 1; ) {
      int middle = (low + high) >>> 1;
      if (headings.get(middle).firstNode() <= node) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Returns an empty board for each rule and size, that with most records first. */
  public List<Position> emptyBoards() {
    List<Position> boards = new ArrayList<>(recordsByEmptyBoard.keySet());
    boards.sort(Comparator.comparing(board -> -requireNonNull(recordsByEmptyBoard.get(board))));
    return ImmutableList.copyOf(boards);
  }
}
