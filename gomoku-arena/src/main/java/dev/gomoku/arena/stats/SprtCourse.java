package dev.gomoku.arena.stats;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** A sequential test as far as it has run. Its size does not grow with the pairs. Immutable. */
public final class SprtCourse {
  private static final int MAX_SAMPLES = 512;

  private final Sprt test;
  private final PairCounts pairs;
  private final double llr;
  // The ratio after 0, stride, 2 * stride... pairs.
  private final List<Double> samples;
  private final long stride;

  private SprtCourse(Sprt test, PairCounts pairs, double llr, List<Double> samples, long stride) {
    this.test = test;
    this.pairs = pairs;
    this.llr = llr;
    this.samples = samples;
    this.stride = stride;
  }

  /** Returns the course before the first pair. */
  public static SprtCourse start(Sprt test) {
    return new SprtCourse(test, PairCounts.none(), 0, ImmutableList.of(0.0), 1);
  }

  /**
   * Returns the course after one more pair; once the test is decided, this same course.
   *
   * @throws IllegalArgumentException if the pair's half points are not from 0 to 4
   */
  public SprtCourse plus(int halfPoints) {
    PairCounts more = pairs.plus(halfPoints);
    if (isDecided()) {
      return this;
    }
    double ratio = test.llr(more);
    if (more.total() % stride != 0) {
      return new SprtCourse(test, more, ratio, samples, stride);
    }
    int step = samples.size() == MAX_SAMPLES ? 2 : 1;
    ImmutableList.Builder<Double> kept = ImmutableList.builder();
    for (int i = 0; i < samples.size(); i += step) {
      kept.add(samples.get(i));
    }
    return new SprtCourse(test, more, ratio, kept.add(ratio).build(), stride * step);
  }

  /** Returns the test. */
  public Sprt test() {
    return test;
  }

  /** Returns the latest log-likelihood ratio. */
  public double llr() {
    return llr;
  }

  /** Returns the verdict so far. */
  public Sprt.Verdict verdict() {
    return test.verdict(llr);
  }

  /** Tells whether a hypothesis has been accepted. */
  public boolean isDecided() {
    return verdict() != Sprt.Verdict.UNDECIDED;
  }

  /** Returns the ratio by the number of pairs: evenly spaced samples, and the latest. */
  public SortedMap<Long, Double> llrByPairs() {
    SortedMap<Long, Double> course = new TreeMap<>();
    for (int i = 0; i < samples.size(); i++) {
      course.put(i * stride, samples.get(i));
    }
    course.put(pairs.total(), llr);
    return ImmutableSortedMap.copyOfSorted(course);
  }
}
