package example.network;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.PolicyValueSource;
import dev.gomoku.ai.SearchBoard;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.Strategy;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.testkit.TacticsContract;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import net.jqwik.api.Example;

/** tiny.onnx is what train.py saves with --channels 4 --layers 2 --steps 200. */
class OnnxNetworkTest implements TacticsContract {
  private static final Path MODEL = Path.of("src/test/resources/tiny.onnx");
  private static final Supplier<Strategy> STRATEGIES =
      Strategies.named("mcts:network=onnx,weights=" + MODEL);

  @Override
  public Strategy newStrategy() {
    return STRATEGIES.get();
  }

  @Override
  public Limits limits() {
    return Limits.nodes(30);
  }

  /** The board has no symmetry, so mixed-up rows, columns or colours would show. */
  @Example
  void answersAsPyTorchDoes() throws IOException {
    Position position =
        Game.start(Rules.freestyle(), new BoardSize(9, 7)).play("e4 f5 d4 b2 e3").position();
    Supplier<PolicyValueSource> sources = new OnnxProvider().load(Optional.of(MODEL));
    SearchBoard board = SearchBoard.of(position);
    Answers leaf =
        new Answers(
            board, new int[] {board.numberOf(Cell.parse("c4")), board.numberOf(Cell.parse("g2"))});

    sources.get().evaluate(List.of(leaf));

    assertNear(0.51457, leaf.chance);
    assertNear(2.65495, Math.log(leaf.weights[0] / leaf.weights[1]));
  }

  private static void assertNear(double expected, double actual) {
    if (!(Math.abs(expected - actual) < 1e-4)) {
      throw new AssertionError("expected " + expected + ", but was " + actual);
    }
  }

  private static final class Answers implements PolicyValueSource.Leaf {
    private final SearchBoard board;
    private final int[] moves;
    float[] weights;
    double chance;

    Answers(SearchBoard board, int[] moves) {
      this.board = board;
      this.moves = moves;
    }

    @Override
    public SearchBoard board() {
      return board;
    }

    @Override
    public int[] moves() {
      return moves;
    }

    @Override
    public void setPolicy(float[] weights) {
      this.weights = weights;
    }

    @Override
    public void setWinChance(double chance) {
      this.chance = chance;
    }

    @Override
    public void setProven(boolean sideToMoveWins) {
      throw new AssertionError("a network proves nothing");
    }

    @Override
    public boolean needsPolicy() {
      return false;
    }
  }
}
