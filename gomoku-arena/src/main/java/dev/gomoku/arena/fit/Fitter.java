package dev.gomoku.arena.fit;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.arena.threads.Workers;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Future;
import java.util.function.DoubleConsumer;

/**
 * Fits the network to games of one rule, by gradient descent. The result does not depend on the
 * number of threads, or on the form of the kernels.
 */
public final class Fitter {
  private static final float FULL_RATE = 0.01f;

  /** A refit starts near a good fit, and a high rate would first undo much of that. */
  private static final double REFIT_RATE_SHARE = 0.4;

  /** At that rate, fewer games than this would undo more of an earlier fit than they add. */
  private static final double GAMES_FOR_FULL_RATE = 50_000;

  private static final double LEAST_RATE_SHARE = 0.2;

  /** The rate rises over this share of the steps, before it falls to zero. */
  private static final double WARM_UP = 0.02;

  // In a first fit, units below zero keep some slope for a while, or many would never recover.
  private static final double FIRST_LEAK = 0.2;
  private static final double LEAK_ENDS_AT = 0.6;

  // A step's games are dealt to learners, whose number depends on the games alone.
  private static final int GAMES_PER_LEARNER = 8;
  private static final int GAMES_FOR_TWO_LEARNERS = 30_000;
  private static final int MOST_LEARNERS = 16;

  private record Example(BoardSize size, ScoredGame game) {}

  private final Parameters parameters;
  private final boolean isFirstFit;
  private final Rules rules;
  private final Snapshot snapshot;
  private final boolean coloursAreAlike;

  Fitter(Parameters parameters, boolean isFirstFit, Rules rules, FitMachinery kernels) {
    this.parameters = parameters;
    this.isFirstFit = isFirstFit;
    this.rules = rules;
    this.snapshot = new Snapshot(parameters, rules, kernels);
    this.coloursAreAlike =
        rules.overline(Side.BLACK) == rules.overline(Side.WHITE)
            && rules.forbidden(Side.BLACK).equals(rules.forbidden(Side.WHITE));
  }

  /** Returns a fitter that starts from random parameters. */
  public static Fitter fromNothing(NetworkShape shape, Rules rules, Random random) {
    return new Fitter(RandomParameters.draw(shape, random), true, rules, FitMachinery.fastest());
  }

  /** Returns a fitter that starts from a copy of parameters that have been fitted before. */
  public static Fitter from(Parameters parameters, Rules rules) {
    return new Fitter(parameters.copy(), false, rules, FitMachinery.fastest());
  }

  /** As {@link #from}, for a shape that {@linkplain NetworkShape#contains contains} theirs. */
  public static Fitter grownFrom(
      Parameters parameters, NetworkShape shape, Rules rules, Random random) {
    return new Fitter(
        GrownParameters.of(parameters, shape, random), false, rules, FitMachinery.fastest());
  }

  /** Returns the parameters as they stand. */
  public Parameters parameters() {
    return parameters;
  }

  /**
   * Goes through the games a number of times.
   *
   * @param progress is told after each step what share of the work is done
   */
  public void fit(
      List<GameBatch> batches, int passes, int threads, Random random, DoubleConsumer progress)
      throws InterruptedException {
    List<Example> examples = new ArrayList<>();
    for (GameBatch batch : batches) {
      batch.games().forEach(game -> examples.add(new Example(batch.size(), game)));
    }
    try (Workers pool = new Workers(Math.min(threads, MOST_LEARNERS))) {
      descend(examples, passes, pool, random, progress);
    }
  }

  private void descend(
      List<Example> examples, int passes, Workers pool, Random random, DoubleConsumer progress)
      throws InterruptedException {
    List<Learner> learners = learnersFor(examples.size());
    int gamesPerStep = learners.size() * GAMES_PER_LEARNER;
    double rate = rateFor(examples.size());
    Adam adam = new Adam(parameters);
    Parameters gradient = new Parameters(parameters.shape);
    double done = 0;
    for (int pass = 0; pass < passes; pass++) {
      Collections.shuffle(examples, random);
      for (int from = 0; from < examples.size(); from += gamesPerStep) {
        int to = Math.min(examples.size(), from + gamesPerStep);
        snapshot.leak =
            isFirstFit ? (float) Math.max(0, FIRST_LEAK * (1 - done / LEAK_ENDS_AT)) : 0;
        gather(examples.subList(from, to), learners, pool, random).drainInto(gradient, snapshot);
        done = (pass + (double) to / examples.size()) / passes;
        snapshot.removeExcess();
        adam.step(gradient, (float) (rate * Math.min(done / WARM_UP, 1 - done)));
        snapshot.refresh();
        progress.accept(done);
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
      }
    }
    snapshot.leak = 0;
  }

  private List<Learner> learnersFor(int games) {
    int count = Ints.constrainToRange(2 * (games / GAMES_FOR_TWO_LEARNERS), 2, MOST_LEARNERS);
    List<Learner> learners = new ArrayList<>();
    while (learners.size() < count) {
      learners.add(new Learner(snapshot, rules));
    }
    return learners;
  }

  private double rateFor(int games) {
    double share = Doubles.constrainToRange(games / GAMES_FOR_FULL_RATE, LEAST_RATE_SHARE, 1);
    return isFirstFit ? FULL_RATE : FULL_RATE * REFIT_RATE_SHARE * share;
  }

  /** Returns the gradient of one step's games, added up in an order that no thread can change. */
  private Slopes gather(List<Example> games, List<Learner> learners, Workers pool, Random random)
      throws InterruptedException {
    List<Future<?>> tasks = new ArrayList<>();
    for (List<Example> share : deal(games, learners.size())) {
      Learner learner = learners.get(tasks.size());
      long swaps = coloursAreAlike ? random.nextLong() : 0;
      tasks.add(pool.submit(() -> teach(learner, share, swaps)));
    }
    Slopes total = learners.get(0).slopes;
    for (int i = 0; i < tasks.size(); i++) {
      Workers.resultOf(tasks.get(i));
      if (i > 0) {
        learners.get(i).slopes.drainInto(total);
      }
    }
    return total;
  }

  /**
   * Deals each game, longest first, to the learner with the fewest moves, so that all end together.
   */
  private static List<List<Example>> deal(List<Example> games, int count) {
    List<Example> byLength = new ArrayList<>(games);
    byLength.sort(Comparator.comparingInt(example -> -example.game().length()));
    List<List<Example>> shares = new ArrayList<>();
    int[] moves = new int[count];
    while (shares.size() < count) {
      shares.add(new ArrayList<>());
    }
    for (Example example : byLength) {
      int lightest = Ints.indexOf(moves, Ints.min(moves));
      shares.get(lightest).add(example);
      moves[lightest] += example.game().length();
    }
    return shares;
  }

  private static void teach(Learner learner, List<Example> games, long swaps) {
    for (int i = 0; i < games.size(); i++) {
      learner.on(games.get(i).size()).teach(games.get(i).game(), (swaps >>> i & 1) != 0);
    }
  }

  /** Measures the parameters on games. */
  public Losses examine(List<GameBatch> batches) {
    Learner learner = new Learner(snapshot, rules);
    Losses losses = new Losses();
    for (GameBatch batch : batches) {
      batch.games().forEach(game -> learner.on(batch.size()).examine(game, losses));
    }
    return losses;
  }
}
