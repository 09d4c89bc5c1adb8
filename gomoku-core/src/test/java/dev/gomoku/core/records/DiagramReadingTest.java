package dev.gomoku.core.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Diagram;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.records.Notice.Kind;
import java.io.IOException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, a tilde is a line end. */
class DiagramReadingTest {
  private static GameRecord parse(String text) throws IOException {
    return Records.parse(text.replace('~', '\n'));
  }

  @Test
  void ourOwnDiagramIsASetUp() throws IOException {
    GameRecord record = parse(Diagram.of(Game.start(Rules.freestyle()).play("h8 i9 h9")));

    assertThat(record.game()).hasToString("black:h8,h9 white:i9 turn:white");
    assertThat(record.assumptions()).extracting(Notice::kind).containsExactly(Kind.RULES);
  }

  @Test
  void soItIsAtEveryWidthAndHeight() throws IOException {
    for (int width = BoardSize.MIN_SIDE; width <= BoardSize.MAX_SIDE; width++) {
      // The rows' numbers get a second digit at 10.
      for (int height : new int[] {BoardSize.MIN_SIDE, 9, 10, BoardSize.MAX_SIDE, width}) {
        Position empty = Position.start(Rules.freestyle(), new BoardSize(width, height));
        Game game = new RandomRecords(width * 100L + height).stones(empty);

        assertThat(parse(Diagram.of(game)).start()).isEqualTo(game.position());
      }
    }
  }

  @Property(tries = 200, seed = "6")
  void aPrintedPositionKeepsItsRulesAndItsTurn(@ForAll long seed) throws IOException {
    RandomRecords random = new RandomRecords(seed);
    Position position = random.stones(random.start()).position();
    GameRecord record = parse(position.toString());

    assertThat(record.start().board()).isEqualTo(position.board());
    assertThat(record.rules()).isEqualTo(position.rules());
    assertThat(position.isOver() || record.start().equals(position)).isTrue();
    assertThat(record.warnings()).isEmpty();
  }

  @Test
  void forbiddenPointsShowTheRule() throws IOException {
    Game game = Game.start(Rules.renju()).play("g8 a1 i8 c1 h7 e1 h9 g1");

    assertThat(parse(Diagram.of(game)).start()).isEqualTo(game.position());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "..O.~.X..~....",
        "- - o -~- x + -~- - - -",
        "_ _ O _ 3~_ X _ _ 2~_ _ _ _ 1~A B C D",
        "  0 1 2 3~0 . . . .~1 . X . .~2 . . O .",
        "   1 2 3 4~1 . . . . 1~2 . X . . 2~3 . . O . 3",
        "03┌┬○┐~02├●＋┤~01└┴┴┘~　ＡＢＣＤ",
        "┌─┬─○─┐~│ │ │ │~├─●─┼─┤~│ │ │ │~└─┴─┴─┘",
        "+---------+~| . . O . |~| . X . . |~| . . . . |~+---------+",
        "  a b c d~  -------~3 . . O .~2 . X . .~1 . . . .",
        "d c b a~. O . .~. . X .~. . . ."
      })
  void otherDrawingsGiveTheSameStones(String text) throws IOException {
    GameRecord record = parse(text);

    assertThat(record.game()).hasToString("black:b2 white:c3 turn:black");
    assertThat(record.size()).isEqualTo(new BoardSize(4, 3));
    assertThat(record.warnings()).isEmpty();
    assertThat(record.assumptions()).extracting(Notice::kind).contains(Kind.TURN);
  }

  @Test
  void theNumbersGiveTheRowsOrder() throws IOException {
    GameRecord record =
        parse(
            """
              0 1 2 3 4 5 6
            0 . . . . . . .
            1 . X . . . . .
            2 . . X O . . .
            3 . . O X . . .
            4 . . . O X . .
            5 . . . . . . .
            6 . . . . . . .
            """);

    assertThat(record.game()).hasToString("black:b2,c3,d4,e5 white:c4,d3,d5 turn:white");
    assertThat(record.size()).isEqualTo(BoardSize.square(7));
    assertThat(record.assumptions()).extracting(Notice::kind).contains(Kind.ROWS);
  }

  @Test
  void eachTitleAndCaptionGoesWithItsOwnDiagram() {
    String board = "...\n.X.\n...\n";
    String text =
        "黑先\n" + board + "\n" + board + "Black to move\n\n" + board + "\nBlack to play\n" + board;

    assertThat(SampleRecords.outline(SampleRecords.items(text)))
        .containsExactly(
            "black:b2 turn:black",
            "black:b2 turn:black",
            "black:b2 turn:white",
            "black:b2 turn:black");
  }

  @Test
  void aPartOfABoardKeepsItsPlace() throws IOException {
    GameRecord record = parse("  g h i~9 . . O~8 . X .~7 . . .");

    assertThat(record.game()).hasToString("black:h8 white:i9 turn:black");
    assertThat(record.size()).isEqualTo(BoardSize.DEFAULT);
    assertThat(record.warnings()).extracting(Notice::kind).containsExactly(Kind.DAMAGED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "3 . . * .~2 . X . .~1 . . . . | line 1: '*' is no point",
        "3 . . .~2 . X . .~1 . . . | line 2: this row has 4 points, but the first row has 3",
        "3 . . .~2 . X .~1 . . .~a b c d | the labels name 4",
        "4 . . .~2 . X .~1 . . . | a row may be missing",
        "XXXXX~OOOOO~..... | both Black and White have a winning run"
      })
  void aDamagedDiagramIsRefused(String text, String problem) {
    assertThatThrownBy(() -> parse(text)).hasMessageContaining(problem);
  }

  @Test
  void inAPipeOfMoveListsADiagramIsOneErrorUnlessItShowsTheGameAbove() {
    assertThat(SampleRecords.outline(SampleRecords.items("b3 c4 c3\n" + SampleRecords.DIAGRAM)))
        .containsExactly("b3 c4 c3");
    assertThat(
            SampleRecords.outline(
                SampleRecords.items("h8 i9\n" + SampleRecords.DIAGRAM + "a1 b2\n")))
        .containsExactly(
            "h8 i9",
            "game 2, line 2: a diagram stands among move lists: read it on its own",
            "a1 b2");
  }
}
