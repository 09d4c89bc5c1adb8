package dev.gomoku.arena;

import static com.google.common.base.Preconditions.checkState;
import static dev.gomoku.arena.Entrants.RANDOM;
import static dev.gomoku.arena.Entrants.THREAT;
import static dev.gomoku.arena.Entrants.gamesOf;
import static dev.gomoku.arena.Entrants.untimed;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.gomoku.arena.report.Reports;
import dev.gomoku.core.BoardSize;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A match that grows, and what it says of the runs that made it. */
class ExtendedMatchTest {
  private static final Match MATCH =
      untimed(THREAT, Entrant.named("longest-run"), RANDOM)
          .size(BoardSize.square(9))
          .concurrency(1);
  private static final List<String> WHOLE =
      gamesOf(MATCH.games(10)).stream().map(Entrants::describe).toList();

  @TempDir Path folder;

  @AfterEach
  void forgetTheCommand() {
    System.clearProperty(Provenance.COMMAND_PROPERTY);
  }

  private MatchResult runAs(String command, Match match) {
    System.setProperty(Provenance.COMMAND_PROPERTY, command);
    return match.folder(folder).run();
  }

  private static List<String> stored(Path source) throws IOException {
    List<String> games = new ArrayList<>();
    StoredMatch.open(source).forEachGame(game -> games.add(Entrants.describe(game)));
    return games;
  }

  @Test
  void givesTheGamesOfOneLongerRun() throws IOException {
    runAs("first", MATCH.games(4));
    MatchResult extended = runAs("second", MATCH.games(10));

    assertThat(stored(folder)).isEqualTo(WHOLE);
    assertThat(extended.resumedGames()).isEqualTo(12);
    assertThat(extended).hasToString(MATCH.games(10).run().toString());
    assertThat(runAs("plays nothing", MATCH.games(10)).madeBy())
        .extracting(Provenance::command)
        .containsExactly("first", "second");
  }

  @Test
  void shardsTakeOverEachOthersGamesAndPlayNoneTwice() throws IOException {
    IntStream.rangeClosed(1, 3)
        .forEach(k -> runAs("short " + k, MATCH.games(6).shard(new Shard(k, 3))));
    StoredMatch.open(folder).mergeInto(folder);
    long resumed = runAs("long 2", MATCH.games(10).shard(new Shard(2, 3))).resumedGames();

    assertThat(StoredMatch.open(folder).result().warnings()).contains("Unfinished shards: 3/3.");
    for (int k : new int[] {3, 1}) {
      resumed += runAs("long " + k, MATCH.games(10).shard(new Shard(k, 3))).resumedGames();
    }
    StoredMatch.open(folder).mergeInto(folder);

    assertThat(resumed).isEqualTo(18);
    assertThat(stored(folder.resolve("games.jsonl"))).isEqualTo(WHOLE);
    assertThat(StoredMatch.open(folder.resolve("games.jsonl")).result().madeBy())
        .extracting(Provenance::command)
        .containsExactlyInAnyOrder("short 1", "short 2", "short 3", "long 2", "long 3");
  }

  @Test
  void aPlanThatWasTooLongCanShrinkToTheGamesThatArePlayed() throws IOException {
    Match stopped = MATCH.games(1_000_000).onGame(game -> checkState(game.index() < 9));
    assertThatIllegalStateException().isThrownBy(() -> runAs("typo", stopped));

    assertThat(runAs("mended", MATCH.games(10)).isComplete()).isTrue();
    assertThat(stored(folder)).isEqualTo(WHOLE);
  }

  @Test
  void everyReportSaysWhatMadeItAsText() throws IOException {
    runAs("=run <b>\"]\u001b\nnext", MATCH.games(2));
    System.setProperty(Provenance.COMMAND_PROPERTY, "only reads");
    MatchResult result = Reports.writeAll(StoredMatch.open(folder), folder);
    String jvm = Runtime.version().toString();

    assertThat(Reports.filesIn(folder))
        .allSatisfy(
            file ->
                assertThat(file)
                    .content(UTF_8)
                    .contains(jvm, Provenance.current().kernels(), "=run ")
                    .doesNotContain("only reads", "\u001b"));
    assertThat(Reports.text(result)).contains(jvm, "\n  =run <b>\"]  next\n");
    assertThat(folder.resolve("report.html")).content(UTF_8).contains("=run &lt;b&gt;");
    Reports.checkFolder(folder);
  }
}
