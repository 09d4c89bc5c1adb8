package dev.gomoku.core.records;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.records.replay.NodeStep;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A position in a record's tree, from which to walk and edit it. Immutable and thread-safe.
 *
 * <pre>{@code
 * GameRecord longer = RecordCursor.of(record).end().atMove(4)
 *     .play(Cell.parse("g7"))
 *     .edit(node -> node.withComment("The other defence."))
 *     .record();
 * }</pre>
 *
 * <p>No method visits the whole tree, and an edited record shares all that has not changed. Like
 * {@link GameRecord#toBuilder}, an edit drops the notices from reading.
 */
public final class RecordCursor {
  /** A node, with its place among its parent's children and the game once it is reached. */
  private static final class Link {
    final @Nullable Link parent;
    final int index;
    final MoveNode node;
    final Game game;

    Link(@Nullable Link parent, int index, MoveNode node, Game game) {
      this.parent = parent;
      this.index = index;
      this.node = node;
      this.game = game;
    }

    /** Returns null if the line cannot be followed there. */
    @Nullable Link child(int number) {
      MoveNode child = node.children().get(number);
      Game after = NodeStep.after(game, child);
      return after == null ? null : new Link(this, number, child, after);
    }
  }

  private final GameRecord record;
  private final Link link;

  private RecordCursor(GameRecord record, Link link) {
    this.record = record;
    this.link = link;
  }

  /** Returns the cursor at a record's root. */
  public static RecordCursor of(GameRecord record) {
    return of(record, ImmutableList.of());
  }

  /**
   * Returns the cursor at the end of a {@link #path}.
   *
   * @throws IllegalArgumentException if there is no such node, or its line cannot be played
   */
  public static RecordCursor of(GameRecord record, List<Integer> path) {
    Link at = new Link(null, 0, record.root(), Game.from(record.start()));
    for (int index : path) {
      Link next = index >= 0 && index < at.node.children().size() ? at.child(index) : null;
      if (next == null) {
        throw new IllegalArgumentException("no line that can be played has the path " + path);
      }
      at = next;
    }
    return new RecordCursor(record, at);
  }

  /** Returns the record, with any edits. It is the same object for as long as there are none. */
  public GameRecord record() {
    return record;
  }

  /** Returns the index of each child on the way from the root. */
  public List<Integer> path() {
    ImmutableList.Builder<Integer> upwards = ImmutableList.builder();
    for (Link at = link; at.parent != null; at = at.parent) {
      upwards.add(at.index);
    }
    return upwards.build().reverse();
  }

  /** Returns the node. */
  public MoveNode node() {
    return link.node;
  }

  /** Returns the moves up to here. A forbidden point loses, as in {@link Game#playRefereed}. */
  public Game game() {
    return link.game;
  }

  /** Tells whether every step from the root was to a first child. */
  public boolean isOnMainLine() {
    return path().stream().allMatch(index -> index == 0);
  }

  /**
   * Returns a cursor after each move that the tree has here, in its order. This looks through nodes
   * that have no move. It leaves out illegal moves other than fouls, and nodes that set up stones.
   */
  public List<RecordCursor> branches() {
    return below().stream()
        .filter(next -> next.node.move().isPresent())
        .map(next -> new RecordCursor(record, next))
        .collect(ImmutableList.toImmutableList());
  }

  /**
   * Returns the nodes without a move that follow this one, whose notes are on the same position.
   */
  public List<MoveNode> asides() {
    return below().stream()
        .map(next -> next.node)
        .filter(node -> !node.move().isPresent())
        .collect(ImmutableList.toImmutableList());
  }

  /** Returns the nodes under this one in pre-order, as far as the first move of each line. */
  private List<Link> below() {
    List<Link> found = new ArrayList<>();
    Deque<Link> waiting = new ArrayDeque<>();
    pushChildren(link, waiting);
    while (!waiting.isEmpty()) {
      Link next = waiting.pop();
      found.add(next);
      if (!next.node.move().isPresent()) {
        pushChildren(next, waiting);
      }
    }
    return found;
  }

  private static void pushChildren(Link parent, Deque<Link> stack) {
    for (int index = parent.node.children().size() - 1; index >= 0; index--) {
      Link child = parent.child(index);
      if (child != null) {
        stack.push(child);
      }
    }
  }

  /** Returns the cursor that is reached by taking the first of the {@link #branches} each time. */
  public RecordCursor end() {
    RecordCursor last = this;
    for (List<RecordCursor> next = branches(); !next.isEmpty(); next = last.branches()) {
      last = next.get(0);
    }
    return last;
  }

  /**
   * Goes back along this line to the node of a move, or to the root for 0. A foul counts as a move.
   *
   * @throws IllegalArgumentException if the line up to here has no such move
   */
  public RecordCursor atMove(int number) {
    int moves = link.game.refereedMoves().size();
    checkArgument(number >= 0 && number <= moves, "moves 0 to %s, not %s", moves, number);
    Link at = link;
    while (at.parent != null && (moves > number || !at.node.move().isPresent())) {
      moves -= at.node.move().isPresent() ? 1 : 0;
      at = at.parent;
    }
    return new RecordCursor(record, at);
  }

  /**
   * Follows the first branch with this move, or else adds it as the last variation. A main line
   * that has a result is never made longer: a move at its end becomes a variation too.
   *
   * @throws dev.gomoku.core.IllegalMoveException if {@link Game#playRefereed} refuses the move
   */
  public RecordCursor play(Move move) {
    Game after = link.game.playRefereed(move);
    for (RecordCursor branch : branches()) {
      if (branch.game().equals(after)) {
        return branch;
      }
    }
    boolean closed = node().children().isEmpty() && record.result().isPresent() && isOnMainLine();
    RecordCursor wider =
        edit(
            node ->
                (closed ? node.plusChild(MoveNode.empty()) : node).plusChild(MoveNode.of(move)));
    int last = wider.node().children().size() - 1;
    return new RecordCursor(
        wider.record, new Link(wider.link, last, wider.node().children().get(last), after));
  }

  /**
   * Returns the cursor at this place in a record whose node here has been changed.
   *
   * @throws IllegalArgumentException if the changed node has another move
   */
  public RecordCursor edit(UnaryOperator<MoveNode> change) {
    MoveNode changed = change.apply(node());
    checkArgument(changed.move().equals(node().move()), "an edit cannot change a node's move");
    return of(rebuilt(changed, false), path());
  }

  /** Returns the cursor at this node in a record whose main line leads through it. */
  public RecordCursor promote() {
    return isOnMainLine() ? this : of(rebuilt(node(), true), Collections.nCopies(path().size(), 0));
  }

  /**
   * Returns the cursor at this node's parent, in a record without this node and all below it. The
   * record keeps its result, so no variation takes the place of a main line that has one.
   *
   * @throws IllegalStateException at the root
   */
  public RecordCursor delete() {
    if (link.parent == null) {
      throw new IllegalStateException("the root cannot be deleted");
    }
    List<MoveNode> rest = new ArrayList<>(link.parent.node.children());
    rest.remove(link.index);
    if (record.result().isPresent() && isOnMainLine()) {
      rest.add(0, MoveNode.empty());
    }
    // An empty node ends a main line only to keep variations out of it.
    if (rest.size() == 1 && MoveNode.empty().equals(rest.get(0))) {
      rest.clear();
    }
    return new RecordCursor(record, link.parent).edit(node -> node.withChildren(rest));
  }

  private GameRecord rebuilt(MoveNode here, boolean first) {
    MoveNode node = here;
    for (Link at = link; at.parent != null; at = at.parent) {
      List<MoveNode> children = new ArrayList<>(at.parent.node.children());
      children.remove(at.index);
      children.add(first ? 0 : at.index, node);
      node = at.parent.node.withChildren(children);
    }
    return record.toBuilder().tree(node).build();
  }

  /** Returns the moves up to here. */
  @Override
  public String toString() {
    return link.game.toString();
  }
}
