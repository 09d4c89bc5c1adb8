package dev.gomoku.ai.solver;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.engine.threat.FivePoints;
import dev.gomoku.core.Cell;
import dev.gomoku.core.IllegalMoveException;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Position;
import dev.gomoku.core.records.GameRecord;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * How the side to move wins against every defence, as a tree that {@link #findFlaw} verifies.
 *
 * <p>After each of the attacker's moves the tree lists the defences that matter. After a four, any
 * other move loses to a five at once. After a lesser threat the tree also lists a pass, and any
 * other move loses to the same moves as the pass does. {@link #move}, {@link #defences} and {@link
 * #after} walk the tree. Immutable.
 */
public final class Proof {
  private final Position start;
  private final Attack root;

  Proof(Position start, Attack root) {
    this.start = start;
    this.root = root;
  }

  /**
   * Reads what {@link #toRecord} wrote, or any record of that shape. Whether it proves anything is
   * for {@link #findFlaw} to say.
   *
   * @throws IllegalArgumentException if the record has no moves or is a proof of another version,
   *     if the attacker passes or has a choice, or if a move is out of turn or on no empty cell
   */
  public static Proof fromRecord(GameRecord record) {
    return ProofReader.read(record);
  }

  /**
   * Returns the tree as variations, the longest defence first, which SGF can store. A variation
   * ends with a move that leaves no way to stop five, or with a defence that transposes to an
   * earlier variation.
   */
  public GameRecord toRecord() {
    return ProofWriter.write(this);
  }

  /**
   * Verifies the proof against every legal defence, the pass included, by the core's rules alone.
   * Returns the first thing that is wrong and where, in English; nothing if the proof holds.
   */
  public Optional<String> findFlaw() {
    return ProofChecker.findFlaw(this);
  }

  /** Returns the position that is won for the side to move. */
  public Position start() {
    return start;
  }

  /** Returns the attacker's move in the {@link #start} position. */
  public Cell move() {
    return root.move;
  }

  /**
   * Returns the defences to {@link #move} that the tree lists, the longest first. There are none if
   * it makes five, or a four that cannot be stopped.
   */
  public List<Move> defences() {
    Position attacked = start.play(root.move);
    return MainLine.longestFirst(root).stream()
        .map(Map.Entry::getKey)
        .filter(attacked::isLegal)
        .collect(ImmutableList.toImmutableList());
  }

  /**
   * Returns the rest of the proof after {@link #move} and any legal defence, listed or not.
   *
   * @throws IllegalMoveException if the defence is not legal, as none is after the five
   * @throws IllegalStateException if the proof has a flaw, and no answer to this defence
   */
  public Proof after(Move defence) {
    Position next = start.play(root.move).play(defence);
    Attack answer = root.replies.getOrDefault(defence, root.afterPass());
    if (answer != null) {
      return new Proof(next, answer);
    }
    List<Cell> fives = FivePoints.of(next, start.toMove());
    checkState(!fives.isEmpty(), "the proof has no answer to %s %s", root.move, defence);
    return new Proof(next, Attack.five(fives.get(0)));
  }

  /**
   * Returns the attacker's moves against the longest defence, the five included, also where the
   * {@link #line} ends before it. {@link Score#moves} counts in the same way, and a depth limit of
   * {@code 2 * moves - 1} plies is the least that allows this win.
   */
  public int moves() {
    return root.length + 1;
  }

  /** Tells whether some move threatens too little for a win by continuous threats. */
  public boolean hasQuietMove() {
    return root.passes > 1;
  }

  /**
   * Returns the moves of both sides against the longest defence. They end with the five, or with a
   * four that the defender is forbidden to block. For a proof with a flaw they may end sooner.
   */
  public List<Cell> line() {
    return MainLine.of(start, root);
  }

  /** Returns the number of the attacker's moves in the tree. Lines that transpose count once. */
  public int size() {
    Set<Attack> seen = new HashSet<>();
    Deque<Attack> waiting = new ArrayDeque<>();
    for (Attack attack = root; attack != null; attack = waiting.poll()) {
      if (seen.add(attack)) {
        waiting.addAll(attack.replies.values());
      }
    }
    return seen.size();
  }

  Attack root() {
    return root;
  }

  /** Returns the winner and the line. */
  @Override
  public String toString() {
    return start.toMove() + " wins by " + Notation.formatMoves(line());
  }
}
