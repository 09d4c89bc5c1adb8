package dev.gomoku.benchmarks;

import com.google.common.collect.Iterators;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;

/** The stored positions past the opening, in a fixed shuffled order and without end. */
final class MiddleGames {
  private static final int FEWEST_STONES = 10;

  private MiddleGames() {}

  static Iterator<Position> of(Rules rules) {
    List<Position> positions = new ArrayList<>();
    for (Turn turn : Turn.load(rules)) {
      if (turn.before().board().stoneCount() >= FEWEST_STONES) {
        positions.add(turn.before());
      }
    }
    Collections.shuffle(positions, new Random(1));
    return Iterators.cycle(positions);
  }
}
