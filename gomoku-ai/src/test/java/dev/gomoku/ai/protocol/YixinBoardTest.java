package dev.gomoku.ai.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.SearchContext;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

/** What the maintained Yixin-Board sends, and what it needs to hear. */
class YixinBoardTest {
  private static final String HELLO = "info show_detail 3;yxshowinfo;START 15;INFO max_node 5000;";
  private static final String THREE = "start 15;yxboard;7,7,2;6,7,1;7,8,2;6,8,1;7,9,2;done;";
  private static final String FOUR_STONES = "7,7;6,8;5,9;6,7;";
  private static final String POINT = "\\d+ \\d+";

  private static List<String> engine(String script) {
    List<String> replies = Recorder.talk(Brain.of("test", Engine::create).withSeed(1), script);
    assertThat(replies).noneMatch(line -> line.startsWith("ERROR") || line.startsWith("UNKNOWN"));
    return replies;
  }

  private static String last(List<String> lines) {
    return lines.get(lines.size() - 1);
  }

  private static List<String> opening(String script) {
    return engine(HELLO + script).stream()
        .filter(line -> line.matches("MESSAGE S(WAP2|OOSORV) .*"))
        .toList();
  }

  @Test
  void itsGreetingMeansRowFirstAndATableThatIsKept() {
    Recorder recorder = new Recorder();
    List<String> replies = recorder.talk(HELLO + "start 15;board;7,10,2;done;start 15;board;done");

    assertThat(recorder.requests.get(0).game()).hasToString("k8");
    assertThat(last(replies)).isEqualTo("14,0");
    assertThat(recorder.events).doesNotContain("forget");
    assertThat(recorder.last().keepsTable()).isTrue();
  }

  @Test
  void otherClientsKeepColumnFirstAndAnOptionOverrulesBoth() {
    Recorder recorder = new Recorder();
    String upperCase = "INFO SHOW_DETAIL 3;YXSHOWINFO;START 15;BEGIN";

    assertThat(last(recorder.talk(upperCase))).isEqualTo("0,14");
    assertThat(
            last(Recorder.talk(recorder.brain().withPointOrder(PointOrder.ROW_FIRST), upperCase)))
        .isEqualTo("14,0");
    assertThat(
            last(
                Recorder.talk(
                    recorder.brain().withPointOrder(PointOrder.COLUMN_FIRST), HELLO + "BEGIN")))
        .isEqualTo("0,14");
  }

  @Test
  void detailComesOnlyAsFarAsItIsAskedFor() {
    String four = "board;7,7,2;7,6,1;7,8,2;0,0,1;7,9,2;0,2,1;7,10,2;done";

    assertThat(engine(HELLO + four))
        .containsSubsequence(
            "MESSAGE REALTIME BEST 7,11", "INFO PV 0", "INFO NUMPV 1", "INFO PV DONE", "7,11")
        .anyMatch(line -> line.matches("INFO WINRATE [01]\\.\\d{3}"))
        .anyMatch(line -> line.startsWith("INFO BESTLINE 7,11"))
        .anyMatch(line -> line.contains(" pv l8"));
    assertThat(engine(HELLO + "info show_detail 1;" + four))
        .contains("MESSAGE REALTIME BEST 7,11")
        .noneMatch(line -> line.startsWith("INFO"));
    assertThat(engine("START 15;INFO max_node 500;BEGIN"))
        .noneMatch(line -> line.startsWith("INFO") || line.contains("REALTIME"));
  }

  @Test
  void databaseRequestsOfEveryShapeAreSwallowed() {
    String requests =
        "yxquerydatabaseallt;7,7;done;yxsavedatabase;yxsetdatabase;end;yxdbcheck;yxlibtodb;my.lib;"
            + "yxedittextdatabase \"one \\\";end;done;two\";7,7;done;yxdeletedatabaseall wl;done;";

    assertThat(new Recorder().talk("START 15;" + requests + "BEGIN")).containsExactly("OK", "0,14");
  }

  @Test
  void defendShowsBothEndsOfAThreeAndMoves() {
    List<String> replies = engine(HELLO + THREE + "yxsearchdefend");

    assertThat(replies).contains("INFO NUMPV 2");
    assertThat(last(replies)).isIn("7,6", "7,10");
  }

