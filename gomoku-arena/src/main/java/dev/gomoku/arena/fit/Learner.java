package dev.gomoku.arena.fit;

import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.HashMap;
import java.util.Map;

/** Gathers the gradient of its share of a step's games, on boards of any size. For one thread. */
final class Learner {
  final Slopes slopes;

  private final Snapshot snapshot;
  private final Rules rules;
  private final Map<BoardSize, Lessons> bySize = new HashMap<>();

  Learner(Snapshot snapshot, Rules rules) {
    this.snapshot = snapshot;
    this.rules = rules;
    this.slopes = new Slopes(snapshot);
  }

  Lessons on(BoardSize size) {
    return bySize.computeIfAbsent(
        size,
        unused -> {
          ThreatBoard board = new ThreatBoard(Position.start(rules, size), size.area() + 1);
          return new Lessons(new Model(snapshot, slopes, board), board);
        });
  }
}
