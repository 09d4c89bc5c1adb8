package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Splitter;
import dev.gomoku.ai.players.openings.DefaultOpenings;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningProtocol;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(120)
class OpeningPlayTest {
  private static final Cell CORNER = Cell.parse("a1");
  private static final Strategy NEAR_THE_CORNER =
      (position, context) ->
          context.bestCell(
              cell -> -DefaultOpenings.squaredDistance(cell, CORNER) - cell.x() / 99.0);

  private final Engine engine = Engine.create();

  @AfterEach
  void closeEngine() {
    engine.close();
  }

  private OpeningAction engineChoice(Opening opening, SearchContext context) {
    return engine.chooseOpening(opening, context);
  }

  private static Opening opening(String protocol, String actions) {
    Opening opening = OpeningProtocol.parse(protocol).start(Rules.renju());
    for (String action : Splitter.on(';').omitEmptyStrings().split(actions)) {
      opening = opening.apply(OpeningAction.parse(action));
    }
    return opening;
  }

  private static SearchContext request(Opening opening, long nodes) {
    return SearchContext.of(opening.game(), Limits.nodes(nodes));
  }

  private static Opening finish(
      Opening start,
      BiFunction<Opening, SearchContext, OpeningAction> player,
      SearchContext context) {
    Opening opening = start;
    while (!opening.isFinished()) {
      opening = opening.apply(player.apply(opening, context.withGame(opening.game())));
    }
    return opening;
  }

  @ParameterizedTest
  @EnumSource
  void anyStrategyGetsThroughHoweverLittleItMaySearch(OpeningProtocol protocol) {
    Strategy overlooksExclusions = (position, context) -> position.legalCells().get(0);
    Strategy passes = (position, context) -> Pass.PASS;
    Opening start = protocol.start(Rules.renju(), new BoardSize(9, 11));
    for (SearchContext context :
        List.of(
            request(start, 1),
            request(start, 200),
            request(start, 1).withLimits(Limits.time(Duration.ZERO)),
            request(start, 1).withLimits(Limits.none()).withStop(() -> true))) {
      assertThat(finish(start, this::engineChoice, context).game().ply()).isIn(1, 3, 5);
      for (Strategy strategy : List.of(NEAR_THE_CORNER, overlooksExclusions, passes)) {
        assertThat(finish(start, strategy::chooseOpening, context).game().ply()).isIn(1, 3, 5);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "rif, h8, g7",
    "swap2, h8;h9;i9, black",
    "yamaguchi, h8;h9;i9, number 2",
    "rif, h8;i9;g7;white;j10, offer a1 a2",
    "yamaguchi, h8;i9;g7;number 3;white;j10, offer a1 a2 b2",
    "yamaguchi, h8;h9;i9;number 3;white;o1;offer c3 m13 a1, keep m13"
  })
  void theDefaultFollowsTheStrategysTaste(String protocol, String before, String action) {
    Opening opening = opening(protocol, before);
    assertThat(NEAR_THE_CORNER.chooseOpening(opening, request(opening, 100))).hasToString(action);
  }

  @Test
  void theDefaultBelievesAReportedScoreAndSharesTheNodes() {
    List<Long> nodes = new ArrayList<>();
    Strategy likesWhite =
        (position, context) -> {
          nodes.add(context.limits().maxNodes().orElseThrow());
          Line line = Line.of(List.of(CORNER), Score.estimate(Side.WHITE, 50));
          context.report(Analysis.of(List.of(line), 1, 1, Duration.ZERO));
          return CORNER;
        };
    Opening swap = opening("swap", "h8;h9;i9");
    assertThat(likesWhite.chooseOpening(swap, request(swap, 100))).hasToString("white");
    Opening offer = opening("yamaguchi", "h8;h9;i9;number 3;white;o1");
    likesWhite.chooseOpening(offer, request(offer, 100));
    assertThat(nodes).containsExactly(100L, 33L, 33L, 34L);
  }

  @ParameterizedTest
  @CsvSource({
    "swap2, h8;a1;i9, black",
    "swap2, a1;h8;o15, white",
    "swap2, h8;a1;i9;add-two;o1;h9, black",
    "soosorv-8, h8;h9;i9;white;a1;number 1, black",
    "rif, h8;h9;i9;white;i8;offer g7 a1, keep a1",
    "rif, h8;h9;i9;white;i8;offer a1 g7, keep a1"
  })
  void theEngineTakesWhatIsPlainlyBetter(String protocol, String before, String action) {
    Opening opening = opening(protocol, before);
    assertThat(engineChoice(opening, request(opening, 8_000))).hasToString(action);
  }

  // Each fifth move of a list is worth 100 points less than the one before it.
  @ParameterizedTest
  @CsvSource({
    "taraguchi-10, h8;white;i9;black;f6;white;i8, 1100, offer-ten",
    "taraguchi-10, h8;white;i9;black;f6;white;i8, 900, white",
    "soosorv-8, h8;i9;f6;white;i8, 420, number 5",
    "soosorv-8, h8;i9;f6;white;i8;number 4, 350, black",
    "soosorv-8, h8;i9;f6;white;i8;number 5, 350, white",
    "rif, h8;i9;f6;white;i8, 0, offer e4 e5"
  })
  void theEngineCountsOnTheWorstOffer(String protocol, String before, int best, String action) {
    Opening opening = opening(protocol, before);
    List<Cell> ranked =
        Notation.parseMoves("e4 e5 e6 f5 f7 g5 g6 g7 g8 h7").stream()
            .map(Cell.class::cast)
            .toList();
    Evaluator byRank =
        board -> {
          int rank = 0;
          while (rank < ranked.size() && board.stoneAt(ranked.get(rank)).isEmpty()) {
            rank++;
          }
          return (board.toMove() == Side.BLACK ? 1 : -1) * (best - 100 * rank);
        };
    try (Engine judge = Engine.builder().evaluator(() -> byRank).build()) {
      SearchContext onePly = SearchContext.of(opening.game(), Limits.depth(1));
      assertThat(judge.chooseOpening(opening, onePly)).hasToString(action);
    }
  }

  @Test
  void theEnginesProposalsVaryRepeatAndAreMoreEvenThanBestPlay() {
    Opening start = OpeningProtocol.SWAP.start(Rules.standard());
    Strategy bestPlay = (position, request) -> engine.analyze(request).move();
    Set<Opening> proposals = new HashSet<>();
    int proposed = 0;
    int played = 0;
    for (int seed = 0; seed < 4; seed++) {
      SearchContext context = request(start, 15_000).withSeed(seed);
      Opening proposal = finish(start, this::engineChoice, context);
      proposals.add(proposal);
      proposed += imbalance(proposal);
      played +=
          imbalance(finish(start, bestPlay::chooseOpening, context.withLimits(Limits.nodes(3000))));
    }
    assertThat(proposals)
        .hasSize(4)
        .contains(finish(start, this::engineChoice, request(start, 15_000).withSeed(2)));
    assertThat(proposed).isLessThan(played);
  }

  private int imbalance(Opening opening) {
    return Math.abs(engine.analyze(request(opening, 3000)).score().points());
  }

  @Test
  void aFinishedOpeningIsRefused() {
    Opening done = opening("swap", "h8;h9;i9;black");
    assertThatIllegalArgumentException().isThrownBy(() -> engineChoice(done, request(done, 1)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> NEAR_THE_CORNER.chooseOpening(done, request(done, 1)));
  }
}
