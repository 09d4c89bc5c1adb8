package dev.gomoku.ai.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.Threat;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreatPointTest {
  private static List<String> points(String rule, String game, Side side) {
    Position position = Notation.parseGame(game, Rules.parse(rule), BoardSize.DEFAULT).position();
    return ThreatPoint.find(position, side).stream().map(ThreatPoint::toString).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          freestyle | black:h8,i8,j8,k8 white:g8          | l8: FIVE with h8 i8 j8 k8
          freestyle | black:h8,i8,k8                      | j8: OPEN_FOUR with h8 i8 k8
          freestyle | black:a4,b4,c4,d5,d6                | d4: FOUR_THREE with a4 b4 c4 d5 d6
          freestyle | black:g8,i8,h7,h9 turn:white        | h8: DOUBLE_THREE with g8 h7 h9 i8
          freestyle | black:a1,b1,c1,e1,f1 white:g1       | d1: FIVE with a1 b1 c1 e1 f1
          standard  | black:a1,b1,c1,e1,f1 white:g1       |
          renju     | black:g8,i8,h7,h9                   |
          renju     | black:h8,i8,j8 white:g8             |
          freestyle | black:h8,i8,j8,k8,l8,a1,a2,a3,a4    |
          """)
  void findsTheStrongestPointAndItsStones(String rule, String game, String expected) {
    List<String> found = points(rule, game, Side.BLACK);
    assertThat(found.stream().findFirst().orElse(null))
        .isEqualTo(expected == null ? null : "Black " + expected);
    assertThat(points(rule, game, Side.WHITE)).isEmpty();
  }

  @Test
  void aThreeThatCanOnlyBeOpenedByAFoulDoesNotCount() {
    // After h8 the row's one open-four point is g8, where the column would have six.
    String stones = "black:f8,i8,h9,h10,h11,g5,g6,g7,g9,g10 white:h12";
    assertThat(points("omok", stones, Side.BLACK)).anyMatch(point -> point.contains(" h8: "));
    assertThat(points("renju", stones, Side.BLACK)).noneMatch(point -> point.contains(" h8: "));
  }

  @Test
  void agreesWithTheRulesOnFivesAndNamesOnlyLegalCellsAndOwnStones() {
    Random random = new Random(1);
    int seen = 0;
    for (int i = 0; i < 200; i++) {
      Rules rules = RandomPositions.rules(random);
      Position position = RandomPositions.position(rules, new BoardSize(12, 9), random);
      Board board = position.board();
      for (Side side : Side.values()) {
        List<ThreatPoint> points = ThreatPoint.find(position, side);
        List<Cell> fives =
            board.emptyCells().stream().filter(cell -> rules.winsAt(board, cell, side)).toList();
        assertThat(points.stream().filter(p -> p.threat() == Threat.FIVE).map(ThreatPoint::cell))
            .containsExactlyElementsOf(fives);
        for (ThreatPoint point : points) {
          assertThat(rules.foulAt(board, point.cell(), side)).isEmpty();
          assertThat(board.stones(side)).containsAll(point.stones());
          assertThat(point.stones()).hasSizeGreaterThanOrEqualTo(rules.runLength() - 3);
          seen++;
        }
      }
    }
    assertThat(seen).isGreaterThan(500);
  }
}
