package dev.gomoku.checks;

import static dev.gomoku.checks.Project.STORED;
import static dev.gomoku.core.Side.BLACK;
import static dev.gomoku.core.Side.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gomoku.ai.Level;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.puzzle.Puzzle;
import dev.gomoku.ai.solver.Proof;
import dev.gomoku.arena.Ending;
import dev.gomoku.arena.Entrant;
import dev.gomoku.arena.Match;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.PlayedGame;
import dev.gomoku.arena.Provenance;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.StoredMatch;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.arena.stats.Sprt;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.RecordItem;
import dev.gomoku.core.records.RecordReader;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.records.Records;
import dev.gomoku.demo.settings.DemoSettings;
import dev.gomoku.demo.settings.Setting;
import dev.gomoku.demo.settings.SettingsFile;
import dev.gomoku.demo.text.Language;
import dev.gomoku.swing.BoardTheme.Stones;
import dev.gomoku.swing.BoardTheme.Surface;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every release opens, whole, the files that earlier ones stored. */
class StoredFilesTest {
  private static final List<Move> WON_GAME = moves("h8 i9 g8 j9 f8 k9 e8 l9 d8");

  @Test
  void anAnnotatedGame() throws IOException {
    GameRecord record = savedGames().get(0);

    assertThat(record.warnings()).isEmpty();
    assertThat(record.game()).isEqualTo(Game.start(Rules.renju()).playAll(WON_GAME));
    assertThat(record.player(BLACK)).contains("level:8");
    assertThat(record.player(WHITE)).contains("电脑");
    assertThat(record.event()).contains("Test [1]");
    assertThat(record.date()).contains("2026-12-25");
    assertThat(record.result()).contains(RecordedResult.win(BLACK, RecordedResult.Reason.RUN));
    List<MoveNode> nodes = record.moveNodes();
    assertThat(nodes.get(0).time()).contains(Duration.ofMillis(1250));
    assertThat(nodes.get(4).children()).element(1).isEqualTo(MoveNode.line(moves("e8 i8")));
    assertThat(nodes.get(5).mark()).contains(MoveNode.Mark.BAD);
    assertThat(nodes.get(5).comment()).contains("Too slow.\n活三");
    assertThat(nodes.get(5).labels()).isEqualTo(Map.of(Cell.parse("e8"), "A"));
  }

  @Test
  void aGameFromASetUpUnderHouseRules() throws IOException {
    GameRecord record = savedGames().get(1);

    assertThat(record.warnings()).isEmpty();
    assertThat(record.rules()).isEqualTo(Rules.parse("run=4,overline=no-win"));
    assertThat(record.size()).isEqualTo(BoardSize.parse("9x7"));
    assertThat(record.start().board().stones(BLACK))
        .containsExactlyInAnyOrder(Cell.parse("a1"), Cell.parse("i7"));
    assertThat(record.start().board().stones(WHITE)).containsExactly(Cell.parse("e4"));
    assertThat(record.start().toMove()).isEqualTo(WHITE);
    assertThat(record.game().moves()).isEqualTo(moves("d3 pass c2"));
    assertThat(record.result())
        .contains(RecordedResult.win(WHITE, RecordedResult.Reason.FORFEIT).withDetail("no answer"));
  }

  @Test
  void valuesThatTheStandardForbids() throws IOException {
    GameRecord record = Records.read(STORED.resolveSibling("0.2/kept-values.sgf"));

    assertThat(record.date()).contains("2009-2-11");
    assertThat(record.root().properties()).isEqualTo(Map.of("5A", List.of("j7")));
  }

  @Test
  void aPiskvorkGame() throws IOException {
    GameRecord record = Records.read(STORED.resolve("game.psq"));

    assertThat(record.warnings()).isEmpty();
    assertThat(record.game()).isEqualTo(Game.start(Rules.renju()).playAll(WON_GAME));
    assertThat(record.player(BLACK)).contains("level:8");
    assertThat(record.player(WHITE)).contains("电脑");
    assertThat(record.moveNodes().get(0).time()).contains(Duration.ofMillis(1250));
  }

  @ParameterizedTest
  @ValueSource(strings = {"game.pos", "game-offsets.txt"})
  void aListOfMoves(String file) throws IOException {
    GameRecord record = Records.read(STORED.resolve(file));

    assertThat(record.warnings()).isEmpty();
    assertThat(record.game().moves()).isEqualTo(WON_GAME);
  }

  @Test
  void aProof() throws IOException {
    Proof proof = Proof.fromRecord(Records.read(STORED.resolve("proof.sgf")));

    assertThat(proof.findFlaw()).isEmpty();
    assertThat(proof.start().board().stoneCount()).isEqualTo(5);
    assertThat(proof.toRecord().moveNodes().get(0).move()).contains(Cell.parse("h8"));
    assertThat(proof.toRecord().moveNodes().get(0).children()).hasSize(4);
  }

