package dev.gomoku.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.ai.Limits;
import dev.gomoku.arena.Entrant;
import dev.gomoku.arena.Match;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.Provenance;
import dev.gomoku.arena.StoredMatch;
import dev.gomoku.arena.report.Reports;
import dev.gomoku.arena.selfplay.GameExport;
import dev.gomoku.arena.selfplay.SelfPlay;
import dev.gomoku.arena.selfplay.WrittenArrays;
import dev.gomoku.arena.tune.Tuner;
import dev.gomoku.core.BoardSize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The folders of runs as release 0.3 stores them, and older ones that grow. */
class StoredRunsTest {
  @TempDir Path folder;

  private void copy(String stored) throws IOException {
    try (Stream<Path> files = Files.list(Project.STORED.resolveSibling(stored))) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
  }

  @Test
  void aMatchIsExtendedAndKeepsWhatMadeIt() throws IOException {
    copy("0.3/match");
    MatchResult result =
        Match.of(Entrant.named("threat"), Entrant.named("random"))
            .size(BoardSize.square(9))
            .limits(Limits.nodes(100))
            .games(6)
            .folder(folder)
            .run();

    assertThat(result.resumedGames()).isEqualTo(4);
    assertThat(result.madeBy()).hasSize(3).endsWith(Provenance.current());
    assertThat(result.madeBy().get(0))
        .extracting(Provenance::version, Provenance::kernels)
        .containsExactly("0.3.0", "scalar");
  }

  @Test
  void aMatchOfAnEarlierReleaseSaysThatItsMakerIsUnknown() throws IOException {
    copy("0.2/match");

    assertThat(StoredMatch.open(folder).result().madeBy()).containsExactly(Provenance.NOT_RECORDED);
  }

  @Test
  void aSelfPlayResumes() throws IOException, InterruptedException {
    copy("0.3/selfplay");
    WrittenArrays written =
        SelfPlay.named("threat")
            .size(BoardSize.square(9))
            .limits(Limits.nodes(100))
            .games(1)
            .run(folder);

    assertThat(written.resumedGames()).isEqualTo(1);
    assertThat(written.warnings()).isEmpty();
    assertThat(written.madeBy())
        .singleElement()
        .extracting(Provenance::command)
        .asString()
        .startsWith("gomoku selfplay threat");
  }

  @Test
  void anExportIsNotReplaced() throws IOException {
    copy("0.3/export");

    assertThatThrownBy(() -> GameExport.to(folder)).hasMessageContaining("holds arrays already");
    assertThatThrownBy(() -> SelfPlay.named("threat").writeTo(folder))
        .hasMessageContaining("from another self-play");
  }

  @Test
  void aTuningKeepsItsHistory() throws IOException {
    copy("0.3/tuning");
    List<String> history = Files.readAllLines(folder.resolve("history.csv"));
    Reports.writeAll(Tuner.merge(folder), folder);

    assertThat(Files.readAllLines(folder.resolve("history.csv"))).hasSize(7).isEqualTo(history);
  }
}
