package dev.gomoku.ai.solver;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.engine.threat.FivePoints;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a proof out against its longest defence, with a stone for every move. */
final class MainLine {
  private final List<Cell> cells = new ArrayList<>();
  private final Side attacker;
  private Position position;

  private MainLine(Position start) {
    this.attacker = start.toMove();
    this.position = start;
  }

  static List<Cell> of(Position start, Attack root) {
    MainLine line = new MainLine(start);
    Attack attack = root;
    while (attack != null && line.play(attack.move)) {
      attack = line.defend(attack);
    }
    return ImmutableList.copyOf(line.cells);
  }

  /** A proof's replies, the longest first, and among equals a stone before the pass. */
  static List<Map.Entry<Move, Attack>> longestFirst(Attack attack) {
    List<Map.Entry<Move, Attack>> replies = new ArrayList<>(attack.replies.entrySet());
    replies.sort((first, second) -> rank(second) - rank(first));
    return replies;
  }

  private static int rank(Map.Entry<Move, Attack> reply) {
    return 2 * reply.getValue().length + (reply.getKey() instanceof Cell ? 1 : 0);
  }

  private boolean play(Cell cell) {
    if (!position.isLegal(cell)) {
      return false;
    }
    position = position.play(cell);
    return cells.add(cell);
  }

  /** Plays the defender's move, and returns what follows it. */
  private @Nullable Attack defend(Attack attack) {
    for (Map.Entry<Move, Attack> reply : longestFirst(attack)) {
      Optional<Cell> cell =
          reply.getKey() instanceof Cell listed ? Optional.of(listed) : unlistedReply(attack);
      if (cell.isPresent() && play(cell.get())) {
        return reply.getValue();
      }
    }
    Optional<Cell> block = fivePoints().stream().filter(position::isLegal).findFirst();
    if (block.isPresent() && play(block.get())) {
      return fivePoints().stream().findFirst().map(Attack::five).orElse(null);
    }
    return null;
  }

  private Optional<Cell> unlistedReply(Attack attack) {
    return position.legalCells().stream()
        .filter(cell -> !attack.replies.containsKey(cell))
        .min((first, second) -> distance(first, attack.move) - distance(second, attack.move));
  }

  private static int distance(Cell from, Cell to) {
    return Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y());
  }

  private List<Cell> fivePoints() {
    return FivePoints.of(position, attacker);
  }
}
