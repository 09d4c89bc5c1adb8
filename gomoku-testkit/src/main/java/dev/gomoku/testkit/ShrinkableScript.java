package dev.gomoku.testkit;

import dev.gomoku.testkit.GameScript.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** A script that shrinks by dropping calls. Any list of calls is a script. */
record ShrinkableScript(GameScript value) implements Shrinkable<GameScript> {
  @Override
  public ShrinkingDistance distance() {
    return ShrinkingDistance.of(value.calls.size());
  }

  @Override
  public Stream<Shrinkable<GameScript>> shrink() {
    return Stream.concat(withoutStretches(), withoutPairs())
        .map(calls -> new ShrinkableScript(new GameScript(value.start, calls)));
  }

  /** Longest first, and of each length only the last few: a long script is slow to run. */
  private Stream<List<Call>> withoutStretches() {
    int size = value.calls.size();
    return IntStream.iterate(
            Integer.highestOneBit(size), length -> length > 0, length -> length / 2)
        .boxed()
        .flatMap(
            length ->
                IntStream.iterate(size - length, from -> from >= 0, from -> from - length)
                    .limit(size <= ShrinkableMoves.FEW ? size : 8)
                    .mapToObj(from -> without(value.calls, from, length)));
  }

  /** Two calls at once, which keeps the colours of the moves after them. */
  private Stream<List<Call>> withoutPairs() {
    int size = value.calls.size() <= ShrinkableMoves.FEW ? value.calls.size() : 0;
    return IntStream.range(0, size * size)
        .filter(pair -> pair / size < pair % size)
        .mapToObj(pair -> without(without(value.calls, pair % size, 1), pair / size, 1));
  }

  private static List<Call> without(List<Call> calls, int from, int length) {
    List<Call> rest = new ArrayList<>(calls);
    rest.subList(from, from + length).clear();
    return rest;
  }
}
