package dev.gomoku.ai.solver;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes a proof of a record with variations. It checks the tree's shape, and not that it wins. */
final class ProofReader {
  private final Rules rules;
  private final Side attacker;
  private final Map<Board, Attack> earlier = new HashMap<>();
  private final List<Move> path = new ArrayList<>();

  private ProofReader(Position start) {
    this.rules = start.rules();
    this.attacker = start.toMove();
  }

  static Proof read(GameRecord record) {
    List<String> known =
        ImmutableList.of(ProofWriter.VERSION, ProofWriter.VERSION_WITH_QUIET_MOVES);
    List<String> version =
        record.root().properties().getOrDefault(ProofWriter.VERSION_PROPERTY, known);
    checkArgument(
        known.containsAll(version),
        "a proof of version %s, and this release reads %s",
        version,
        known);
    Attack root =
        new ProofReader(record.start()).attackAfter(record.root(), record.start().board());
    if (root == null) {
      throw new IllegalArgumentException("not a proof: it has no moves");
    }
    return new Proof(record.start(), root);
  }

  /** Each call places a stone, so the board bounds the recursion. */
  private @Nullable Attack attackAfter(MoveNode parent, Board before) {
    List<MoveNode> attacks = movesAfter(parent);
    if (attacks.isEmpty()) {
      return earlier.get(before);
    }
    require(attacks.size() == 1, "the attacker has more than one move to follow");
    Board board = enter(attacks.get(0), before, attacker);
    if (!(lastMove() instanceof Cell cell)) {
      throw refusal("the attacker passes");
    }
    Map<Move, Attack> replies = new LinkedHashMap<>();
    for (MoveNode reply : movesAfter(attacks.get(0))) {
      Board after = enter(reply, board, attacker.opponent());
      require(!replies.containsKey(lastMove()), "the defence is listed twice");
      Attack next = attackAfter(reply, after);
      if (next != null) {
        replies.put(lastMove(), next);
      }
      leave();
    }
    leave();
    Attack attack =
        rules.winsAt(before, cell, attacker)
            ? Attack.five(cell)
            : new Attack(cell, ImmutableMap.copyOf(replies));
    if (!attack.isAllFours) {
      earlier.putIfAbsent(before, attack);
    }
    return attack;
  }

  /** A node's children, with those that hold only notes replaced by their own. */
  private static List<MoveNode> movesAfter(MoveNode parent) {
    List<MoveNode> moves = new ArrayList<>();
    Deque<MoveNode> waiting = new ArrayDeque<>(parent.children());
    for (MoveNode node = waiting.poll(); node != null; node = waiting.poll()) {
      if (node.move().isPresent()) {
        moves.add(node);
      } else {
        Lists.reverse(node.children()).forEach(waiting::push);
      }
    }
    return moves;
  }

  private Board enter(MoveNode node, Board board, Side side) {
    path.add(node.move().get());
    require(!node.isOutOfTurn(), "the move is out of turn");
    if (!(lastMove() instanceof Cell cell)) {
      return board;
    }
    require(board.size().contains(cell), "the cell is off the board");
    require(board.isEmpty(cell), "the cell is occupied");
    return board.with(cell, side);
  }

  private void leave() {
    path.remove(path.size() - 1);
  }

  private Move lastMove() {
    return path.get(path.size() - 1);
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw refusal(otherwise);
    }
  }

  private IllegalArgumentException refusal(String cause) {
    String place = path.isEmpty() ? "the start" : Notation.formatMoves(path);
    return new IllegalArgumentException("not a proof: at " + place + " " + cause);
  }
}
