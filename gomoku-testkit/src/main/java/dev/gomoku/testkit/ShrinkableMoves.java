package dev.gomoku.testkit;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/**
 * A sample that is made from a move list, and shrinks by dropping moves. What is left is replayed,
 * so every smaller sample is reached by legal play too.
 */
final class ShrinkableMoves<T> implements Shrinkable<T> {
  /** Longer lists skip the steps that try every pair, or that only tidy the picture. */
  static final int FEW = 40;

  private final T value;
  private final List<Move> moves;
  private final BoardSize size;
  private final Function<List<Move>, Optional<T>> replay;

  /** {@code replay} gives nothing for a list that is no sample. */
  ShrinkableMoves(
      T value, List<Move> moves, BoardSize size, Function<List<Move>, Optional<T>> replay) {
    this.value = value;
    this.moves = moves;
    this.size = size;
    this.replay = replay;
  }

  @Override
  public T value() {
    return value;
  }

  @Override
  public ShrinkingDistance distance() {
    List<Cell> parking = parking();
    return ShrinkingDistance.of(
        moves.size(),
        moves.stream()
            .filter(move -> !(move instanceof Cell cell && parking.contains(cell)))
            .count());
  }

  @Override
  public Stream<Shrinkable<T>> shrink() {
    return Streams.concat(
            withoutStretches(),
            beginnings(),
            withoutPairs(),
            withColoursSwapped(),
            moves.size() <= FEW ? withOneParked() : Stream.empty())
        .flatMap(
            shorter ->
                replay
                    .apply(shorter)
                    .map(sample -> new ShrinkableMoves<>(sample, shorter, size, replay))
                    .stream());
  }

  private Stream<List<Move>> beginnings() {
    return IntStream.range(0, moves.size()).mapToObj(length -> moves.subList(0, length));
  }

  /** Stretches of an even length, longest first, so that every other move keeps its colour. */
  private Stream<List<Move>> withoutStretches() {
    List<List<Move>> candidates = new ArrayList<>();
    for (int length = Integer.highestOneBit(moves.size()); length >= 2; length /= 2) {
      for (int from = 0; from + length < moves.size(); from += length) {
        List<Move> rest = new ArrayList<>(moves);
        rest.subList(from, from + length).clear();
        candidates.add(rest);
      }
    }
    return candidates.stream();
  }

  private Stream<List<Move>> withoutPairs() {
    List<Move> black = movesFrom(0);
    List<Move> white = movesFrom(1);
    return IntStream.range(0, black.size() * white.size())
        .filter(
            pair ->
                moves.size() <= FEW
                    || pair % white.size() == (pair / white.size() + 1) % white.size())
        .mapToObj(
            pair ->
                alternate(
                    without(black, pair / white.size()), without(white, pair % white.size())));
  }

  /** With one black move fewer, White's moves can come first. */
  private Stream<List<Move>> withColoursSwapped() {
    List<Move> black = movesFrom(0);
    return IntStream.range(0, black.size())
        .mapToObj(i -> alternate(movesFrom(1), without(black, i)));
  }

  /** Moves a stone that only keeps the turns even out of the way, so the others stand out. */
  private Stream<List<Move>> withOneParked() {
    List<Cell> parking = parking();
    List<List<Move>> candidates = new ArrayList<>();
    Optional<Cell> free = parking.stream().filter(cell -> !moves.contains(cell)).findFirst();
    for (int i = 0; i < moves.size() - 1 && free.isPresent(); i++) {
      if (!(moves.get(i) instanceof Cell cell && parking.contains(cell))) {
        List<Move> moved = new ArrayList<>(moves);
        moved.set(i, free.get());
        candidates.add(moved);
      }
    }
    return candidates.stream();
  }

  /** Every other point of the outer row that is further from the last stone. */
  private List<Cell> parking() {
    boolean lastIsLow =
        Iterables.getLast(moves, Pass.PASS) instanceof Cell last && last.y() < size.height() / 2;
    int y = lastIsLow ? size.height() - 1 : 0;
    return IntStream.range(0, (size.width() + 1) / 2).mapToObj(i -> Cell.of(2 * i, y)).toList();
  }

  private List<Move> movesFrom(int first) {
    return IntStream.iterate(first, i -> i < moves.size(), i -> i + 2)
        .mapToObj(moves::get)
        .toList();
  }

  private static List<Move> without(List<Move> moves, int index) {
    List<Move> rest = new ArrayList<>(moves);
    rest.remove(index);
    return rest;
  }

  private static List<Move> alternate(List<Move> first, List<Move> second) {
    return IntStream.range(0, first.size() + second.size())
        .mapToObj(i -> (i % 2 == 0 ? first : second).get(i / 2))
        .toList();
  }
}
