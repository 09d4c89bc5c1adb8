package dev.gomoku.ai.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.engine.evaluation.ThreatEvaluation;
import dev.gomoku.ai.engine.threat.Defences;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.BoardSize;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MovePickerTest {
  /** A proof of a loss relies on it. */
  @Property(tries = 200, seed = "1")
  void everyMoveComesOnceHoweverLittleItPromises(@ForAll long seed) {
    Random random = new Random(seed);
    ThreatBoard board =
        new ThreatBoard(
            RandomPositions.position(RandomPositions.rules(random), BoardSize.DEFAULT, random), 0);
    Assume.that(board.count(board.toMove(), Kind.FIVE) == 0);
    int hashMove = random.nextInt(board.grid().area());

    assertThat(movesOf(board, hashMove, 1 + random.nextInt(120)))
        .doesNotHaveDuplicates()
        .containsExactlyInAnyOrderElementsOf(movesOf(board, hashMove, 0));
  }

  private static List<Integer> movesOf(ThreatBoard board, int hashMove, int leastPromise) {
    SearchPath path = new SearchPath(board, new ThreatEvaluation(board), SearchSettings.USUAL);
    MovePicker picker =
        new MovePicker(path, new Defences(board), new MoveHistory(board, path.settings));
    picker.start(hashMove, leastPromise);
    List<Integer> moves = new ArrayList<>();
    for (int move = picker.next(); move != Grid.NO_CELL; move = picker.next()) {
      moves.add(move);
    }
    return moves;
  }
}
