package dev.gomoku.arena;

import static dev.gomoku.arena.Entrants.FIRST_CELL;
import static dev.gomoku.arena.Entrants.RANDOM;
import static dev.gomoku.arena.Entrants.THREAT;
import static dev.gomoku.arena.Entrants.entrant;
import static dev.gomoku.arena.Entrants.gamesOf;
import static dev.gomoku.arena.Entrants.untimed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.Strategy;
import dev.gomoku.arena.report.Reports;
import dev.gomoku.arena.stats.Sprt;
import dev.gomoku.core.Move;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.OpeningProtocol;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredMatchTest {
  private static final Match MATCH = untimed(THREAT, Entrant.named("score-table"), RANDOM).games(6);
  private static final List<String> WHOLE =
      gamesOf(MATCH).stream().map(Entrants::describe).toList();

  @TempDir Path folder;

  private Path file() {
    return folder.resolve("games.jsonl");
  }

  private static List<String> stored(Path source, Path... more) throws IOException {
    List<String> games = new ArrayList<>();
    StoredMatch.open(source, more).forEachGame(game -> games.add(Entrants.describe(game)));
    return games;
  }

  private static void assertRefused(ThrowingCallable call, String message) {
    assertThatExceptionOfType(MatchException.class).isThrownBy(call).withMessageContaining(message);
  }

  @Test
  void aFileThatIsCutAnywhereResumesWithNoGameLostOrDoubled() throws IOException {
    MATCH.folder(folder).run();
    byte[] full = Files.readAllBytes(file());
    int[] cuts = {0, 5, 200, full.length / 3, full.length / 2, full.length - 1, full.length};

    for (int cut : cuts) {
      Files.write(file(), Arrays.copyOf(full, cut));

      assertThat(gamesOf(MATCH.folder(folder))).map(Entrants::describe).isEqualTo(WHOLE);
      assertThat(Files.readAllLines(file())).hasSize(1 + WHOLE.size());
      assertThat(stored(folder)).isEqualTo(WHOLE);
    }
  }

  @Test
  void onlyTheMissingGamesArePlayedWhateverTheOrderOfTheRest() throws IOException {
    AtomicInteger played = new AtomicInteger();
    Entrant counted = Entrant.of("a", () -> played.incrementAndGet() > 0 ? FIRST_CELL : null);
    Match match = untimed(counted, RANDOM).games(20).folder(folder);
    Points points = match.run().points();
    List<String> lines = new ArrayList<>(Files.readAllLines(file()));
    Collections.shuffle(lines.subList(1, lines.size()), new Random(1));
    lines.subList(1, 4).clear();
    lines.add(lines.get(5));
    Files.write(file(), lines);

    assertThat(match.run().points()).isEqualTo(points);
    assertThat(played).hasValue(23);
  }

  @Test
  void otherSettingsAreRefusedByNameAndNothingIsChanged() throws IOException {
    Match match = MATCH.folder(folder);
    match.run();
    byte[] before = Files.readAllBytes(file());

    assertRefused(match.seed(1)::run, "its seed is 0, not 1");
    assertRefused(match.games(4)::run, "it has 6 games, not 4");
    assertRefused(match.rules(Rules.renju())::run, "its rule is freestyle, not renju");
    assertRefused(match.limits(Limits.nodes(9))::run, "entrants[0].limits.nodes is 300, not 9");
    assertRefused(untimed(THREAT, RANDOM).folder(folder)::run, "it has 3 entrants, not 2");
    assertRefused(match.seed(1).shard(new Shard(1, 2))::run, "its seed is 0, not 1");
    assertThat(file()).hasBinaryContent(before);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("games.jsonl", ".gomoku.lock");
  }

  @Test
  void aForeignDamagedOrNewerFileIsRefusedAndKept() throws IOException {
    Match match = MATCH.folder(folder);
    match.run();
    String good = Files.readString(file());

    assertRefusedAndKept(match, "my notes", "line 1: this is not a match's games file");
    assertRefusedAndKept(match, good.replace("\"version\":4", "\"version\":5"), "has version 5");
    assertRefusedAndKept(match, good + "{\"index\":3}\n", "line 20 is damaged");
    assertRefusedAndKept(match, good + "null\n", "line 20 is damaged");
    assertRefusedAndKept(match, good.replace("\"index\":3,", "\"index\":99,"), "game 99 does not");
    assertRefusedAndKept(match, good + "x".repeat(2 << 20), "limit of 1 MB");
  }

  private void assertRefusedAndKept(Match match, String content, String message)
      throws IOException {
    Files.writeString(file(), content);
    assertRefused(match::run, message);
    assertThat(Files.readString(file())).isEqualTo(content);
  }

  @Test
  void eachMoveKeepsTheScoreThatItsPlayerReported() throws IOException {
    Strategy reporter =
        (position, context) -> {
          Move move = FIRST_CELL.chooseMove(position, context);
          scoreAt(context.game().ply())
              .map(score -> List.of(Line.of(List.of(move), score)))
              .ifPresent(lines -> context.report(Analysis.of(lines, 1, 1, Duration.ZERO)));
          return move;
        };
    Match match = untimed(entrant("a", reporter), entrant("b", reporter)).games(2);
    match.folder(folder.resolve("book")).run();
    match.protocol(OpeningProtocol.parse("swap2")).folder(folder.resolve("swap2")).run();
    List<PlayedGame> games = new ArrayList<>();

    StoredMatch.open(folder.resolve("book")).forEachGame(games::add);
    StoredMatch.open(folder.resolve("swap2")).forEachGame(games::add);

    assertThat(games).hasSize(4);
    for (PlayedGame game : games) {
      List<Optional<Score>> expected = new ArrayList<>();
      for (int ply = 0; ply < game.game().ply(); ply++) {
        Side mover = game.game().atPly(ply).toMove();
        expected.add(
            ply < game.openingPlies()
                ? Optional.empty()
                : scoreAt(ply).map(score -> score.forSide(mover)));
      }
      assertThat(game.scores()).hasSizeGreaterThan(15).isEqualTo(expected);
    }
  }

  private static Optional<Score> scoreAt(int ply) {
    return switch (ply % 5) {
      case 0 -> Optional.of(Score.winIn(Side.WHITE, ply));
      case 1 -> Optional.of(Score.estimate(Side.BLACK, Score.MAX_ESTIMATE));
      case 2 -> Optional.empty();
      default -> Optional.of(Score.estimate(Side.WHITE, ply));
    };
  }

  @Test
  void aFileInUseIsRefused() {
    Match match = MATCH.folder(folder);

    assertRefused(match.onProgress(soFar -> match.run())::run, "in use by another run");
  }

  @Test
  void shardsMergeToTheWholeMatch() throws IOException {
    for (int count : new int[] {4, 11}) {
      Path shards = folder.resolve("of-" + count);
      for (int number = 1; number <= count; number++) {
        MATCH.shard(new Shard(number, count)).folder(shards).run();
      }

      assertThat(stored(shards)).isEqualTo(WHOLE);
    }
    assertThat(stored(folder.resolve("of-4"), folder.resolve("of-11"))).isEqualTo(WHOLE);

    StoredMatch.open(folder.resolve("of-4")).mergeInto(folder);

    assertThat(stored(file())).isEqualTo(WHOLE);
    assertThat(gamesOf(MATCH.folder(folder))).map(Entrants::describe).isEqualTo(WHOLE);
  }

  @Test
  void missingShardsAreNamed() throws IOException {
    MATCH.shard(new Shard(2, 4)).folder(folder).run();
    MATCH.shard(new Shard(3, 4)).folder(folder).run();
    Path third = folder.resolve("games-3-of-4.jsonl");
    Files.write(third, Files.readAllLines(third).subList(0, 4));

    MatchResult result = StoredMatch.open(folder).result();

    assertThat(result.isComplete()).isFalse();
    assertThat(result.warnings()).contains("Unfinished shards: 1/4, 3/4, 4/4.");
  }

  @Test
  void aShardedSprtEndsWhereTheWholeRunDoes() throws IOException {
    Match match = untimed(THREAT, RANDOM).sprt(Sprt.of(0, 100)).games(60);
    match.shard(new Shard(1, 2)).folder(folder).run();
    match.shard(new Shard(2, 2)).folder(folder).run();

    MatchResult merged = StoredMatch.open(folder).result();

    assertThat(merged.games()).isLessThan(60);
    assertThat(merged.points()).isEqualTo(match.run().points());
  }

  @Test
  void everyStrangerAmongTheShardsIsNamed() throws IOException {
    MATCH.shard(new Shard(1, 4)).folder(folder).run();
    for (int number = 3; number <= 4; number++) {
      String name = "games-" + number + "-of-4.jsonl";
      MATCH.seed(1).shard(new Shard(number, 4)).folder(folder.resolve("other")).run();
      Files.copy(folder.resolve("other").resolve(name), folder.resolve(name));
    }

    String both =
        "games-3-of-4.jsonl holds another match (as do " + folder.resolve("games-4-of-4.jsonl");
    assertRefused(MATCH.shard(new Shard(2, 4)).folder(folder)::run, both);
    assertRefused(() -> stored(folder), both);
  }

  @Test
  void aRunSaysHowManyGamesCameFromTheFolder() throws IOException {
    Match named = untimed(THREAT, RANDOM).games(6).concurrency(1).folder(folder);
    assertThat(named.run().resumedGames()).isZero();
    Files.write(file(), Files.readAllLines(file()).subList(0, 4));

    assertThat(Reports.text(named.run()))
        .contains("This run played 3 of the games, and 3 came from the folder.");
    assertThat(Reports.text(named.run()))
        .contains("This run played no game: all 6 came from the folder.")
        .doesNotContain("Warning:");
  }

  @Test
  void gamesOfCodeWithoutAFingerprintAreCalledUnchecked() {
    Match own = untimed(entrant("mine", FIRST_CELL), RANDOM).games(4).folder(folder);

    assertThat(own.run().warnings()).isEmpty();
    assertThat(own.run().toString())
        .contains(
            "4 of the games came from the folder unchecked: the code of mine has no fingerprint");
  }

  @Test
  void aMatchThatFailedBeforeItsFirstGameLeavesTheFolderFree() {
    assertRefused(
        untimed(Entrant.named("cmd:./no-such-brain"), RANDOM).folder(folder)::run, "no-such-brain");

    assertThat(MATCH.folder(folder).run().isComplete()).isTrue();
  }

  @Test
  void anotherBuiltInEngineDoesNotGoOnButTheGamesStillOpen() throws IOException {
    Match match = untimed(Entrant.named("engine"), RANDOM).games(2).folder(folder);
    match.run();
    assertThat(match.run().resumedGames()).isEqualTo(2);
    Files.writeString(
        file(),
        Files.readString(file()).replace("engine\",\"sha256\":\"", "engine\",\"sha256\":\"0"));

    assertRefused(match::run, "the built-in engine has changed");
    assertThat(stored(folder)).hasSize(2);
  }

  @Test
  void differentMatchesDoNotMerge() {
    MATCH.folder(folder.resolve("a")).run();
    MATCH.seed(1).folder(folder.resolve("b")).run();

    assertRefused(() -> stored(folder.resolve("a"), folder.resolve("b")), "its seed is 1, not 0");
    assertRefused(
        () -> StoredMatch.open(folder.resolve("a")).mergeInto(folder.resolve("b")), "its seed");
    assertRefused(() -> stored(folder), "holds no match");
  }
}
