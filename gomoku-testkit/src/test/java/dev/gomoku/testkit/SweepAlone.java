package dev.gomoku.testkit;

import com.google.common.collect.Streams;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Shrinkable;

/**
 * Runs a contract's sweep and shrinks its failure without jqwik's engine, whose bookkeeping for
 * each try takes longer than most checks. No seed is involved, so what this catches is always
 * caught.
 */
final class SweepAlone {
  private SweepAlone() {}

  /** Returns the message of the shrunk failure. */
  static String failureOf(Class<? extends Contract> type) throws ReflectiveOperationException {
    Contract contract = type.getDeclaredConstructor().newInstance();
    if (contract instanceof GameContract game) {
      return shrunk(game.sweptScripts(), game::followsTheRulesThroughEveryCall);
    }
    if (contract instanceof WinCheckContract wins) {
      return shrunk(wins.sweptPlacements(), wins::findsExactlyTheWinningMoves);
    }
    ForbiddenMoveContract fouls = (ForbiddenMoveContract) contract;
    return shrunk(fouls.sweptFights(), fouls::forbidsExactlyTheFouls);
  }

  private static <T> String shrunk(Arbitrary<T> samples, Consumer<T> property) {
    Predicate<Shrinkable<T>> fails = sample -> messageOf(property, sample).isPresent();
    Shrinkable<T> first =
        samples.edgeCases(Integer.MAX_VALUE).suppliers().stream()
            .map(Supplier::get)
            .filter(fails)
            .findFirst()
            .orElseThrow(() -> new AssertionError("the sweep does not catch it"));
    Stream<Shrinkable<T>> steps =
        Stream.iterate(
            first,
            Objects::nonNull,
            sample ->
                sample
                    .shrink()
                    .filter(smaller -> smaller.distance().compareTo(sample.distance()) < 0)
                    .filter(fails)
                    .findFirst()
                    .orElse(null));
    return messageOf(property, Streams.findLast(steps).orElseThrow()).orElseThrow();
  }

  private static <T> Optional<String> messageOf(Consumer<T> property, Shrinkable<T> sample) {
    try {
      property.accept(sample.value());
      return Optional.empty();
    } catch (AssertionError failure) {
      return Optional.of(failure.getMessage());
    }
  }
}
