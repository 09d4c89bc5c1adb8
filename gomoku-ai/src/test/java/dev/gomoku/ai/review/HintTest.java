package dev.gomoku.ai.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Threat;
import dev.gomoku.ai.Weights;
import dev.gomoku.ai.engine.threat.PlainSearch;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.ai.review.Hint.Reason;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.Translations;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HintTest {
  private static final Limits LIMITS = Limits.nodes(20_000);
  private static final String TWO_THREES =
      "black:e8,f8,h8,g5,g6,g7 white:g3,f7,h7,f6,h5,e9 turn:white";

  @AutoClose private final Engine engine = Engine.create();

  private static SearchContext request(String rule, String game) {
    return SearchContext.of(Notation.parseGame(game, Rules.parse(rule), BoardSize.DEFAULT), LIMITS);
  }

  @ParameterizedTest(name = "{3}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          freestyle | black:h8,i8,j8,k8 white:g8,a1,a2,a3,a4 turn:black | l8 | makes-five       | 1 | h8 i8 j8 k8 l8
          freestyle | black:h8,i8,j8,k8 white:g8 turn:white             | l8 | blocks-four      |   | h8 i8 j8 k8
          freestyle | black:h8,i8,k8 turn:black                         | j8 | makes-open-four  | 3 | h8 i8 k8
          renju     | black:g8,i8,h7,h9,c13 white:d12,e11,f10 turn:white| g9 | sets-trap        | 3 | h8
          freestyle | black:a4,b4,c4,d5,d6 white:e5,c5,c6,e6 turn:black | d4 | makes-four-three | 5 | a4 b4 c4 d5 d6
          """)
  void explainsAShape(
      String rule, String game, String move, String reason, Integer plies, String cells) {
    Hint hint = Hint.find(engine, request(rule, game));
    assertThat(hint.move()).hasToString(move);
    assertThat(hint.reason().id()).isEqualTo(reason);
    assertThat(hint.pliesToWin().orElse(0)).isEqualTo(plies == null ? 0 : plies);
    assertThat(Notation.formatMoves(hint.cells())).isEqualTo(cells);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          black:h8,i8,j8,k8 white:g8 turn:white              | Black has a four (h8 i8 j8 k8) and threatens to win at l8. l8 blocks the four.
          black:h8,i8,j8,k8 turn:white                       | Black threatens to win at more than one point: g8, l8.
          black:h8,i8,j8 white:h9,i7 turn:white              | Black has an open three (h8 i8 j8) and threatens an open four, which cannot be blocked.
          black:a4,b4,c4,d1,d2,d3 white:o1 turn:white        | Black threatens to make two fours at once at d4.
          black:a4,b4,c4,d5,d6 white:e5,c5,c6,e6 turn:white  | Black threatens to make a four and an open three at once at d4.
          black:h8,i8,k8 turn:black                          | j8 makes an open four, and only one of its ends can be blocked. Black wins within 2 moves, counting this one. Play may go on like this, with White's replies in brackets: 1. j8 (
          black:a4,b4,c4,d1,d2,d3 turn:black                 | d4 makes two fours at once, and only one of them can be blocked.
          black:h8,i8,k8 white:c3,c4,c5 turn:black           | White has an open three (c3 c4 c5) and threatens an open four, which cannot be blocked. But Black can strike first. j8 makes
          black:f8,h8,j8,l8 turn:black                       | i8 makes two fours at once
          """)
  void namesTheThreatFirstAndTheShapeExactly(String game, String start) {
    assertThat(Hint.find(engine, request("freestyle", game)).describe()).startsWith(start);
  }

  @Test
  void aStoneBeyondAnOpenFourIsNoPartOfItsThree() {
    Position position = request("freestyle", "black:e8,h8,i8,j8 turn:white").position();

    assertThat(ThreatPoint.find(position, Side.BLACK))
        .filteredOn(point -> point.threat() == Threat.OPEN_FOUR)
        .hasSize(2)
        .allMatch(point -> point.describe(Locale.ENGLISH).contains("an open three (h8 i8 j8)"));
  }

  @Test
  void aForcedWinIsPlayedOutToTheFive() {
    SearchContext request = request("freestyle", "black:g8,i8,h7,h9 white:a1 turn:black");
    Hint hint = Hint.find(engine, request);
    assertThat(hint.reason()).isEqualTo(Reason.STARTS_FORCED_WIN);
    assertThat(hint.pliesToWin()).hasValue(5);
    assertThat(hint.cells())
        .containsExactly((Cell) hint.line().moves().get(2), (Cell) hint.line().moves().get(4));
    assertThat(request.game().playAll(hint.line().moves()).isOver()).isTrue();
    assertThat(hint.describe(Locale.forLanguageTag("ru")))
        .contains("за 3 хода")
        .endsWith("белых): 1. %s (%s) 2. %s (%s) 3. %s.".formatted(hint.line().moves().toArray()));
  }

  @Test
  void theOnlyDefenceTakesTheCellThatTwoThreesShare() {
    SearchContext request = request("freestyle", TWO_THREES);
    Hint hint = Hint.find(engine, request);
    assertThat(hint.move()).hasToString("g8");
    assertThat(hint.reason()).isEqualTo(Reason.ONLY_DEFENSE);
    assertThat(hint.cells()).hasSize(2).startsWith(Cell.parse("g8"));
  }

  @Test
  void oneOfTwoDefencesIsNotTheOnlyOneEvenIfTheOtherIsExcluded() {
    SearchContext request = request("freestyle", "black:h8,i8,j8 white:h9,i7 turn:white");
    assertThat(Hint.find(engine, request).reason()).isEqualTo(Reason.BLOCKS_THREE);
    Hint hint = Hint.find(engine, request.withExcluded(Set.of(Cell.parse("g8"))));
    assertThat(hint.move()).hasToString("k8");
    assertThat(hint.reason()).isEqualTo(Reason.BLOCKS_THREE);
  }

  @Test
  void aLostPositionHasNoDefence() {
    Hint hint = Hint.find(engine, request("renju", "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1"));
    assertThat(hint.reason()).isEqualTo(Reason.DELAYS_LOSS);
    assertThat(hint.score().isLoss()).isTrue();
  }

  @Test
  void anOpenFourIsNotSaidToBeBlocked() {
    Hint hint = Hint.find(engine, request("freestyle", "g11h10h9g10f10i9e9j8d8"));

    assertThat(hint.reason()).isEqualTo(Reason.DELAYS_LOSS);
    assertThat(hint.describe())
        .contains("holds out longest. The game is lost: Black can win next move.");
    assertThat(hint.describeBriefly(Locale.ENGLISH)).endsWith("Black can win next move.");
  }

  @Test
  void aLongWinHasItsWholeLine() {
    SearchContext request = request("freestyle", "h8f8i9i7j8k7");
    Hint hint = Hint.find(engine, request.withLimits(Limits.nodes(200_000)));

    assertThat(hint.line().moves()).hasSizeBetween(9, hint.pliesToWin().orElseThrow());
    assertThat(request.game().playAll(hint.line().moves()).outcome().flatMap(Outcome::winner))
        .contains(Side.BLACK);
    assertThat(hint.cells()).isNotEmpty();
  }

  @Test
  void aHintWithoutLimitsEnds() {
    SearchContext request = request("freestyle", "h8 i9").withLimits(Limits.none());
    AtomicLong nodes = new AtomicLong();
    try (Engine quick = Engine.builder().weights(Weights.none()).build()) {
      Hint.find(quick, request.withListener(progress -> nodes.set(progress.nodes())));
    }
    assertThat(nodes.get()).isBetween(1L, 1_000_000L);
  }

  @Test
  void aStoppedHintClaimsNothingThatTakesASearch() {
    SearchContext request = request("freestyle", TWO_THREES);
    Hint hint = Hint.find(engine, request.withStop(() -> true));
    assertThat(hint.reason()).isIn(Reason.BLOCKS_THREE, Reason.BEST_MOVE);
  }

  @Test
  void aFinishedGameIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hint.find(engine, request("freestyle", "black:a1,a2,a3,a4,a5")))
        .withMessageContaining("the game is over");
  }

  @Test
  void reasonsAreTrueUnderAnyRules() {
    Random random = new Random(2);
    Set<Reason> seen = EnumSet.noneOf(Reason.class);
    for (int i = 0; i < 100; i++) {
      Position position =
          RandomPositions.position(RandomPositions.rules(random), BoardSize.square(7), random);
      Hint hint = Hint.find(engine, SearchContext.of(position, Limits.nodes(3_000)));
      seen.add(hint.reason());
      assertThat(hint.describe(Translations.builtIn().get(i % 6))).doesNotContain("{", "()", "（）");
      if (hint.reason() == Reason.BLOCKS_FOUR || hint.reason() == Reason.BLOCKS_THREE) {
        assertThat(hint.describe()).startsWith(position.toMove().opponent() + " ");
      }
      if (hint.pliesToWin().orElse(Integer.MAX_VALUE) <= 7) {
        assertThat(
                Game.from(position).playAll(hint.line().moves()).outcome().flatMap(Outcome::winner))
            .as("%s in%n%s", hint.line(), position)
            .contains(position.toMove());
      }
      assertThat(isTrue(hint, position)).as("%s in\n%s", hint, position).isTrue();
    }
    assertThat(seen).contains(Reason.MAKES_FIVE, Reason.BLOCKS_FOUR, Reason.ONLY_DEFENSE);
  }

  private boolean isTrue(Hint hint, Position position) {
    PlainSearch plain = new PlainSearch(position.rules());
    Position after = position.play(hint.move());
    Position passed = Position.of(position.rules(), position.board(), after.toMove());
    return switch (hint.reason()) {
      case MAKES_FIVE -> after.outcome().flatMap(Outcome::winner).isPresent();
      case BLOCKS_FOUR ->
          plain.winsWithin(passed, 1) && (after.isOver() || !plain.winsWithin(after, 1));
      case MAKES_OPEN_FOUR -> plain.losesWithin(after, 2);
      case BLOCKS_THREE -> plain.winsWithin(passed, 3);
      case ONLY_DEFENSE ->
          position.legalMoves().stream()
              .allMatch(move -> move.equals(hint.move()) || loses(position, move));
      case SETS_TRAP, STARTS_FORCED_WIN ->
          hint.pliesToWin().getAsInt() > 5
              || plain.losesWithin(after, hint.pliesToWin().getAsInt() - 1);
      case MAKES_FOUR_THREE ->
          plain.winsWithin(Position.of(after.rules(), after.board(), position.toMove()), 1);
      case BEST_MOVE -> hint.score().plies().isEmpty();
      case DELAYS_LOSS -> hint.score().plies().getAsInt() > 4 || plain.losesWithin(position, 4);
    };
  }

  private boolean loses(Position position, Move move) {
    return engine.analyze(position.play(move), LIMITS).score().isWin();
  }
}