  @Test
  void aProofWithQuietMoves() throws IOException {
    Proof proof = Proof.fromRecord(Records.read(STORED.resolveSibling("0.3/quiet-proof.sgf")));
    assertThat(proof.findFlaw()).isEmpty();
    assertThat(proof.hasQuietMove()).isTrue();
    assertThat(proof.moves()).isEqualTo(5);
  }

  @Test
  void aPuzzleInEachForm() throws IOException {
    Path folder = STORED.resolveSibling("0.3");
    Puzzle puzzle = Puzzle.parse(Files.readString(folder.resolve("puzzle.txt")));
    assertThat(puzzle.id()).isEqualTo("b0f6664f51b7");
    assertThat(puzzle.solution()).isEqualTo(moves("g11 g10 f10 c7 h12"));
    assertThat(puzzle.themes()).containsExactly(Puzzle.Theme.FOURS, Puzzle.Theme.FOUR_THREE);
    assertThat(puzzle.rating()).isEqualTo(240);
    assertThat(puzzle.findFlaw()).isEmpty();
    assertThat(Puzzle.fromRecord(Records.read(folder.resolve("puzzle.sgf")))).contains(puzzle);
    assertThat(new ObjectMapper().readValue(folder.resolve("puzzle.json").toFile(), Puzzle.class))
        .isEqualTo(puzzle);
  }

  @Test
  void anOpeningBook() throws IOException {
    assertThat(book().openings())
        .map(Game::moves)
        .containsExactly(
            moves("e10 h9 e6 e9 f8"), moves("k8 i7 h8 k11 l11 k7 i10"), moves("h5 j5 k9"));
  }

  @Test
  void aMatch() throws IOException {
    List<PlayedGame> games = new ArrayList<>();
    MatchResult result = StoredMatch.open(STORED.resolve("match")).forEachGame(games::add);

    assertThat(result.isComplete()).isTrue();
    assertThat(result.sprt()).isPresent();
    assertThat(result.standings().get(0).moves().meanDepth()).isPresent();
    assertThat(games)
        .extracting(
            game -> game.player(BLACK),
            game -> game.winner().orElseThrow(),
            PlayedGame::openingPlies,
            game -> game.game().ply())
        .containsExactly(
            tuple("level:5", WHITE, 5, 24),
            tuple("threat", BLACK, 5, 31),
            tuple("level:5", WHITE, 3, 18),
            tuple("threat", BLACK, 3, 45));
    assertThat(games).allSatisfy(StoredFilesTest::assertWonOnTheBoard);
    assertThat(games.get(0).scores()).hasSize(24).containsOnly(Optional.empty());
    assertThat(games.get(2).time(BLACK)).isEqualTo(Duration.ofNanos(111_399_000));
  }

  @Test
  void aMatchIsResumed(@TempDir Path folder) throws IOException {
    List<String> allButTheLastGame =
        Files.readAllLines(STORED.resolve("match/games.jsonl")).subList(0, 4);
    Path file = Files.write(folder.resolve("games.jsonl"), allButTheLastGame);

    MatchResult result =
        Match.of(Entrant.named("level:5"), Entrant.named("threat"))
            .rules(Rules.renju())
            .games(4)
            .limits(Limits.nodes(500))
            .openings(book())
            .seed(7)
            .sprt(Sprt.of(0, 50))
            .folder(folder)
            .run();

    assertThat(result.games()).isEqualTo(4);
    assertThat(result.warnings())
        .anyMatch(text -> text.startsWith("3 of the games came from the folder unchecked"));
    List<String> lines = Files.readAllLines(file);
    assertThat(lines).hasSize(5).containsSequence(allButTheLastGame.subList(1, 4));
    assertThat(result.madeBy()).containsExactly(Provenance.NOT_RECORDED, Provenance.current());
    assertThat(lines.get(4)).contains("h5 j5 k9");
  }

  @Test
  void aMatchGoesOnWithTheBuiltInBookThatItBeganWith(@TempDir Path folder) throws IOException {
    Path stored = STORED.resolve("../0.2/match");
    Files.write(
        folder.resolve("games.jsonl"),
        Files.readAllLines(stored.resolve("games.jsonl")).subList(0, 2));
    List<Game> played = new ArrayList<>();
    List<Game> expected = new ArrayList<>();

    Match.of(Entrant.named("level:6"), Entrant.named("threat"))
        .games(2)
        .limits(Limits.nodes(450))
        .seed(3)
        .folder(folder)
        .run();

    StoredMatch.open(folder).forEachGame(game -> played.add(game.game()));
    StoredMatch.open(stored).forEachGame(game -> expected.add(game.game()));
    assertThat(played).hasSize(2).isEqualTo(expected);
  }

