package dev.gomoku.ai.engine.network;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.kernel.KernelChoice;
import dev.gomoku.ai.engine.kernel.KernelFamily;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gets the vector kernels compiled, once in a JVM, on a thread that then ends.
 *
 * <p>Until the JVM has compiled them they are a hundred times slower than the scalar ones. So
 * searches start on the scalar kernels and change over, which changes no result.
 */
public final class VectorWarmUp {
  private static final int PLIES_PER_ROUND = 24;
  private static final int WINS_IN_A_ROW = 3;

  /** So many rounds make any JVM compile the kernels. After them it is only waited for. */
  private static final int ROUNDS_IN_A_HURRY = 1_500;

  // A JVM that has not compiled them well after all these never will.
  private static final int ROUNDS_AT_LEISURE = 150;
  private static final long REST_MILLIS = 100;

  private static @Nullable Thread thread;
  private static volatile KernelFamily fastest = KernelFamily.SCALAR;

  private final Random random = new Random(1);
  private final ThreatBoard board =
      new ThreatBoard(Position.start(Rules.freestyle(), BoardSize.DEFAULT), PLIES_PER_ROUND);
  private final int[] moves = new int[PLIES_PER_ROUND];
  private final int[] ranks = new int[PLIES_PER_ROUND];

  private VectorWarmUp() {}

  /** Starts the warm-up, unless that has been done, and returns what to use at any moment. */
  static Supplier<KernelFamily> start() {
    if (KernelChoice.mayBeVector()) {
      Thread unused = started();
    }
    return () -> fastest;
  }

  private static synchronized Thread started() {
    if (thread == null) {
      thread = new Thread(VectorWarmUp::run, "gomoku-vector-warm-up");
      thread.setDaemon(true);
      thread.start();
    }
    return thread;
  }

  /** Waits for the warm-up, and tells whether searches now use the vector kernels. */
  public static boolean awaitVector() {
    if (KernelChoice.mayBeVector()) {
      Uninterruptibles.joinUninterruptibly(started());
    }
    return !fastest.equals(KernelFamily.SCALAR);
  }

  private static void run() {
    try {
      KernelFamily chosen = KernelChoice.family();
      if (!chosen.equals(KernelFamily.SCALAR) && new VectorWarmUp().overtakes(chosen)) {
        fastest = chosen;
      }
    } catch (OutOfMemoryError e) {
      // The scalar kernels stay, and the program's own threads will meet the cause.
    }
  }

  private boolean overtakes(KernelFamily family) {
    Parameters parameters = new Parameters(NetworkShape.USUAL);
    for (float[] row : parameters.rows()) {
      for (int i = 0; i < row.length; i++) {
        row[i] = (i * 7 % 11 - 5) / 16f;
      }
    }
    PackedNetwork network = new PackedNetwork(parameters, board.rules());
    Evaluation scalar = new Inference(network, board, () -> KernelFamily.SCALAR);
    Evaluation vector = new Inference(network, board, () -> family);
    int wins = 0;
    for (int round = 0;
        wins < WINS_IN_A_ROW && round < ROUNDS_IN_A_HURRY + ROUNDS_AT_LEISURE;
        round++) {
      if (round >= ROUNDS_IN_A_HURRY && wins == 0) {
        Uninterruptibles.sleepUninterruptibly(REST_MILLIS, TimeUnit.MILLISECONDS);
      }
      drawMoves();
      wins = nanosOfRound(vector) < nanosOfRound(scalar) ? wins + 1 : 0;
    }
    return wins == WINS_IN_A_ROW;
  }

  private void drawMoves() {
    for (int ply = 0; ply < moves.length; ply++) {
      // Each from a stretch of its own, so that no two are the same.
      int stretch = board.grid().area() / moves.length;
      moves[ply] = ply * stretch + random.nextInt(stretch);
    }
  }

  /** Asks what a search would ask, so that no branch that it takes is new to the compiler. */
  private long nanosOfRound(Evaluation evaluation) {
    long start = System.nanoTime();
    evaluation.reset();
    for (int left = moves.length - 1; left >= 0; left--) {
      evaluation.score();
      evaluation.rank(moves, left, ranks);
      board.make(moves[left]);
      evaluation.made(moves[left]);
    }
    for (int cell : moves) {
      board.undo();
      evaluation.undone(cell);
    }
    return System.nanoTime() - start;
  }
}
