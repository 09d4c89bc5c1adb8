package dev.gomoku.ai.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.LivePlayer;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.protocol.client.ShellWords;
import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.Seat;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
@DisabledOnOs(OS.WINDOWS)
class OutsideBrainTest {
  private static final String ALONG_THE_TOP = "echo $n,0; n=$((n+1))";
  private static final Game EMPTY = Game.start(Rules.freestyle());
  private static final Limits LIMITS = Limits.time(Duration.ofSeconds(20));

  private ScriptedBrain script;

  @BeforeEach
  void useFolder(@TempDir Path folder) {
    script = new ScriptedBrain(folder);
  }

  private static Move move(OutsideBrain brain, Game game, Limits limits) {
    return brain.chooseMove(game.position(), SearchContext.of(game, limits));
  }

  @Test
  void sendsTheRuleTheLimitsAndOnlyWhatChanges() throws IOException {
    Limits clock = Limits.clock(Duration.ofSeconds(90), Duration.ofSeconds(1)).withNodes(500);
    try (OutsideBrain brain = script.moving(ALONG_THE_TOP).info("thread_num", "2").build()) {
      Game game = Game.start(Rules.renju());
      game = game.play(move(brain, game, clock)).play("h8");
      assertThat(move(brain, game, Limits.depth(3))).hasToString("b15");
    }
    assertThat(String.join(";", script.heard()).replace("INFO ", ""))
        .isEqualTo(
            "START 15;rule 4;max_memory 367001600;game_type 1;thread_num 2;timeout_turn 90000;"
                + "timeout_match 90000;time_increment 1000;max_node 500;time_left 90000;BEGIN;"
                + "timeout_turn 60000;timeout_match 0;time_increment 0;max_node 0;max_depth 3;"
                + "time_left 2147483647;TURN 7,7;END");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "freestyle| h8 h9 pass| 7,7,2 7,6,1",
        "freestyle| h8 pass| 7,7,1",
        "freestyle| black:h8,h9 turn:white| 7,7,2 7,6,2",
        // In Renju a stone in a corner makes the counts tell the brain its colour.
        "renju| h8 h9 h7 pass| 7,7,1 7,6,2 7,8,1 0,14,2",
        "renju| h8 h9 h7 h6 pass| 7,7,2 7,6,1 7,8,2 7,9,1 0,14,2"
      })
  void takesASeatAfterAPass(String rules, String text, String stones) throws IOException {
    LiveGame live =
        LiveGame.builder()
            .from(Notation.parseGame(text, Rules.parse(rules), BoardSize.DEFAULT))
            .start(Instant.EPOCH);
    try (OutsideBrain brain = script.moving(ALONG_THE_TOP).build()) {
      LivePlayer player = LivePlayer.of(brain).withLimits(LIMITS);
      assertThat(player.choose(live, live.toAct().orElseThrow(), Instant.EPOCH, StopSignal.never()))
          .hasToString("a15");
    }
    assertThat(String.join(" ", script.heardWithoutInfo()))
        .isEqualTo("START 15 BOARD " + stones + " DONE END");
  }

  @Test
  void aPassInMidGameSendsTheWholeBoardAgain() throws IOException {
    try (OutsideBrain brain = script.moving(ALONG_THE_TOP).build()) {
      move(brain, EMPTY.play(move(brain, EMPTY, LIMITS)).pass(), LIMITS);
    }
    assertThat(String.join(" ", script.heardWithoutInfo()))
        .endsWith("RESTART BOARD 0,0,1 DONE END");
  }

  @Test
  void passesIfOnlyForbiddenPointsAreLeft() {
    int[][] grid = {{1, 1, 1, 0, 1, 1}, {2, 1, 2, 2, 1, 2}, {1, 2, 2, 1, 2, 2}};
    Game stuck = Game.from(Position.of(Rules.renju(), Board.fromGrid(grid), Side.BLACK));
    try (OutsideBrain brain = OutsideBrain.of("no-such-brain")) {
      assertThat(move(brain, stuck, LIMITS)).hasToString("pass");
    }
  }

  @Test
  void oneProcessServesSeveralGames() throws IOException {
    try (OutsideBrain brain = script.moving(ALONG_THE_TOP).build()) {
      brain.prepare(GameConditions.of(Rules.freestyle(), BoardSize.DEFAULT), StopSignal.never());
      move(brain, EMPTY.play("h8 i9 a1"), LIMITS);
      brain.forget();
      move(
          brain, Notation.parseGame("black:a1 white:b1", EMPTY.rules(), BoardSize.DEFAULT), LIMITS);
    }
    assertThat(String.join(" ", script.heardWithoutInfo()))
        .isEqualTo(
            "START 15 BOARD 7,7,2 8,6,1 0,14,2 DONE YXHASHCLEAR RESTART BOARD 0,14,1 1,14,2 DONE END");
    assertThat(script.pids()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"echo UNKNOWN", "echo 7,7", "exit"})
  void aBrainWithoutRestartOrAnotherBoardGetsANewProcess(String onRestart) throws IOException {
    Map<String, String> handlers = Map.of("BEGIN", ALONG_THE_TOP, "RESTART", onRestart);
    try (OutsideBrain brain = script.handling(handlers).build()) {
      move(brain, EMPTY, LIMITS);
      move(brain, EMPTY, LIMITS);
      assertThat(move(brain, Game.start(Rules.caro(), new BoardSize(20, 10)), LIMITS))
          .hasToString("a10");
    }
    assertThat(script.pids()).hasSize(3);
    assertThat(script.heard()).containsSubsequence("RECTSTART 20,10", "INFO rule 9");
  }

  @Test
  void survivesABrainThatDropsTheLineAfterItsMove() throws IOException {
    try (OutsideBrain brain = script.moving(ALONG_THE_TOP + "; read -r dropped").build()) {
      Game game = EMPTY.play(move(brain, EMPTY, LIMITS)).play("h8");
      assertThat(move(brain, game, Limits.nodes(7))).hasToString("b15");
    }
    assertThat(script.heard()).contains("INFO timeout_turn 60000", "INFO max_node 7", "TURN 7,7");
  }

  @Test
  void playsWithAnOldBrainThatSuggestsAndHasNoAbout() throws IOException {
    Map<String, String> handlers =
        Map.of(
            "ABOUT", "echo UNKNOWN",
            "BEGIN|TURN*", "echo suggest $n,1; n=$((n+1))",
            "PLAY*", "echo ${line#PLAY }");
    try (OutsideBrain brain = script.handling(handlers).build()) {
      Game game = EMPTY.play(move(brain, EMPTY, LIMITS)).play("h8");
      assertThat(move(brain, game, LIMITS)).hasToString("b14");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "MESSAGE Speed 9K | Depth 6-10 | Eval -344 | Node 3002; 6; 3002; Black -344 (18%)",
        "MESSAGE dep \\014-\\023 ev -139 nd 151k tm 112; 12; 151000; Black -139 (35%)",
        "MESSAGE dep \\012-\\015 ev 0 nd 2m\\nDEBUG \\377\\000 depth 3; 10; 2000000; Black +0 (50%)",
        "MESSAGE depth 4 eval -M6 nodes 99 time 3 pv h8; 4; 99; Black loses in 6"
      })
  void reportsWhatMessagesSay(String message, int depth, long nodes, String score)
      throws IOException {
    List<Analysis> reports = new ArrayList<>();
    try (OutsideBrain brain = script.moving("printf '" + message + "\\n7,7\\r'").build()) {
      brain.chooseMove(
          EMPTY.position(), SearchContext.of(EMPTY, LIMITS).withListener(reports::add));
    }
    assertThat(reports).hasSize(1);
    assertThat(reports.get(0))
        .hasToString(score + ": h8 (depth " + depth + ", " + nodes + " nodes)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''| 7,7 8,7 9,9| h8 i8 j6",
        "h8 i8 j6| SWAP| black",
        "h8 i8 j6| 8,8| white i7",
        "h8 i8 j6| 8,8 8,6| add-two i7 i9",
        "h8 i8 j6 add-two i7 i9| 6,8| white g7"
      })
  void playsSwap2ByOneRequest(String before, String reply, String expected) throws IOException {
    Opening opening = OpeningProtocol.SWAP2.start(Rules.standard());
    for (String action : before.isEmpty() ? new String[0] : before.split(" ", -1)) {
      opening = opening.apply(OpeningAction.parse(action));
    }
    Seat seat = opening.toAct();
    List<String> done = new ArrayList<>();
    try (OutsideBrain brain = script.moving("echo " + reply).build()) {
      while (!opening.isFinished() && opening.toAct() == seat) {
        OpeningAction action =
            brain.chooseOpening(opening, SearchContext.of(opening.game(), LIMITS));
        done.add(action.toString());
        opening = opening.apply(action);
      }
      if (opening.toAct() == seat) {
        done.add(move(brain, opening.game(), LIMITS).toString());
      }
    }
    assertThat(String.join(" ", done)).isEqualTo(expected);
    assertThat(script.heard()).containsOnlyOnce("SWAP2BOARD", "DONE");
  }

  @Test
  void repeatsSwap2WithOwnersForABrainThatNeedsThem() throws IOException {
    Opening opening = OpeningProtocol.SWAP2.start(Rules.standard());
    for (String stone : List.of("h8", "i8", "j6")) {
      opening = opening.apply(OpeningAction.parse(stone));
    }
    Map<String, String> handlers = Map.of("9,9", "echo ERROR no colour", "9,9,2", "echo SWAP");
    try (OutsideBrain brain = script.handling(handlers).build()) {
      assertThat(brain.chooseOpening(opening, SearchContext.of(opening.game(), LIMITS)))
          .hasToString("black");
    }
  }

  @ParameterizedTest
  @CsvSource({"echo UNKNOWN", "true"})
  void aBrainWithoutSwap2OpensByItsMoves(String onUnknown) throws IOException {
    Opening opening = OpeningProtocol.SWAP2.start(Rules.standard());
    try (OutsideBrain brain =
        script.handling(Map.of("SWAP2BOARD|DONE", onUnknown, "BEGIN", "echo 7,7")).build()) {
      assertThat(brain.chooseOpening(opening, SearchContext.of(opening.game(), LIMITS)))
          .hasToString("h8");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "omok| h8| cannot express the rules omok",
        "run=4| h8| cannot express the rules run=4",
        "freestyle| black:a1,a2,a3,a4,a5| the game is over"
      })
  void refusesWhatTheProtocolCannotSayWithoutStarting(String rules, String text, String message) {
    Game game = Notation.parseGame(text, Rules.parse(rules), BoardSize.DEFAULT);
    try (OutsideBrain brain = OutsideBrain.of("no-such-brain")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> move(brain, game, LIMITS))
          .withMessageContaining(message);
    }
  }

  @Test
  void refusesUseAfterClosing() {
    OutsideBrain brain = OutsideBrain.of("no-such-brain");
    brain.close();
    assertThatIllegalStateException().isThrownBy(() -> move(brain, EMPTY, LIMITS));
  }

  @Test
  void splitsACommandLineWithoutExpandingIt() {
    assertThat(ShellWords.split(" a\\ b 'c \"d'e \"f \\\" g\" '' C:\\x\\y.exe $HOME *"))
        .containsExactly("a b", "c \"de", "f \" g", "", "C:\\x\\y.exe", "$HOME", "*");
    assertThatIllegalArgumentException().isThrownBy(() -> OutsideBrain.of("a 'b"));
    assertThatIllegalArgumentException().isThrownBy(() -> OutsideBrain.of(" "));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OutsideBrain.builder("a").info("folder", "x\nEND"));
  }
}
