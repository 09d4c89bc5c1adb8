package dev.gomoku.arena.selfplay;

import com.google.common.hash.Hashing;
import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.arena.randomplay.EvenOpenings;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Plays one game, which depends only on the settings and its number, and makes its examples. */
final class ExampleGame implements Callable<List<Example>> {
  private record Choice(Position position, Cell cell, @Nullable Analysis analysis) {}

  private final SelfPlaySettings settings;
  private final int number;
  private final Random random;

  ExampleGame(SelfPlaySettings settings, int number) {
    this.settings = settings;
    this.number = number;
    this.random =
        new Random(
            Hashing.murmur3_128()
                .newHasher()
                .putLong(settings.seed)
                .putInt(number)
                .hash()
                .asLong());
  }

  @Override
  public List<Example> call() throws InterruptedException {
    Game game = opening();
    List<Choice> choices = new ArrayList<>();
    Thread thread = Thread.currentThread();
    try (Strategy strategy = settings.factory.get()) {
      strategy.prepare(GameConditions.of(settings.rules, settings.size), thread::isInterrupted);
      while (!game.isOver()) {
        AtomicReference<@Nullable Analysis> latest = new AtomicReference<>();
        SearchContext request =
            SearchContext.of(game, settings.limits)
                .withSeed(random.nextLong())
                .withStop(thread::isInterrupted)
                .withListener(latest::set);
        Move move = strategy.chooseMove(game.position(), request);
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        if (move instanceof Cell cell) {
          choices.add(new Choice(game.position(), cell, latest.get()));
        }
        game = game.play(move);
      }
    } catch (RuntimeException e) {
      throw new IllegalStateException(
          "%s failed in game %d, after %s: %s"
              .formatted(settings.name, number, Notation.formatMoves(game.moves()), e),
          e);
    }
    Optional<Side> winner = game.outcome().flatMap(Outcome::winner);
    return choices.stream().map(choice -> exampleOf(choice, winner)).toList();
  }

  private Game opening() {
    try (Engine judge = Engine.create()) {
      return new EvenOpenings(judge, settings.rules, settings.size, random).next();
    }
  }

  private Example exampleOf(Choice choice, Optional<Side> winner) {
    Side mover = choice.position().toMove();
    float result = Example.resultFor(mover, winner);
    Analysis analysis = choice.analysis();
    float value =
        Optional.ofNullable(analysis)
            .flatMap(Analysis::judgement)
            .map(score -> (float) score.forSide(mover).winChance())
            .orElse(result);
    float[] policy = policyOf(choice, analysis == null ? Map.of() : analysis.moveWeights());
    return new Example(number, choice.position(), choice.cell(), policy, value, result);
  }

  /** The weights of the legal cells or, where they have none, all on the move that was played. */
  private float[] policyOf(Choice choice, Map<Move, Double> weights) {
    List<Cell> cells =
        weights.keySet().stream()
            .filter(Cell.class::isInstance)
            .map(Cell.class::cast)
            .filter(choice.position()::isLegal)
            .toList();
    double sum = cells.stream().mapToDouble(cell -> weights.getOrDefault(cell, 0.0)).sum();
    float[] policy = new float[settings.size.area()];
    if (sum > 0) {
      cells.forEach(
          cell -> policy[numberOf(cell)] = (float) (weights.getOrDefault(cell, 0.0) / sum));
    } else {
      policy[numberOf(choice.cell())] = 1;
    }
    return policy;
  }

  private int numberOf(Cell cell) {
    return cell.y() * settings.size.width() + cell.x();
  }
}
