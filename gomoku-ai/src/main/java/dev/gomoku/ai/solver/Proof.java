package dev.gomoku.ai.solver;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Position;
import dev.gomoku.core.records.GameRecord;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * How the side to move wins against every defence, as a tree that {@link #findFlaw} verifies.
 *
 * <p>After each of the attacker's moves the tree lists the defences that matter. After a four, any
 * other move loses to a five at once. After a lesser threat the tree also lists a pass, and any
 * other move loses to the same fours as the pass does. Immutable.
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
