package dev.gomoku.ai.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Level;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.Weights;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.ai.review.ReviewedMove.Mark;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.RecordException;
import dev.gomoku.core.records.Records;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ReviewTest {
  private static final Limits LIMITS = Limits.nodes(3_000);
  // White's k9 lets the three f5 g6 h7 become an open four.
  private static final Game OVERLOOKED_THREE =
      Game.start(Rules.renju()).play("h7 h6 g6 i7 f5 k9 e4 i8 d3");

  // Without weights, so that new ones do not move the marks.
  @AutoClose private final Engine engine = Engine.builder().weights(Weights.none()).build();

  private Review review(Game game) {
    return Review.of(game, engine, LIMITS);
  }

  private static List<ReviewedMove> marked(Review review) {
    return review.moves().stream().filter(move -> move.mark().isPresent()).toList();
  }

  @Test
  void namesTheMoveThatLostAndBlamesNoneAfterIt() {
    Review review = review(OVERLOOKED_THREE);
    ReviewedMove turningPoint = review.turningPoint().orElseThrow();

    assertThat(review.isComplete()).isTrue();
    assertThat(review.moves()).extracting(ReviewedMove::move).isEqualTo(OVERLOOKED_THREE.moves());
    assertThat(marked(review)).last().isSameAs(turningPoint);
    assertThat(turningPoint.toString()).startsWith("6. k9: White loses in 2. ");
    assertThat(turningPoint.betterMove().orElseThrow().toString()).isIn("e4", "i8");
    assertThat(turningPoint.winChance(Side.BLACK)).isEqualTo(1);
    assertThat(review(OVERLOOKED_THREE)).hasToString(review.toString());
  }

  @Test
  void anIgnoredThreeIsPointedOutInALostGame() {
    Review review = review(Game.start(Rules.freestyle()).play("h8f8i9i7j8k7j10j7g7k11f6"));
    ReviewedMove eighth = review.moves().get(7);

    assertThat(review.moves())
        .filteredOn(move -> move.ignoredThreat().isPresent())
        .containsExactly(eighth);
    assertThat(eighth.mark()).isPresent();
    assertThat(eighth.toString()).contains("Ignores the three h8 i9 j10.");
    assertThat(eighth.describe(Locale.ENGLISH)).contains("ignored Black's open three (h8 i9 j10)");
    assertThat(eighth.betterMove().orElseThrow().toString()).isIn("g7", "k11");
    assertThat(review.turningPoint().orElseThrow().side()).isEqualTo(Side.WHITE);
  }

  @Test
  void aFourIsAnAnswerToAThreeAndNotToAFour() {
    Review review = review(Game.start(Rules.freestyle()).play("a5 a1 h8 a2 o1 a3 i8 o15 j8 b5 g8"));
    Review countered =
        review(
            Notation.parseGame(
                "black:h8,i8,j8,a5 white:a2,a3,a4 turn:white moves:a1",
                Rules.freestyle(),
                BoardSize.DEFAULT));
    Review four =
        review(
            Notation.parseGame(
                "black:h8,i8,j8,k8 white:g8,a2,a3,a4 turn:white moves:a5",
                Rules.freestyle(),
                BoardSize.DEFAULT));
    Review blocked =
        review(
            Notation.parseGame(
                "black:h8,i8,j8,c1 white:c2,c3,c4 turn:white moves:c5",
                Rules.freestyle(),
                BoardSize.DEFAULT));

    assertThat(review.moves().get(9).ignoredThreat()).isPresent();
    // Four stones with no room for a fifth are no four.
    assertThat(countered.moves().get(0).ignoredThreat()).isPresent();
    assertThat(four.moves().get(0).toString()).contains("Ignores the four h8 i8 j8 k8.");
    assertThat(blocked.moves().get(0).ignoredThreat()).isEmpty();
  }

  @Test
  void everyWonGameHasATurningPointOfTheLosers() {
    try (Strategy easy = Level.EASY.newStrategy();
        Strategy hard = Level.HARD.newStrategy()) {
      for (int seed = 0; seed < 6; seed++) {
        Game game = Game.start(Rules.freestyle());
        while (!game.isOver()) {
          Strategy mover = game.ply() % 2 == seed % 2 ? easy : hard;
          game =
              game.play(
                  mover.chooseMove(game.position(), SearchContext.of(game, LIMITS).withSeed(seed)));
        }
        Review review = review(game);

        assertThat(review.turningPoint().orElseThrow().side()).isEqualTo(game.toMove());
        assertThat(review.costliestMoves())
            .hasSizeBetween(1, 3)
            .extracting(ReviewedMove::side)
            .containsOnly(game.toMove());
      }
    }
  }

  @Test
  void aFiveThatWasNotMadeIsAMissedWin() {
    Review review = review(Game.start(Rules.freestyle()).play("h8 g8 i8 a1 j8 c1 k8 e1 a15 l8"));
    ReviewedMove missed = review.moves().get(8);
    assertThat(missed.mark()).contains(Mark.MISSED_WIN);
    assertThat(missed.betterMove()).contains(Cell.parse("l8"));
  }

  @Test
  void aSlowerWinHasABetterMoveButNoMark() {
    Game game =
        Notation.parseGame("black:h8,i8,j8,k8 turn:black", Rules.standard(), BoardSize.DEFAULT);
    ReviewedMove slow = review(game.play("a1")).moves().get(0);
    assertThat(slow.mark()).isEmpty();
    assertThat(slow.betterMove().orElseThrow().toString()).isIn("g8", "l8");
  }

  @Test
  void aFoulIsReviewedAsTheLastMove() {
    Game game = Game.start(Rules.renju()).play("g8 a1 i8 c1 h7 e1 h9 g1");
    Review review = review(game.playRefereed(Cell.parse("h8")));
    ReviewedMove foul = review.turningPoint().orElseThrow();
    assertThat(foul.number()).isEqualTo(9);
    assertThat(foul.score().isLoss()).isTrue();
    assertThat(review.toRecord().moveNodes().get(8).mark()).contains(MoveNode.Mark.VERY_BAD);
  }

  @Test
  void aFoulIsTheTurningPointEvenInALostPosition() {
    Game lost = Game.start(Rules.renju()).play("g8 b1 i8 c1 h7 d1 h9 e1");
    Review review = review(lost.playRefereed(Cell.parse("h8")));
    assertThat(review.turningPoint().map(ReviewedMove::number)).contains(9);
    assertThat(review.toRecord().moveNodes().get(8).comment().orElseThrow())
        .endsWith("Foul: double-three. The turning point.");
  }

  @Test
  void aResignationInAnEvenPositionHasNoTurningPoint() {
    Game start = Game.start(Rules.renju());
    assertThat(review(start.play("h8 h9 h10").resign(Side.BLACK)).turningPoint()).isEmpty();
    assertThat(review(start).turningPoint()).isEmpty();
  }

  @Test
  void aSlowLossTurnsOnItsCostliestMoveAndNotOnTheLastGasp() {
    ReviewedMove beforeTheLead = whiteMove(2, -230, 230, Mark.BLUNDER);
    ReviewedMove ahead = whiteMove(4, 115, 345, null);
    ReviewedMove slip = whiteMove(6, -230, -100, null);
    ReviewedMove lastGasp = whiteMove(8, -20_000, -690, Mark.MISTAKE);
    Review review =
        new Review(OVERLOOKED_THREE, List.of(beforeTheLead, ahead, slip, lastGasp), true, 0);
    assertThat(review.turningPoint()).containsSame(slip);
  }

  private static ReviewedMove whiteMove(int number, int points, int betterPoints, Mark mark) {
    Line better = Line.of(List.of(Cell.of(0, 0)), Score.estimate(Side.WHITE, betterPoints));
    return new ReviewedMove(
        number, Cell.of(1, 1), Score.estimate(Side.WHITE, points), better, mark, null);
  }

  @Test
  void aSwingBetweenOddAndEvenPliesBlamesNobody() {
    // To this evaluator every position is bad for whoever has just moved.
    try (Engine swinging = Engine.builder().evaluator(() -> board -> 300).build()) {
      Game game = Game.start(Rules.freestyle()).play("h8 c3 m13 c13 m3 h2");
      assertThat(Review.of(game, swinging, Limits.depth(2)).moves())
          .allMatch(move -> move.betterMove().isEmpty());
    }
  }

  @Test
  void aLossThatComesOverTheHorizonIsNotTheFaultOfTheMoveBeforeIt() {
    // Black has a double three to make in each of two corners, and White can stop only one.
    Game game =
        Notation.parseGame(
                "black:c4,e4,d3,d5,k12,m12,l11,l13 white:h8 turn:white",
                Rules.freestyle(),
                BoardSize.DEFAULT)
            .play("d4 l12 l10 j12");
    Limits few = Limits.nodes(100);
    try (Engine blind = Engine.builder().evaluator(() -> board -> 0).build()) {
      assertThat(blind.analyze(game.atPly(0).position(), few).score().winChance())
          .isGreaterThan(0.4);
      Review review = Review.of(game, blind, few);
      assertThat(review.moves().get(0).winChance(Side.WHITE)).isLessThan(0.01);
      assertThat(marked(review)).isEmpty();
    }
  }

  @Test
  void aStopKeepsTheMovesThatWereDone() {
    List<String> heard = new ArrayList<>();
    Review review =
        Review.of(
            OVERLOOKED_THREE,
            engine,
            LIMITS,
            () -> heard.size() == 2,
            (move, done, total) -> heard.add(move.move() + " " + done + "/" + total));
    assertThat(heard).containsExactly("d3 1/9", "i8 2/9");
    assertThat(review.isComplete()).isFalse();
    assertThat(review.moves()).extracting(ReviewedMove::number).containsExactly(8, 9);
  }

  @Test
  void needsALimit() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Review.of(OVERLOOKED_THREE, engine, Limits.none()));
  }

  @Test
  void annotatingKeepsWhatTheRecordHeld() throws RecordException {
    GameRecord record =
        GameRecord.of(OVERLOOKED_THREE).toBuilder()
            .player(Side.WHITE, "White]'s name")
            .edit(5, node -> node.plusChild(MoveNode.of(Cell.parse("a1"))))
            .edit(6, node -> node.withComment("My plan.").withMark(MoveNode.Mark.INTERESTING))
            .build();
    Review review = review(OVERLOOKED_THREE);
    GameRecord annotated = Records.parse(Records.toSgf(review.annotate(record)));
    MoveNode sixth = annotated.moveNodes().get(5);

    assertThat(annotated.game()).isEqualTo(OVERLOOKED_THREE);
    assertThat(annotated.player(Side.WHITE)).isEqualTo(record.player(Side.WHITE));
    assertThat(annotated.root().comment()).contains("Turning point: White's move 6, k9.");
    assertThat(sixth.comment().orElseThrow()).startsWith("My plan.\n\nWhite loses in 2.");
    assertThat(sixth.mark()).contains(MoveNode.Mark.INTERESTING);
    assertThat(annotated.moveNodes().get(4).children())
        .extracting(MoveNode::move)
        .containsExactly(
            Optional.of(Cell.parse("k9")),
            Optional.of(Cell.parse("a1")),
            review.moves().get(5).betterMove());
    assertThat(review.annotate(annotated)).isEqualTo(annotated);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> review.annotate(GameRecord.of(OVERLOOKED_THREE.undo().play("a1"))));
  }

  @Test
  void aWonGameWithNoStatedResultDoesNotBecomeALibrary() throws Exception {
    GameRecord won = Records.parse("h8 h9 i8 a1 j8 a2 g8 a3 f8");
    GameRecord annotated = review(won.game()).annotate(won);

    assertThat(annotated.root().mainLine()).anyMatch(node -> node.children().size() > 1);
    assertThat(annotated.isLibrary()).isFalse();
    assertThat(annotated.game()).isEqualTo(won.game());
  }

  @Test
  void anyGameUnderAnyRulesGetsLegalAdviceThatIsBetter() {
    Random random = new Random(3);
    int marks = 0;
    for (int i = 0; i < 40; i++) {
      Game game =
          Game.from(
              RandomPositions.position(RandomPositions.rules(random), BoardSize.square(6), random));
      while (!game.isOver()) {
        List<Move> legal = game.position().legalMoves();
        game = game.play(legal.get(random.nextInt(legal.size())));
      }
      Review review = Review.of(game, engine, Limits.nodes(1 + random.nextInt(200)));
      assertThat(review.toRecord().game()).isEqualTo(game);
      for (ReviewedMove move : review.moves()) {
        Game before = game.atPly(move.number() - 1);
        assertThat(move.side()).isEqualTo(before.toMove());
        move.betterLine()
            .ifPresent(
                line -> {
                  assertThat(line.move()).isNotEqualTo(move.move());
                  assertThat(line.score().points()).isGreaterThan(move.score().points());
                  assertThat(before.playAll(line.moves()).ply()).isGreaterThan(before.ply());
                });
      }
      assertThat(marked(review)).allMatch(move -> move.betterMove().isPresent());
      marks += marked(review).size();
    }
    assertThat(marks).isGreaterThan(40);
  }

  @Test
  void theStonesOfAnOpeningProtocolGetNoBlame() throws Exception {
    String sgf = "(;GM[4]SZ[15]RU[1]XP[swap2];B[hf];W[gf];B[mk]%s;W[ge];B[fe];W[eg];B[gg];W[eh])";
    GameRecord record = Records.parse(sgf.formatted("XO[2 0 white]"));
    Review plain = Review.of(record.game(), engine, LIMITS);
    Review knowing = Review.of(record, engine, LIMITS);

    assertThat(plain.moves().get(2).mark()).isPresent();
    assertThat(knowing.moves().subList(0, 3))
        .allMatch(move -> move.mark().isEmpty() && move.betterMove().isEmpty());
    assertThat(knowing.moves().get(2).score()).isEqualTo(plain.moves().get(2).score());
    assertThat(knowing.moves().subList(3, 8)).hasToString(plain.moves().subList(3, 8).toString());
    assertThat(knowing.costliestMoves()).allMatch(move -> move.number() > 3);
    assertThat(plain.annotate(record).moveNodes().get(2).mark()).isEmpty();
    assertThat(Records.parse(sgf.formatted("XO[2 0 add-two]")).openingStones()).isEqualTo(5);
  }
}
