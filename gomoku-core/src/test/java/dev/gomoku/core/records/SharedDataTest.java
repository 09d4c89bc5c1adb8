package dev.gomoku.core.records;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.RenjuOpening;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real files, which are not part of the project. */
class SharedDataTest {
  private static Path data(String name) {
    Path path = Path.of(System.getProperty("gomoku.shared", "shared"), "data", name);
    assumeTrue(Files.exists(path), "the real records are not at " + path);
    return path;
  }

  /** Returns the files of a folder, or of a gzipped tar archive, by name. */
  private static Map<String, byte[]> files(String name) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    if (Files.isDirectory(data(name))) {
      try (Stream<Path> paths = Files.list(data(name))) {
        for (Path path : paths.toList()) {
          files.put(path.getFileName().toString(), Files.readAllBytes(path));
        }
      }
      return files;
    }
    try (InputStream tar = new GZIPInputStream(Files.newInputStream(data(name)))) {
      for (byte[] header = tar.readNBytes(512); header[0] != 0; header = tar.readNBytes(512)) {
        int size = Integer.parseInt(new String(header, 124, 12, US_ASCII).trim(), 8);
        byte[] content = Arrays.copyOf(tar.readNBytes((size + 511) / 512 * 512), size);
        if (header[156] == '0') {
          files.put(new String(header, 0, 100, UTF_8).trim(), content);
        }
      }
    }
    return files;
  }

  @ParameterizedTest
  @CsvSource({
    "sgf/dialects,10",
    "openings,9",
    "playok,1",
    "psq/piskvork,1",
    "rec/piskvork-freestyle.tar.gz,95"
  })
  void everyFileOpensAndSurvivesSgf(String name, int count) throws IOException {
    Map<String, byte[]> files = files(name);
    assertThat(files).hasSize(count);
    for (byte[] file : files.values()) {
      for (GameRecord record : SampleRecords.records(file)) {
        assertThat(record.game().ply()).isPositive();
        assertThat(Records.parse(Records.toSgf(record))).isEqualTo(record);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "gomocup2024-freestyle15.tar.gz,freestyle",
    "gomocup2024-renju,renju",
    "gomocup2024-caro,caro",
    "gomocup2024-standard,standard",
    "gomocup2019-freestyle20,freestyle"
  })
  void aFiveOnTheBoardAgreesWithGomocupsFileName(String name, String rule) throws IOException {
    Map<String, byte[]> files = files("psq/" + name);
    int fives = 0;
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      GameRecord record = SampleRecords.first(file.getValue());
      assertThat(record.rules().id()).isEqualTo(rule);
      Optional<Side> winner = record.game().outcome().flatMap(Outcome::winner);
      if (winner.isPresent()) {
        assertThat(file.getKey()).endsWith(winner.get() == Side.BLACK ? "_1.psq" : "_2.psq");
        fives++;
      }
    }
    assertThat(fives).isGreaterThan(files.size() / 2);
  }

  @Test
  void iwzqGamesOpenAndHaveTheirOpeningNames() throws IOException {
    Map<String, String> names = new HashMap<>();
    for (String row : Files.readAllLines(data("sgf/iwzq-renju-openings.tsv"))) {
      names.put(row.substring(0, row.indexOf('\t')), row.substring(row.indexOf('\t') + 1));
    }
    Map<String, byte[]> files = files("sgf/iwzq-renju.tar.gz");
    List<String> misnamed = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      GameRecord record = SampleRecords.first(file.getValue());
      assertThat(record.result()).as(file.getKey()).isPresent();
      String expected = names.get(Path.of(file.getKey()).getFileName().toString());
      String found = RenjuOpening.of(record.game()).map(RenjuOpening::id).orElse("-");
      if (!expected.equals("-") && !expected.equals(found)) {
        misnamed.add(file.getKey() + " " + expected + " " + found);
      }
    }
    assertThat(files).hasSize(4182);
    // The labels of these do not fit their moves.
    assertThat(misnamed).containsExactly("1862.sgf I7 -", "5139.sgf I11 -");
  }

  @Test
  void playOksSeatsAreTurnedIntoColours() throws IOException {
    List<GameRecord> games =
        SampleRecords.records(Files.readAllBytes(data("playok/games-2021.txt")));
    List<GameRecord> fives = games.stream().filter(record -> record.game().isOver()).toList();

    assertThat(games).hasSize(200);
    assertThat(fives)
        .hasSizeGreaterThan(20)
        .flatExtracting(GameRecord::warnings)
        .as("only the game with a stone after the five that a pass allowed")
        .singleElement()
        .asString()
        .contains("game 138", "move 38 (i7)");
  }

  @Test
  void renLibTreesMatchTheirCountsAndComeBackTheSame(@TempDir Path folder) throws IOException {
    List<String> rows = Files.readAllLines(data("lib/counts.tsv"));
    assertThat(rows).hasSize(29);
    for (String row : rows.subList(1, rows.size())) {
      List<String> cells = Splitter.on('\t').splitToList(row);
      byte[] file = Files.readAllBytes(data("lib/" + cells.get(0)));
      GameRecord record = SampleRecords.first(file);
      List<MoveNode> nodes = ImmutableList.copyOf(record.root().walk());
      int suppliedRoot = file[20] == 0 ? 0 : 1;
      long leaves = nodes.stream().filter(node -> node.children().isEmpty()).count();

      assertThat(nodes.size() - suppliedRoot).as(row).isEqualTo(Integer.parseInt(cells.get(2)));
      // Some files lack the last leaf's flag.
      assertThat(leaves - Integer.parseInt(cells.get(3))).as(row).isBetween(0L, 1L);
      assertThat(nodes.stream().filter(node -> node.comment().isPresent()).count())
          .as(row)
          .isEqualTo(Long.parseLong(cells.get(4)));
      assertThat(
              nodes.stream()
                  .mapToInt(
                      node -> node.labels().size() + (node.properties().containsKey("N") ? 1 : 0))
                  .sum())
          .as(row)
          .isEqualTo(Integer.parseInt(cells.get(5)));
      assertThat(Records.parse(Records.toSgf(record))).as(row).isEqualTo(record);
      Path copy = folder.resolve("copy.lib");
      assertThat(Records.write(record, copy, RecordFormat.RENLIB)).as(row).isEmpty();
      assertThat(Records.read(copy)).as(row).isEqualTo(record);
    }
  }

  @Test
  void theBig5DiagramsArePuzzlesForBlack() throws IOException {
    List<GameRecord> puzzles =
        SampleRecords.records(Files.readAllBytes(data("other/diagrams-big5.txt")));

    assertThat(puzzles).hasSize(100);
    assertThat(puzzles.get(0).game())
        .hasToString("black:g7,g9,h6,h7,h8,i8 white:g10,h5,i5,i10,j7,j8 turn:black");
    assertThat(puzzles.get(99).root().comment()).contains("四手五連100\u3000黑先勝");
    assertThat(puzzles).allMatch(puzzle -> puzzle.start().toMove() == Side.BLACK);
    assertThat(puzzles).flatExtracting(GameRecord::warnings).hasSize(1);
  }

  @Test
  void eachLineWithItsWinnerFirstKeepsItsMovesAndItsResult() throws IOException {
    List<String> lines = Files.readAllLines(data("other/result-first.renju"));
    List<GameRecord> games =
        SampleRecords.records(Files.readAllBytes(data("other/result-first.renju")));

    assertThat(Lists.transform(games, SharedDataTest::withWinnerFirst))
        .isEqualTo(Lists.transform(lines, String::trim));
    assertThat(games).filteredOn(game -> game.game().foul().isPresent()).hasSize(105);
  }

  private static String withWinnerFirst(GameRecord record) {
    return record
            .result()
            .map(result -> result.winner().map(Side::id).orElse("draw"))
            .orElse("unknown")
        + record.moveNodes().stream()
            .map(node -> " " + node.move().orElseThrow())
            .collect(Collectors.joining())
            .replace("pass", "--");
  }

  @ParameterizedTest
  @CsvSource({
    "4th_is_a_pass.pos, 1, h8 i8 g8 pass j8",
    "example.pos, 1, a15 b15 c15 d15 e15 f15 g15 h15 i15 j15 k15 l15 m15 n15 o15 a1 b1 c1 d1 e1 f1"
        + " g1 h1 i1 j1 k1 l1 m1 n1 o1",
    "nocomments.bdt, 4, h8 h7 f7 i5 h6 i8 i7 j8 i6 j5"
  })
  void theSmallFilesOpen(String name, int games, String first) throws IOException {
    List<GameRecord> records = SampleRecords.records(Files.readAllBytes(data("other/" + name)));

    assertThat(records).hasSize(games).flatExtracting(GameRecord::warnings).isEmpty();
    assertThat(records.get(0).game()).hasToString(first);
  }
}
