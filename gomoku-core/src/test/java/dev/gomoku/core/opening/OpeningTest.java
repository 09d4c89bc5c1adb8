package dev.gomoku.core.opening;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Splitter;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningTest {
  private static final String TARAGUCHI_FOUR = "h8;white;h9;black;i9;white;g7";

  private static Opening play(String protocol, String actions) {
    Opening opening = OpeningProtocol.parse(protocol).start(Rules.renju());
    for (String action : Splitter.on(';').omitEmptyStrings().split(actions)) {
      opening = opening.apply(OpeningAction.parse(action));
    }
    return opening;
  }

  @ParameterizedTest
  @CsvSource({
    "pro, h8;a1;k8, ABA, FIRST, h8 a1 k8",
    "long-pro, h8;h9;l8, ABA, FIRST, h8 h9 l8",
    "swap, a1;b2;o15;black, AAAB, SECOND, a1 b2 o15",
    "swap2, h8;h9;k6;white, AAAB, FIRST, h8 h9 k6",
    "swap2, h8;h9;k6;add-two;a1;a2;white, AAABBBA, SECOND, h8 h9 k6 a1 a2",
    "rif, h8;h9;i9;black;a1;offer g7 j10;keep j10, AAABABA, SECOND, h8 h9 i9 a1 j10",
    "yamaguchi, h8;h9;i9;number 1;white;a1;offer g7;keep g7, AAAABBAB, FIRST, h8 h9 i9 a1 g7",
    "soosorv-8, h8;h9;i9;black;a1;number 2;white;offer g7 j10;keep g7, AAABAABAB, FIRST,"
        + " h8 h9 i9 a1 g7",
    "taraguchi-10, h8;black;h9;white;i9;white;e5;white;l12;black, ABABABBABA, FIRST,"
        + " h8 h9 i9 e5 l12",
    "taraguchi-10, "
        + TARAGUCHI_FOUR
        + ";offer-ten;offer a1 a2 a3 a4 a5 a6 a7 a8 a9 a10;keep a3, ABBAABBAAB, FIRST,"
        + " h8 h9 i9 g7 a3"
  })
  void turnsFollowTheProtocol(
      String protocol, String actions, String actors, Seat black, String moves) {
    Opening opening = play(protocol, "");
    StringBuilder seen = new StringBuilder();
    for (String action : Splitter.on(';').split(actions)) {
      seen.append(opening.toAct() == Seat.FIRST ? 'A' : 'B');
      opening = opening.apply(OpeningAction.parse(action));
    }
    assertThat(seen).hasToString(actors);
    assertThat(opening.isFinished()).isTrue();
    assertThat(opening.sideOf(black)).isEqualTo(Side.BLACK);
    assertThat(opening.toAct()).isEqualTo(black.opponent());
    assertThat(opening.game()).hasToString(moves);
  }

  @ParameterizedTest
  @CsvSource({
    "pro, '', h9, TOO_FAR_FROM_CENTER",
    "pro, h8;h9, j10, TOO_NEAR_CENTER",
    "long-pro, h8;h9, k5, TOO_NEAR_CENTER",
    "pro, h8, h8, OCCUPIED",
    "pro, h8, p1, OFF_BOARD",
    "pro, h8;h9;a1, a2, FINISHED",
    "swap, h8;h9;a1, add-two, WRONG_KIND",
    "swap2, h8;h9;a1, offer-ten, WRONG_KIND",
    "swap2, h8;h9;a1;add-two;a2;a3, add-two, WRONG_KIND",
    "swap2, h8;h9;a1, a2, WRONG_KIND",
    "rif, h8, h10, TOO_FAR_FROM_CENTER",
    "rif, h8;h9, h11, TOO_FAR_FROM_CENTER",
    "rif, h8;h9;h7;white;h6, offer g8, WRONG_OFFER_COUNT",
    "rif, h8;h9;h7;white;h6, offer g8 g8, SYMMETRIC_OFFERS",
    "rif, h8;h9;h7;white;h6, offer g8 i8, SYMMETRIC_OFFERS",
    "rif, h8;h9;h7;white;h6, offer g8 g7, SYMMETRIC_OFFERS",
    "rif, h8;h9;h7;white;h6, offer g8 h6, OCCUPIED",
    "rif, h8;h9;h7;white;h6;offer g8 g9, keep i8, NOT_OFFERED",
    "yamaguchi, h8;h9;h7, number 0, NUMBER_OUT_OF_RANGE",
    "soosorv-8, h8;h9;h7;white;h6, number 9, NUMBER_OUT_OF_RANGE",
    "taraguchi-10, h8;white;h9;black;i9;white, l8, TOO_FAR_FROM_CENTER",
    "taraguchi-10, " + TARAGUCHI_FOUR + ";black, m8, TOO_FAR_FROM_CENTER"
  })
  void refusesWithAReason(String protocol, String before, String text, OpeningRefusal reason) {
    Opening opening = play(protocol, before);
    OpeningAction action = OpeningAction.parse(text);
    assertThat(opening.refusal(action)).contains(reason);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> opening.apply(action))
        .withMessageContainingAll(text, reason.description());
  }

  @Test
  void symmetryKeepsColoursAndNeedNotBeAboutTheCentre() {
    assertThat(play("rif", "h8;h9;i9;white;i8").symmetricCells(Cell.parse("g8")))
        .map(Cell::toString)
        .containsExactlyInAnyOrder("g8", "h7", "i10", "j9");
    assertThat(play("rif", "h8;h9;i8;white;i9").symmetricCells(Cell.parse("g8")))
        .map(Cell::toString)
        .containsExactlyInAnyOrder("g8", "j8");
    assertThat(play("rif", "h8;h9;i8;white;a1").symmetricCells(Cell.parse("g8"))).hasSize(1);
  }

  @Test
  void theLargestNumberCanBeOfferedInTheMostSymmetricPosition() {
    List<OpeningAction> numbers = play("yamaguchi", "h8;h9;i9").choices();
    Opening opening =
        play("yamaguchi", "h8;h9;i9;" + numbers.get(numbers.size() - 1) + ";white;i8");
    assertThat(opening.offerCount()).hasValue(55);
    assertThat(opening.refusal(randomAction(opening, new Random(1)))).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void randomPlayFinishesAndReplaysFromItsText(OpeningProtocol protocol) {
    Random random = new Random(7);
    for (int i = 0; i < 30; i++) {
      Opening start =
          protocol.start(Rules.omok(), i % 2 == 0 ? new BoardSize(9, 11) : BoardSize.DEFAULT);
      Opening opening = start;
      while (!opening.isFinished()) {
        opening = opening.apply(randomAction(opening, random));
      }
      Opening replay = start;
      for (OpeningAction action : opening.actions()) {
        replay = replay.apply(OpeningAction.parse(action.toString()));
      }
      assertThat(replay).isEqualTo(opening).hasSameHashCodeAs(opening).isNotEqualTo(start);
      assertThat(opening.game().ply()).isIn(1, 3, 5);
      assertThat(opening.choices()).isEmpty();
    }
  }

  private static OpeningAction randomAction(Opening opening, Random random) {
    if (opening.task() != OpeningTask.OFFER) {
      List<OpeningAction> choices = opening.choices();
      return choices.get(random.nextInt(choices.size()));
    }
    List<Cell> cells = new ArrayList<>(opening.cells());
    Collections.shuffle(cells, random);
    Set<Cell> covered = new HashSet<>();
    List<Cell> distinct = new ArrayList<>();
    for (Cell cell : cells) {
      if (!covered.contains(cell)) {
        distinct.add(cell);
        covered.addAll(opening.symmetricCells(cell));
      }
    }
    return new OpeningAction.Offer(distinct.subList(0, opening.offerCount().getAsInt()));
  }

  @ParameterizedTest
  @CsvSource({
    "pro, '', place move 1 (Black) at the centre",
    "pro, h8, place move 2 (White) anywhere",
    "pro, h8;h9, place move 3 (Black) outside the central 5x5",
    "rif, h8, place move 2 (White) in the central 3x3",
    "swap2, h8;h9;a1, choose black or white or add-two",
    "rif, h8;h9;h7;white;h6;offer g8 g9, keep one of g8 g9"
  })
  void saysWhatIsDue(String protocol, String before, String prompt) {
    assertThat(play(protocol, before).prompt()).isEqualTo(prompt);
  }

  @ParameterizedTest
  @CsvSource({"pro, 5", "pro, 20", "long-pro, 7", "rif, 15x20", "taraguchi-10, 7"})
  void refusesABoardWithoutRoomOrACentre(String protocol, String size) {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> OpeningProtocol.parse(protocol).start(Rules.renju(), BoardSize.parse(size)))
        .withMessageContaining("odd and at least");
  }

  @Test
  void refusesRulesUnderWhichTheOpeningCouldWin() {
    Rules three = Rules.builder().runLength(3).build();
    assertThatIllegalArgumentException().isThrownBy(() -> OpeningProtocol.SWAP2.start(three));
    assertThat(OpeningProtocol.SWAP.start(three, BoardSize.square(3)).cells()).hasSize(9);
  }

  @Test
  void readsProtocolNames() {
    assertThat(OpeningProtocol.parse("Soosõrv-8")).isEqualTo(OpeningProtocol.SOOSORV_8);
    assertThat(OpeningProtocol.parse("LONG_PRO")).isEqualTo(OpeningProtocol.LONG_PRO);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OpeningProtocol.parse("swap3"))
        .withMessageContainingAll("swap3", "taraguchi-10");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "pass", "h8 h9", "number", "number x", "offer pass", "keep", "red"})
  void refusesTextThatIsNoAction(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OpeningAction.parse(text))
        .withMessageContaining("not an opening action");
  }
}
