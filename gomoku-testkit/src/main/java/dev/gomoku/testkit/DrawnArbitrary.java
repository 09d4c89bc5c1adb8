package dev.gomoku.testkit;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCases;
import net.jqwik.api.RandomGenerator;

/**
 * An arbitrary that stays out of jqwik's cache of generators. Those of {@code
 * Arbitraries.fromGenerator} all collide there, which under {@code flatMap} slows every try.
 */
final class DrawnArbitrary<T> implements Arbitrary<T> {
  private final RandomGenerator<T> generator;

  DrawnArbitrary(RandomGenerator<T> generator) {
    this.generator = generator;
  }

  @Override
  public RandomGenerator<T> generator(int genSize) {
    return generator;
  }

  @Override
  public boolean isGeneratorMemoizable() {
    return false;
  }

  @Override
  public EdgeCases<T> edgeCases(int maxEdgeCases) {
    return EdgeCases.none();
  }
}
