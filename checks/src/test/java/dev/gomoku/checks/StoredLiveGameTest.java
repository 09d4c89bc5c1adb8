package dev.gomoku.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** Live games and JSON that earlier releases stored still mean the same. */
class StoredLiveGameTest {
  private static final Path STORED = Project.STORED.resolveSibling("0.2");

  public record Values(
      Game game,
      Position position,
      Board board,
      Outcome outcome,
      RecordedResult result,
      Opening opening) {}

  private static LiveGame live() throws IOException {
    return LiveGame.parse(Files.readString(STORED.resolve("live-game.txt")));
  }

  @Test
  void aLiveGameInItsOpening() throws IOException {
    LiveGame live = live();

    assertThat(live.opening().orElseThrow())
        .hasToString("rif [h8, h9, h10, black, g9, offer i9 i10]");
    assertThat(live.seatOf(Side.BLACK)).isEqualTo(Seat.SECOND);
    assertThat(live.drawOfferedBy()).contains(Seat.SECOND);
    assertThat(live.events()).hasSize(10);
    assertThat(live.timeLeft(Seat.FIRST).orElseThrow()).hasMillis(57_830);
    assertThat(live.flagFallsAt()).contains(Instant.parse("2030-01-01T12:00:31.106Z"));
    assertThat(Records.read(STORED.resolve("live-game.sgf"))).isEqualTo(live.toRecord("Ada", "Bo"));
  }

  @Test
  void aLiveGameThatWasPausedAndAborted() throws IOException {
    String text = Files.readString(STORED.resolveSibling("0.3/live-game.txt")).trim();
    LiveGame live = LiveGame.parse(text);

    assertThat(live.isAborted()).isTrue();
    assertThat(live.timeLeft(Seat.FIRST).orElseThrow()).hasSeconds(58);
    assertThat(live.timeLeft(Seat.SECOND).orElseThrow()).hasSeconds(29);
    assertThat(live.takeBacksLeft(Seat.FIRST)).hasValue(0);
    assertThat(live.toText()).isEqualTo(text);
  }

  @Test
  void theCoresValuesAsJson() throws IOException {
    Game game =
        Game.start(Rules.renju()).play("g8 a1 i8 c1 h7 e1 h9 g1").playRefereed(Cell.parse("h8"));
    Outcome foul = game.outcome().orElseThrow();

    assertThat(new ObjectMapper().readValue(STORED.resolve("values.json").toFile(), Values.class))
        .isEqualTo(
            new Values(
                game,
                game.position(),
                game.board(),
                foul,
                RecordedResult.of(foul),
                live().opening().orElseThrow()));
  }
}
