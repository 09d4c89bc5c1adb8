package dev.gomoku.ai.solver;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Verifies a {@link Proof} against every legal defence, the pass included. It knows nothing of
 * threats or of the search: it asks the core's {@link Rules} what wins and what is forbidden, and
 * tries each empty cell. Thread-safe.
 */
final class ProofChecker {
  private record Checked(Board board, Attack attack) {}

  private final Rules rules;
  private final Side attacker;
  private final Side defender;
  private final Set<Checked> checked = new HashSet<>();
  private final List<Move> path = new ArrayList<>();

  private ProofChecker(Rules rules, Side attacker) {
    this.rules = rules;
    this.attacker = attacker;
    this.defender = attacker.opponent();
  }

  /** Returns the first thing that is wrong with a proof, and where; nothing if it holds. */
  static Optional<String> findFlaw(Proof proof) {
    if (proof.start().isOver()) {
      return Optional.of("the game is over before the first move");
    }
    ProofChecker checker = new ProofChecker(proof.start().rules(), proof.start().toMove());
    String flaw = checker.attack(proof.start().board(), proof.root());
    return Optional.ofNullable(flaw).map(text -> Notation.formatMoves(checker.path) + ": " + text);
  }

  /** Returns a flaw, with the path left at it, or null. */
  private @Nullable String attack(Board before, Attack attack) {
    if (!attack.isAllFours && !checked.add(new Checked(before, attack))) {
      return null;
    }
    path.add(attack.move);
    String flaw = null;
    if (!isLegal(before, attack.move, attacker)) {
      flaw = attacker + " may not play there";
    } else if (!rules.winsAt(before, attack.move, attacker)) {
      flaw = allDefences(before.with(attack.move, attacker), attack);
    }
    return leave(flaw);
  }

  private @Nullable String allDefences(Board board, Attack attack) {
    List<Cell> fives = new ArrayList<>();
    List<Move> defences = new ArrayList<>();
    defences.add(Pass.PASS);
    for (Cell cell : board.emptyCells()) {
      if (rules.winsAt(board, cell, attacker)) {
        fives.add(cell);
      }
      if (rules.winsAt(board, cell, defender)) {
        path.add(cell);
        return defender + " wins";
      }
      defences.add(cell);
    }
    for (Move defence : defences) {
      path.add(defence);
      String flaw = leave(defend(board, defence, attack, fives));
      if (flaw != null) {
        return flaw;
      }
    }
    return null;
  }

  private @Nullable String defend(Board before, Move defence, Attack attack, List<Cell> fives) {
    Attack listed = attack.replies.get(defence);
    Attack forPass = attack.afterPass();
    if (listed == null && forPass == null && leavesFive(before, defence, fives)) {
      return null;
    }
    if (defence instanceof Cell cell && !isLegal(before, cell, defender)) {
      return null;
    }
    if (listed != null) {
      return attack(after(before, defence), listed);
    }
    return forPass != null && forPass.mayAnswerUnlisted()
        ? attack(after(before, defence), forPass)
        : "the proof has no answer";
  }

  private boolean leavesFive(Board before, Move defence, List<Cell> fives) {
    for (Cell five : fives) {
      // Only with blocked ends can an enemy stone on another cell keep a five from winning.
      if (!five.equals(defence)
          && (!rules.blockedEnds() || rules.winsAt(after(before, defence), five, attacker))) {
        return true;
      }
    }
    return false;
  }

  private Board after(Board before, Move defence) {
    return defence instanceof Cell cell ? before.with(cell, defender) : before;
  }

  private boolean isLegal(Board board, Cell cell, Side side) {
    return board.size().contains(cell)
        && board.isEmpty(cell)
        && !rules.foulAt(board, cell, side).isPresent();
  }

  private @Nullable String leave(@Nullable String flaw) {
    if (flaw == null) {
      path.remove(path.size() - 1);
    }
    return flaw;
  }
}
