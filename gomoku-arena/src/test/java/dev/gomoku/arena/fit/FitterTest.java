package dev.gomoku.arena.fit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.engine.kernel.BothKernels;
import dev.gomoku.ai.engine.kernel.KernelFamily;
import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.PlainNetwork;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.weights.WeightsFile;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FitterTest {
  private static final NetworkShape SHAPE = NetworkShape.parse("channels=64,leaps=1x2+2x3");
  private static final Rules RULES = Rules.freestyle();

  @Test
  void theResultDependsOnNeitherTheKernelsNorTheThreads() throws Exception {
    byte[] scalar = fitted(KernelFamily.SCALAR, 1);

    assertThat(fitted(BothKernels.vector(), 3)).isEqualTo(scalar);
    assertThat(scalar)
        .isNotEqualTo(
            new WeightsFile(RULES, RandomParameters.draw(SHAPE, new Random(1))).toBytes());
  }

  @Test
  void theDoubtIsLargerWhereTheScoresScatter() throws Exception {
    Random random = new Random(1);
    BoardSize size = BoardSize.square(9);
    List<ScoredGame> games = new ArrayList<>();
    for (int game = 0; game < 400; game++) {
      int whiteScore = game % 2 == 0 ? 400 : -400;
      games.add(
          new ScoredGame(
              List.of(new ScoredGame.Turn(40, 41, 0), new ScoredGame.Turn(30, 31, whiteScore)), 0));
    }
    Fitter fitter = Fitter.fromNothing(NetworkShape.USUAL, Rules.renju(), random);

    fitter.fit(List.of(new GameBatch(Rules.renju(), size, games)), 6, 1, random, done -> {});

    ThreatBoard board = new ThreatBoard(Position.start(Rules.renju(), size), 1);
    PlainNetwork network = new PlainNetwork(fitter.parameters(), board);
    assertThat(network.doubt()).isLessThan(-0.3);
    board.make(40);
    assertThat(network.doubt()).isGreaterThan(0.3);
  }

  private static byte[] fitted(KernelFamily kernels, int threads) throws Exception {
    Random random = new Random(1);
    Fitter fitter =
        new Fitter(RandomParameters.draw(SHAPE, random), true, RULES, new FitMachinery(kernels));
    List<GameBatch> games =
        List.of(batch(new BoardSize(9, 7), random), batch(BoardSize.square(11), random));
    fitter.fit(games, 2, threads, random, done -> {});
    return new WeightsFile(RULES, fitter.parameters()).toBytes();
  }

  private static GameBatch batch(BoardSize size, Random random) {
    List<ScoredGame> games = new ArrayList<>();
    while (games.size() < 10) {
      games.add(
          new ScoredGame(
              random
                  .ints(0, size.area())
                  .distinct()
                  .limit(10)
                  .mapToObj(cell -> new ScoredGame.Turn(cell, cell, 10 * cell - 300))
                  .toList(),
              random.nextInt(3) - 1));
    }
    return new GameBatch(RULES, size, games);
  }
}
