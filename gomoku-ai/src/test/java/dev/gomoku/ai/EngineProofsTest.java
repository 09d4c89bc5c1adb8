package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.engine.threat.PlainSearch;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Holds the wins and losses that the engine announces, under any rules, to a plain search. */
class EngineProofsTest {
  private final Engine engine = Engine.create();

  @Property(tries = 300, seed = "7")
  void announcedEndsAreForcedAndQuickWinsAreSeen(@ForAll long seed) {
    Random random = new Random(seed);
    Position position =
        RandomPositions.position(RandomPositions.rules(random), new BoardSize(7, 6), random);
    Assume.that(!position.legalCells().isEmpty());
    Analysis analysis = engine.analyze(position, Limits.nodes(2000));
    Game.from(position).playAll(analysis.line().moves());

    PlainSearch plain = new PlainSearch(position.rules());
    int plies = analysis.score().plies().orElse(Integer.MAX_VALUE);
    Position next = position.play(analysis.move());
    if (plies > 1 && plies <= 5 && analysis.score().isWin()) {
      assertThat(plain.losesWithin(next, plies - 1)).as("%s%n%s", analysis, position).isTrue();
    } else if (plies <= 6 && analysis.score().isLoss()) {
      assertThat(plain.losesWithin(position, plies)).as("%s%n%s", analysis, position).isTrue();
    }
    assertThat(analysis.score().isWin() && plies <= 3)
        .as("%s%n%s", analysis, position)
        .isEqualTo(plain.winsWithin(position, 3));
    Statistics.label("plies")
        .collect(Math.min(plies, 7))
        .coverage(
            seen -> {
              for (int expected = 1; expected <= 5; expected++) {
                seen.check(expected).count(count -> count >= 1);
              }
            });
  }

  @Property(tries = 200, seed = "8")
  void everyLineOfASearchThatIsStoppedAnywhereIsTrue(@ForAll long seed) {
    Random random = new Random(seed);
    Position position =
        RandomPositions.position(RandomPositions.rules(random), new BoardSize(7, 6), random);
    Assume.that(!position.legalCells().isEmpty());
    int lines = random.nextInt(8) == 0 ? position.size().area() : 2 + random.nextInt(6);
    Limits stop = Limits.nodes(1 + random.nextInt(1 << (3 + random.nextInt(8))));
    Analysis analysis = engine.analyze(SearchContext.of(position, stop).withLines(lines));

    PlainSearch plain = new PlainSearch(position.rules());
    assertThat(analysis.lines())
        .isSortedAccordingTo(Comparator.comparingInt(line -> -line.score().points()));
    for (Line line : analysis.lines()) {
      int plies = line.score().plies().orElse(0);
      Position next = position.play(line.move());
      if (plies == 0 || next.isOver()) {
        continue;
      }
      boolean wins = line.score().isWin();
      boolean isTrue =
          plies > 5
              ? agreesWhenAlone(next, !wins)
              : wins ? plain.losesWithin(next, plies - 1) : plain.winsWithin(next, plies - 1);
      assertThat(isTrue).as("%s%n%s", line, position).isTrue();
      Statistics.label("ends").collect(wins ? "win" : "loss");
    }
    Statistics.label("ends")
        .coverage(
            seen ->
                List.of("win", "loss").forEach(end -> seen.check(end).count(count -> count >= 20)));
  }

  /** Plain search is too slow for a long line, so it is searched again by itself. */
  private boolean agreesWhenAlone(Position position, boolean moverWins) {
    Score score = engine.analyze(position, Limits.nodes(200_000)).score();
    return moverWins ? score.isWin() : score.isLoss();
  }

  @Example
  void aLaterLineDoesNotInheritALoss() {
    Position position =
        Game.start(Rules.renju()).play("h8h7j6i7j7j8h6g6i8i5k6l5k8i6j5i4i3k9l7m6j3j4k4").position();
    for (int nodes = 200; nodes <= 4000; nodes += 50) {
      Analysis analysis =
          engine.analyze(SearchContext.of(position, Limits.nodes(nodes)).withLines(5));

      assertThat(analysis.lines())
          .noneMatch(line -> line.move().toString().equals("k5") && line.score().isLoss());
    }
  }
}
