package dev.gomoku.ai.puzzle;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The right moves in each position of a puzzle, with the reply to each. */
final class AnswerKey {
  private final Position start;
  private final Map<Position, Map<Cell, PuzzleJudge.Ruling>> rightMoves = new HashMap<>();

  AnswerKey(Position start) {
    this.start = start;
  }

  Position start() {
    return start;
  }

  /** Returns a position's right moves, for the caller to fill if there are none yet. */
  Map<Cell, PuzzleJudge.Ruling> in(Position position) {
    return rightMoves.computeIfAbsent(position, unused -> new LinkedHashMap<>());
  }

  /** Returns a player's moves and the replies; nothing if one of its moves is wrong. */
  Optional<List<Cell>> play(Function<Position, Move> player) {
    List<Cell> line = new ArrayList<>();
    Position position = start;
    while (player.apply(position) instanceof Cell move && in(position).containsKey(move)) {
      Cell reply = Objects.requireNonNull(in(position).get(move)).reply();
      line.add(move);
      if (reply == null) {
        return Optional.of(line);
      }
      line.add(reply);
      position = position.play(move).play(reply);
    }
    return Optional.empty();
  }

  /** Returns the line of each position's first right move. */
  List<Cell> firstLine() {
    return play(position -> in(position).keySet().iterator().next()).get();
  }
}