  @Test
  void aBalanceIsOneStoneOrTwoAndAnyOtherStrategyStillMoves() {
    String board = "start 15;yxboard;7,7,2;done;";

    assertThat(last(engine(HELLO + board + "yxbalanceone 0"))).matches("\\d+,\\d+");
    assertThat(last(engine(HELLO + board + "yxbalancetwo -50"))).matches("\\d+,\\d+ \\d+,\\d+");
    assertThat(last(new Recorder().talk(HELLO + board + "yxbalancetwo 0"))).isEqualTo("14,0");
  }

  @Test
  void anExclusionCanBeLifted() {
    assertThat(
            last(
                new Recorder()
                    .talk(
                        HELLO
                            + "yxblock;14,0;13,0;done;yxblockundo;13,0;done;yxblockpathreset;BEGIN")))
        .isEqualTo("13,0");
  }

  @Test
  void swap2HasItsThreeSteps() {
    assertThat(String.join(";", opening("yxswap2step1")))
        .matches(
            "MESSAGE SWAP2 MOVE1 %1$s;MESSAGE SWAP2 MOVE2 %1$s;MESSAGE SWAP2 MOVE3 %1$s"
                .formatted(POINT));
    assertThat(opening("yxboard;7,7,2;0,0,1;6,8,2;done;yxswap2step2"))
        .containsExactly("MESSAGE SWAP2 SWAP1 YES");
    assertThat(opening("yxboard;0,0,2;7,7,1;14,14,2;6,8,1;0,14,2;done;yxswap2step3"))
        .containsExactly("MESSAGE SWAP2 SWAP2 NO");
  }

  @Test
  void soosorvHasItsSixSteps() {
    String renju = "INFO rule 2;";

    assertThat(opening(renju + "yxsoosorvstep1"))
        .hasSize(3)
        .startsWith("MESSAGE SOOSORV MOVE1 7 7");
    assertThat(opening(renju + "yxsoosorvstep2;7,7;6,7;6,8;done"))
        .containsExactly("MESSAGE SOOSORV SWAP1 YES");
    assertThat(last(opening(renju + "yxsoosorvstep3;7,7;6,8;5,9;done")))
        .matches("MESSAGE SOOSORV MOVE4 " + POINT + " [1-8]");
    assertThat(opening(renju + "yxsoosorvstep4 1;7,7;6,7;6,8;0,0;done"))
        .containsExactly("MESSAGE SOOSORV SWAP2 NO");
    assertThat(opening(renju + "yxsoosorvstep5 3;" + FOUR_STONES + "done"))
        .hasSize(5)
        .doesNotHaveDuplicates()
        .startsWith("MESSAGE SOOSORV MOVE5 REFRESH")
        .endsWith("MESSAGE SOOSORV MOVE5 DONE");
    assertThat(opening(renju + "yxsoosorvstep6;" + FOUR_STONES + "6,6;14,1;done"))
        .containsExactly("MESSAGE SOOSORV MOVE5C 14 1");
  }

  @Test
  void swap2BoardKeepsWithinItsNodes() {
    Recorder recorder = new Recorder();
    recorder.talk("START 15;INFO max_node 2000;SWAP2BOARD;7,7;8,8;9,9;DONE;SWAP2BOARD;DONE");

    assertThat(
            recorder.requests.stream()
                .mapToLong(request -> request.limits().maxNodes().orElseThrow())
                .sum())
        .isBetween(1L, 4000L);
  }

  @Test
  void aBrainPondersOnlyWhenAskedAndUntilTheNextCommand() throws Exception {
    Semaphore begun = new Semaphore(0);
    Recorder recorder =
        new Recorder() {
          @Override
          public void ponder(SearchContext context) {
            events.add("ponder " + context.game());
            begun.release();
            while (!context.stop().isRequested()) {
              Thread.onSpinWait();
            }
          }
        };
    try (Manager manager = new Manager(recorder.brain())) {
      manager.ask("START 15");
      manager.ask("BEGIN");
      manager.ask("INFO pondering 0\nTURN 7,7");
      manager.ask("INFO pondering 1\nTURN 8,8");
      // The brain may also have pondered between those two lines.
      do {
        begun.acquire();
      } while (!recorder.events.contains("ponder a1 h8 a2 i7 a3"));

      assertThat(manager.ask("TURN 9,9")).isEqualTo("0,11");
      assertThat(recorder.events).contains("ponder a1 h8 a2 i7 a3").doesNotContain("ponder a1");
    }
  }
}
