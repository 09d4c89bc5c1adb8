package dev.gomoku.ai;

import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Position;
import java.time.Duration;
import java.util.Random;

/** One engine on 100 unrelated positions, of any rules and size, for a JVM with little memory. */
public final class SmallHeapRun {
  private SmallHeapRun() {}

  public static void main(String[] args) {
    Random random = new Random(1);
    int legal = 0;
    try (Engine engine = Engine.create()) {
      for (int i = 0; i < 100; i++) {
        BoardSize size = BoardSize.square(15 + random.nextInt(12));
        Position position = RandomPositions.position(RandomPositions.rules(random), size, random);
        Analysis analysis = engine.analyze(position, Limits.time(Duration.ofMillis(10)));
        legal += position.isLegal(analysis.move()) ? 1 : 0;
      }
    }
    System.out.print(legal + " legal answers");
  }
}
