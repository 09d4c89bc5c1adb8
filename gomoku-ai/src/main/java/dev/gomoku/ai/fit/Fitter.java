package dev.gomoku.ai.fit;

import com.google.common.primitives.Doubles;
import dev.gomoku.ai.network.Parameters;
import dev.gomoku.ai.threat.ThreatBoard;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleConsumer;

/** Fits the network to games of one rule and board size, by gradient descent on one thread. */
public final class Fitter {
  private static final float FULL_RATE = 0.02f;

  /** At the full rate, fewer games than this would undo more of an earlier fit than they add. */
  private static final double GAMES_FOR_FULL_RATE = 12_000;

  private static final double LEAST_RATE_SHARE = 0.2;

  /** The rate rises over this share of the steps, before it falls to zero. */
  private static final double WARM_UP = 0.02;

  private static final int EPOCHS = 8;
  private static final int GAMES_PER_STEP = 16;

  private final Parameters parameters;
  private final Model model;
  private final Lessons lessons;
  private final boolean coloursAreAlike;

  /** Makes a fitter that changes the given parameters. */
  public Fitter(Parameters parameters, Rules rules, BoardSize size) {
    this.parameters = parameters;
    ThreatBoard board = new ThreatBoard(Position.start(rules, size), size.area() + 1);
    this.model = new Model(parameters, board);
    this.lessons = new Lessons(model, board);
    this.coloursAreAlike =
        rules.overline(Side.BLACK) == rules.overline(Side.WHITE)
            && rules.forbidden(Side.BLACK).equals(rules.forbidden(Side.WHITE));
  }

  /** Returns parameters for a fit that has nothing to start from. */
  public static Parameters randomParameters(Random random) {
    Parameters parameters = new Parameters();
    for (int side = 0; side < 2; side++) {
      Parameters.Heads heads = parameters.heads[side];
      scatter(random, 0.15, parameters.shapes[side]);
      scatter(random, 0.1, heads.hidden);
      for (Parameters.Policy policy : heads.policies) {
        scatter(random, 0.1, policy.channels);
      }
      scatter(random, 0.2, heads.output);
    }
    return parameters;
  }

  private static void scatter(Random random, double spread, float[]... rows) {
    for (float[] row : rows) {
      for (int i = 0; i < row.length; i++) {
        row[i] = (float) (spread * random.nextGaussian());
      }
    }
  }

  /**
   * Fits parameters that are still {@linkplain #randomParameters random}.
   *
   * @param progress is told after each step what share of the work is done
   */
  public void fit(List<ScoredGame> games, Random random, DoubleConsumer progress)
      throws InterruptedException {
    descend(games, FULL_RATE, random, progress);
  }

  /** As {@link #fit}, for parameters that have been fitted before. */
  public void refit(List<ScoredGame> games, Random random, DoubleConsumer progress)
      throws InterruptedException {
    double share =
        Doubles.constrainToRange(games.size() / GAMES_FOR_FULL_RATE, LEAST_RATE_SHARE, 1);
    descend(games, FULL_RATE * share, random, progress);
  }

  private void descend(List<ScoredGame> games, double rate, Random random, DoubleConsumer progress)
      throws InterruptedException {
    Adam adam = new Adam(parameters);
    List<ScoredGame> order = new ArrayList<>(games);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      Collections.shuffle(order, random);
      for (int from = 0; from < order.size(); from += GAMES_PER_STEP) {
        int to = Math.min(order.size(), from + GAMES_PER_STEP);
        for (ScoredGame game : order.subList(from, to)) {
          lessons.teach(game, coloursAreAlike && random.nextBoolean());
        }
        double done = (epoch + (double) to / order.size()) / EPOCHS;
        adam.step(model.gradient(), (float) (rate * Math.min(done / WARM_UP, 1 - done)));
        model.refresh();
        progress.accept(done);
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
      }
    }
  }

  /** Measures the parameters on games. */
  public Losses examine(List<ScoredGame> games) {
    Losses losses = new Losses();
    for (ScoredGame game : games) {
      lessons.examine(game, losses);
    }
    return losses;
  }
}
