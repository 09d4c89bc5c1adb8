package dev.gomoku.arena.tune;

import com.google.common.primitives.Doubles;
import dev.gomoku.ai.StrategyParameter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where one shard's tuning stands. Values are <i>places</i> here: 0 is the low end of a parameter's
 * range, and 1 the high end.
 *
 * @param places the centre of the next round's trials
 * @param mean the mean of all centres so far, each weighted by its round's number. It has far less
 *     noise than the last one, and soon forgets the start.
 */
record SpsaState(
    int rounds, long forfeits, List<Double> places, List<Double> mean, List<Moment> history) {
  /** An earlier state, to the digits that a chart can show. */
  record Moment(int rounds, List<Double> places, List<Double> mean) {
    static Moment of(int rounds, List<Double> places, List<Double> mean) {
      return new Moment(rounds, rounded(places), rounded(mean));
    }

    private static List<Double> rounded(List<Double> places) {
      return places.stream().map(place -> Math.rint(place * 1e6) / 1e6).toList();
    }
  }

  /** The file is written anew after each round, so a long history keeps every second, fourth... */
  private static final int MOST_MOMENTS = 512;

  static final int PAIRS_PER_ROUND = 32;
  static final long GAMES_PER_ROUND = 2 * PAIRS_PER_ROUND;

  /** How far from the centre the two sides of a trial are. */
  static final double NUDGE = 1.0 / 8;

  /**
   * The share of a nudge that one won game moves the centre by. It never falls, so a tuning can be
   * extended.
   */
  private static final double RATE = 0.02;

  static SpsaState start(List<StrategyParameter> parameters) {
    List<Double> places =
        parameters.stream()
            .map(one -> (one.defaultValue() - one.min()) / (one.max() - one.min()))
            .toList();
    return new SpsaState(0, 0, places, places, List.of());
  }

  static double valueAt(StrategyParameter parameter, double place) {
    return Doubles.constrainToRange(
        parameter.min() + place * (parameter.max() - parameter.min()),
        parameter.min(),
        parameter.max());
  }

  long games() {
    return GAMES_PER_ROUND * rounds;
  }

  static long gamesOf(Collection<SpsaState> shards) {
    return shards.stream().mapToLong(SpsaState::games).sum();
  }

  SpsaState after(List<Trial.Verdict> round) {
    List<Double> newPlaces = new ArrayList<>();
    List<Double> newMean = new ArrayList<>();
    for (int i = 0; i < places.size(); i++) {
      int pull = 0;
      for (Trial.Verdict verdict : round) {
        pull += verdict.lead() * verdict.signs().get(i);
      }
      double place = Doubles.constrainToRange(places.get(i) + RATE * NUDGE * pull, 0, 1);
      newPlaces.add(place);
      newMean.add(mean.get(i) + (place - mean.get(i)) * 2 / (rounds + 2));
    }
    long newForfeits = forfeits + round.stream().mapToLong(Trial.Verdict::forfeits).sum();
    return new SpsaState(rounds + 1, newForfeits, newPlaces, newMean, thinned(moments()));
  }

  private List<Moment> thinned(List<Moment> moments) {
    int stride = Math.max(1, 2 * Integer.highestOneBit(rounds / MOST_MOMENTS));
    return moments.stream().filter(moment -> moment.rounds % stride == 0).toList();
  }

  /** Returns the history, and then the present. */
  List<Moment> moments() {
    return Stream.concat(history.stream(), Stream.of(Moment.of(rounds, places, mean))).toList();
  }
}
