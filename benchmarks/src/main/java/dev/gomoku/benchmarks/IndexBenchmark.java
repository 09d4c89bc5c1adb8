package dev.gomoku.benchmarks;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.explorer.KnownPosition;
import dev.gomoku.core.explorer.PositionIndex;
import dev.gomoku.core.records.GameRecord;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** Indexing 4,000 random Renju games of up to 45 moves, and finding a mirrored position in them. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class IndexBenchmark extends Defaults {
  private static final int GAMES = 4_000;
  private static final int MOVES = 45;

  private final Random random = new Random(1);
  private final List<GameRecord> records = Stream.generate(this::play).limit(GAMES).toList();
  private final PositionIndex index = PositionIndex.of(records);
  private final Position asked =
      records.get(0).game().atPly(3).position().transform(Symmetry.FLIP_LEFT_RIGHT);

  /** The stones spread from the centre, so that games share their openings as real ones do. */
  private GameRecord play() {
    Game game = Game.start(Rules.renju()).play("h8");
    while (game.ply() < MOVES && !game.isOver()) {
      int reach = Math.min(7, 1 + game.ply() / 4);
      Cell cell =
          Cell.of(random.nextInt(7 - reach, 8 + reach), random.nextInt(7 - reach, 8 + reach));
      game = game.refusal(cell).isEmpty() ? game.play(cell) : game;
    }
    return GameRecord.of(game);
  }

  @Benchmark
  public PositionIndex build() {
    return PositionIndex.of(records);
  }

  @Benchmark
  public KnownPosition find() {
    return index.find(asked);
  }
}
