package dev.gomoku.testkit;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Rules;
import dev.gomoku.core.live.LiveAction;
import dev.gomoku.core.live.LiveEvent;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.live.TimeControl;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.Seat;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Plays live games under any settings. A sample shrinks to an earlier moment of the same game. */
final class LiveSamples {
  private static final Instant START = Instant.parse("2030-01-01T12:00:00Z");
  private static final int MOST_STEPS = 80;
  private static final int STEPS_PER_PAUSE = 25;
  private static final int LONGEST_THOUGHT_MILLIS = 4_000;
  private static final List<TimeControl> CLOCKS =
      Stream.of("none", "40s", "10s+1.5s", "3.9s/move", "20s+1s,3.9s/move")
          .map(TimeControl::parse)
          .toList();

  /** Plays near the centre, so that runs and fouls come about. */
  private static final Strategy CROWDER =
      (position, context) -> {
        Random random = context.newRandom();
        BoardSize size = position.size();
        return context.bestCell(
            cell ->
                3 * random.nextDouble()
                    - Math.hypot(cell.x() - size.width() / 2.0, cell.y() - size.height() / 2.0));
      };

  private final Random random;

  private LiveSamples(long seed) {
    this.random = new Random(seed);
  }

  static Arbitrary<LiveGame> of(Rules rules, BoardSize size) {
    return Combinators.combine(
            Arbitraries.longs().withoutEdgeCases().dontShrink(),
            Arbitraries.integers().between(0, MOST_STEPS))
        .as((seed, steps) -> new LiveSamples(seed).play(rules, size, steps));
  }

  private LiveGame play(Rules rules, BoardSize size, int steps) {
    LiveGame live = start(rules, size);
    for (int step = 0; step < steps && !live.isOver(); step++) {
      live = live.at(live.time().plus(Duration.ofMillis(random.nextInt(LONGEST_THOUGHT_MILLIS))));
      if (live.isPaused()) {
        live = live.resume(live.time());
      } else if (!live.isOver() && random.nextInt(STEPS_PER_PAUSE) == 0) {
        live = random.nextInt(8) == 0 ? live.abort(live.time()) : live.pause(live.time());
      } else if (!live.isOver()) {
        LiveEvent next = nextEvent(live);
        live = live.apply(next.seat(), next.action(), next.time());
      }
    }
    return live;
  }

  private LiveGame start(Rules rules, BoardSize size) {
    LiveGame.Builder builder =
        LiveGame.builder()
            .rules(rules)
            .size(size)
            .clock(anyOf(CLOCKS))
            .passing(random.nextBoolean())
            .foulsLose(random.nextBoolean());
    if (random.nextInt(4) == 0) {
      builder.clock(Seat.SECOND, anyOf(CLOCKS)).takeBacks(random.nextInt(3));
    }
    try {
      return builder
          .protocol(random.nextInt(4) == 0 ? null : anyOf(List.of(OpeningProtocol.values())))
          .start(START);
    } catch (IllegalArgumentException unsuitedProtocol) {
      return builder.protocol(null).start(START);
    }
  }

  private LiveEvent nextEvent(LiveGame live) {
    Seat seat = live.toAct().orElseThrow();
    if (random.nextInt(5) == 0 || live.waitsFor(seat.opponent())) {
      Seat any = anyOf(List.of(Seat.values()));
      List<LiveAction> rare = new ArrayList<>(live.choices(any));
      // Stones would crowd out the rest, and most games would end by a resignation.
      rare.removeIf(action -> action.move().filter(move -> move instanceof Cell).isPresent());
      rare.removeIf(action -> endsTheGame(live, action) && random.nextInt(8) > 0);
      if (!rare.isEmpty()) {
        return new LiveEvent(any, anyOf(rare), live.time());
      }
    }
    return new LiveEvent(seat, turnOf(live, seat), live.time());
  }

  private static boolean endsTheGame(LiveGame live, LiveAction action) {
    return List.of(LiveAction.RESIGN, LiveAction.FORFEIT, LiveAction.ACCEPT_DRAW).contains(action)
        || (action.equals(LiveAction.OFFER_DRAW) && live.drawOfferedBy().isPresent());
  }

  private LiveAction turnOf(LiveGame live, Seat seat) {
    for (Cell foul : live.game().position().forbiddenCells().keySet()) {
      if (live.refusal(seat, LiveAction.play(foul), live.time()).isEmpty()
          && random.nextInt(3) == 0) {
        return LiveAction.play(foul);
      }
    }
    SearchContext request =
        SearchContext.of(live.game(), Limits.none()).withSeed(random.nextLong());
    return live.opening()
        .map(
            opening ->
                opening.cells().isEmpty()
                    ? anyOf(opening.choices())
                    : CROWDER.chooseOpening(opening, request))
        .map(LiveAction::of)
        .orElseGet(() -> LiveAction.play(CROWDER.chooseMove(request.position(), request)));
  }

  private <T> T anyOf(List<T> values) {
    return values.get(random.nextInt(values.size()));
  }
}
