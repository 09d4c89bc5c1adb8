package dev.gomoku.testkit;

import com.google.common.base.Suppliers;
import dev.gomoku.ai.GameConditions;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCases;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;

/** Random samples, with a sweep as their edge cases. {@link SweepFirst} runs all of those. */
final class SweptArbitrary<T> implements Arbitrary<T> {
  private static final int MOST_LISTED = 32;
  private static final int DRAWN = 3;

  private final Arbitrary<T> random;
  private final Supplier<List<Supplier<Shrinkable<T>>>> sweep;

  SweptArbitrary(
      Contract contract,
      Arbitrary<T> random,
      Function<GameConditions, List<T>> sweepOf,
      Function<T, Shrinkable<T>> shrinkable) {
    this.random = random;
    this.sweep =
        Suppliers.memoize(
            () ->
                swept(contract.conditions()).stream()
                    .flatMap(conditions -> sweepOf.apply(conditions).stream())
                    .<Supplier<Shrinkable<T>>>map(sample -> () -> shrinkable.apply(sample))
                    .toList());
  }

  /** Returns all the conditions if they can be listed, and otherwise the same few in every run. */
  private static List<GameConditions> swept(Arbitrary<GameConditions> conditions) {
    return conditions
        .allValues()
        .map(all -> all.distinct().limit(MOST_LISTED + 1).toList())
        .filter(all -> all.size() <= MOST_LISTED)
        .orElseGet(
            () ->
                conditions.generator(DRAWN).stream(new Random(1))
                    .limit(DRAWN)
                    .map(Shrinkable::value)
                    .toList());
  }

  @Override
  public RandomGenerator<T> generator(int genSize) {
    return random.generator(genSize);
  }

  @Override
  public RandomGenerator<T> generatorWithEmbeddedEdgeCases(int genSize) {
    return generator(genSize);
  }

  @Override
  public boolean isGeneratorMemoizable() {
    return false;
  }

  @Override
  public EdgeCases<T> edgeCases(int maxEdgeCases) {
    return EdgeCases.fromSuppliers(sweep.get());
  }
}
