package dev.gomoku.ai.engine.threat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Holds what the search takes for granted to an exhaustive search. */
class ThreatShortcutsTest {
  private static Position smallFight(long seed) {
    Random random = new Random(seed);
    return RandomPositions.position(RandomPositions.rules(random), new BoardSize(8, 7), random);
  }

  @Property(tries = 1000, seed = "4")
  void everyVerdictIsTrue(@ForAll long seed) {
    Position position = smallFight(seed);
    int verdict = Verdicts.of(new ThreatBoard(position, 0));
    PlainSearch plain = new PlainSearch(position.rules());
    if (verdict > 0) {
      assertThat(plain.winsWithin(position, verdict)).as("%d:%n%s", verdict, position).isTrue();
    } else if (verdict < 0) {
      assertThat(plain.losesWithin(position, -verdict)).as("%d:%n%s", verdict, position).isTrue();
    }
    Statistics.label("verdict")
        .collect(verdict)
        .coverage(
            seen -> {
              for (int expected : new int[] {1, -2, 3, 5}) {
                seen.check(expected).count(count -> count >= 10);
              }
            });
  }

  @Property(tries = 1000, seed = "5")
  void everyMoveThatIsNoDefenceLoses(@ForAll long seed) {
    Position position = smallFight(seed);
    ThreatBoard board = new ThreatBoard(position, 0);
    Defences defences = new Defences(board);
    int plies = board.count(board.toMove(), Kind.FIVE) > 0 ? 0 : defences.narrow();
    PlainSearch plain = new PlainSearch(position.rules());
    for (Cell cell : position.legalCells()) {
      int index = board.grid().indexOf(cell);
      if (plies > 0 && (defences.moves(index >>> 6) >>> index & 1) == 0) {
        assertThat(plain.winsWithin(position.play(cell), plies - 1))
            .as("%s loses in %d:%n%s", cell, plies, position)
            .isTrue();
      }
    }
    Statistics.label("threat")
        .collect(plies)
        .coverage(
            seen -> {
              for (int expected : new int[] {2, 4, 6}) {
                seen.check(expected).count(count -> count >= 3);
              }
            });
  }
}
