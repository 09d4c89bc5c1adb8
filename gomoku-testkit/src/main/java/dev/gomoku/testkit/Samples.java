package dev.gomoku.testkit;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Shrinkable;

/** Draws games and placements from one empty board, and wraps them so that they shrink. */
final class Samples {
  private static final int ATTEMPTS = 10_000;

  private final Game start;

  Samples(Rules rules, BoardSize size) {
    this.start = Game.start(rules, size);
  }

  Placement run(Random random) {
    return new RunSketcher(start, random)
        .sketch()
        .play(random.nextBoolean() ? Side.BLACK : Side.WHITE);
  }

  Placement fight(Random random, Side side) {
    return new FoulSketcher(start, random).sketch().play(side);
  }

  Placement runOrFight(Random random) {
    Side side = random.nextBoolean() ? Side.BLACK : Side.WHITE;
    boolean hasFouls = !start.rules().forbidden(side).isEmpty();
    return random.nextInt(10) < (hasFouls ? 5 : 1) ? fight(random, side) : run(random);
  }

  Game finishedGame(Random random) {
    return Playout.toTheEnd(start, random);
  }

  /** A game at any stage, or one that is a move or two from a placement. */
  Game game(Random random) {
    if (random.nextBoolean()) {
      return nearPlacement(random);
    }
    Game game = finishedGame(random);
    return game.atPly(
        random.nextBoolean() ? random.nextInt(game.ply()) : game.ply() - random.nextInt(2));
  }

  Game nearPlacement(Random random) {
    Game game = runOrFight(random).before();
    return game.canUndo() && random.nextBoolean() ? game.undo() : game;
  }

  Arbitrary<Game> games(Function<Random, Game> draw, Predicate<Game> wanted) {
    return arbitrary(draw, wanted, Game::moves, this::replay);
  }

  Arbitrary<Placement> placements(Function<Random, Placement> draw, Predicate<Placement> wanted) {
    return arbitrary(draw, wanted, Samples::moves, this::replayPlacement);
  }

  /** Wraps a placement so that it shrinks to those that are wanted. */
  static Shrinkable<Placement> shrinkable(Placement move, Predicate<Placement> wanted) {
    Game game = move.before();
    return new ShrinkableMoves<>(
        move,
        moves(move),
        game.size(),
        list -> new Samples(game.rules(), game.size()).replayPlacement(list).filter(wanted));
  }

  private static List<Move> moves(Placement move) {
    return ImmutableList.<Move>builder().addAll(move.before().moves()).add(move.cell()).build();
  }

  private <T> Arbitrary<T> arbitrary(
      Function<Random, T> draw,
      Predicate<T> wanted,
      Function<T, List<Move>> moves,
      Function<List<Move>, Optional<T>> replay) {
    BoardSize size = start.position().size();
    return new DrawnArbitrary<>(
        random -> {
          for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            T sample = draw.apply(random);
            if (wanted.test(sample)) {
              return new ShrinkableMoves<>(
                  sample, moves.apply(sample), size, list -> replay.apply(list).filter(wanted));
            }
          }
          throw new IllegalArgumentException(
              "found no game of the wanted kind under " + start.rules() + " on " + size);
        });
  }

  private Optional<Game> replay(List<Move> moves) {
    Game game = start;
    for (Move move : moves) {
      if (game.refusal(move).isPresent()) {
        return Optional.empty();
      }
      game = game.play(move);
    }
    return Optional.of(game);
  }

  private Optional<Placement> replayPlacement(List<Move> moves) {
    if (!(Iterables.getLast(moves, Pass.PASS) instanceof Cell last)) {
      return Optional.empty();
    }
    return replay(moves.subList(0, moves.size() - 1))
        .filter(game -> !game.isOver() && game.board().isEmpty(last))
        .map(game -> Placement.of(game, last));
  }
}