  @Test
  void aMatchInShardsWithAClockAndAnOpeningProtocol() throws IOException {
    List<PlayedGame> games = new ArrayList<>();
    MatchResult result =
        StoredMatch.open(STORED.resolve("match-in-shards")).forEachGame(games::add);

    assertThat(result.isComplete()).isTrue();
    assertThat(result.points().wins()).isEqualTo(4);
    assertThat(games).map(game -> game.game().ply()).containsExactly(12, 9, 10, 15);
    assertThat(games).allSatisfy(StoredFilesTest::assertWonOnTheBoard);
    assertThat(games.get(1).game())
        .isEqualTo(
            Game.start(Rules.standard(), BoardSize.square(11)).play("j4 j1 h4 a4 g4 k6 i4 c2 k4"));
  }

  @Test
  void anOldShardIsMergedWithANewOne(@TempDir Path folder) throws IOException {
    Path old = STORED.resolve("match-in-shards/games-1-of-2.jsonl");
    Files.copy(old, folder.resolve(old.getFileName()));
    Match.of(Entrant.named("threat"), Entrant.named("random"))
        .rules(Rules.standard())
        .size(BoardSize.square(11))
        .games(4)
        .limits(Limits.clock(Duration.ofSeconds(10), Duration.ofMillis(100)))
        .protocol(OpeningProtocol.parse("swap2"))
        .shard(new Shard(2, 2))
        .folder(folder)
        .run();

    StoredMatch.open(folder).mergeInto(folder);

    List<String> merged = Files.readAllLines(folder.resolve("games.jsonl"));
    assertThat(merged).hasSize(5).containsAll(Files.readAllLines(old).subList(1, 3));
    assertThat(merged.get(0)).contains("\"version\":4").doesNotContain("fingerprints");
  }

  @Test
  void aMatchWithScores() throws IOException {
    List<PlayedGame> games = new ArrayList<>();
    StoredMatch.open(STORED.resolve("../0.2/match")).forEachGame(games::add);

    assertThat(games).hasSize(2).allSatisfy(StoredFilesTest::assertWonOnTheBoard);
    List<Optional<Score>> scores = games.get(1).scores();
    assertThat(scores).hasSize(24);
    assertThat(scores.subList(0, 3)).containsOnly(Optional.empty());
    assertThat(scores.get(3)).contains(Score.estimate(WHITE, 19));
    assertThat(scores.get(4)).isEmpty();
    assertThat(scores.get(13)).contains(Score.winIn(WHITE, 13));
  }

  @Test
  void theDemosSettings() {
    SettingsFile.Contents contents = new SettingsFile(STORED).load();
    DemoSettings settings = contents.settings();

    assertThat(contents.condition()).isEqualTo(SettingsFile.Condition.SOUND);
    assertThat(settings.get(Setting.BACKGROUND)).isEqualTo(Surface.CHERRY);
    assertThat(settings.get(Setting.STONES)).isEqualTo(Stones.GLASS);
    assertThat(settings.get(Setting.BOARD_IMAGE)).contains(Path.of("my board.png"));
    assertThat(settings.get(Setting.BLACK_IMAGE)).contains(Path.of("black.png"));
    assertThat(settings.get(Setting.WHITE_IMAGE)).contains(Path.of("white.png"));
    assertThat(settings.get(Setting.DARK)).isTrue();
    assertThat(settings.get(Setting.MOVE_NUMBERS)).isTrue();
    assertThat(settings.get(Setting.EFFECTS)).isFalse();
    assertThat(settings.get(Setting.MUSIC)).isTrue();
    assertThat(settings.get(Setting.LANGUAGE)).isEqualTo(Language.CHINESE);
    assertThat(settings.get(Setting.FOLDER)).contains(Path.of("games"));
    assertThat(settings.get(Setting.RULES)).isEqualTo(Rules.renju());
    assertThat(settings.get(Setting.SIZE)).isEqualTo(BoardSize.parse("13x17"));
    assertThat(settings.get(Setting.LEVEL)).isEqualTo(Level.of(7));
  }

  private static void assertWonOnTheBoard(PlayedGame game) {
    assertThat(game.ending()).isEqualTo(Ending.RUN);
    assertThat(game.game().outcome().orElseThrow().winner()).isEqualTo(game.winner());
  }

  private static List<GameRecord> savedGames() throws IOException {
    List<GameRecord> records = new ArrayList<>();
    try (RecordReader reader = Records.open(STORED.resolve("games.sgf"))) {
      for (RecordItem item : reader) {
        records.add(item.orThrow());
      }
    }
    assertThat(records).hasSize(2);
    return records;
  }

  private static OpeningBook book() throws IOException {
    return OpeningBook.read(STORED.resolve("openings.txt"), Rules.renju(), BoardSize.DEFAULT);
  }

  private static List<Move> moves(String text) {
    return Notation.parseMoves(text);
  }
}
