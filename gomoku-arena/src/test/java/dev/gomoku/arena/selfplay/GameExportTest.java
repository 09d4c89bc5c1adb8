package dev.gomoku.arena.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameExportTest {
  private static final BoardSize SIZE = new BoardSize(9, 7);

  /** Black's d4 would be a double-three, when Black plays i7. */
  private static final Game GAME =
      Game.start(Rules.renju(), SIZE).play("e4 a1 f4 c1 d5 a7 d3 g1 i7");

  @TempDir Path folder;

  private ByteBuffer array(int part, String name) throws IOException {
    try (ZipFile zip = new ZipFile(folder.resolve("part-000000" + part + ".npz").toFile())) {
      ByteBuffer bytes =
          ByteBuffer.wrap(zip.getInputStream(zip.getEntry(name + ".npy")).readAllBytes())
              .order(ByteOrder.LITTLE_ENDIAN);
      return bytes.position(10 + bytes.getShort(8)).slice().order(ByteOrder.LITTLE_ENDIAN);
    }
  }

  @Test
  void writesEachMoveWithItsLegalCellsAndTheRecordedResult() throws IOException {
    WrittenArrays written;
    try (GameExport export = GameExport.to(folder)) {
      assertThat(export.add(GameRecord.of(GAME))).isFalse();
      for (int i = 0; i < 101; i++) {
        export.add(GameRecord.of(GAME.resign(Side.WHITE)));
      }
      export.add(GameRecord.of(Game.start(Rules.renju()).play("h8").agreeDraw()));
      written = export.finish();
    }
    ByteBuffer legal = array(1, "legal");

    assertThat(written.totals()).isEqualTo(new SelfPlay.Totals(2, 101, 909));
    assertThat(written.warnings())
        .containsExactly(
            "Skipped 1 game without a result.",
            "Skipped 1 game of other rules or another board than renju on 9x7.");
    assertThat(
            IntStream.range(0, 63)
                .filter(cell -> legal.get(8 * 63 + cell) == 0)
                .mapToObj(cell -> Cell.of(cell % 9, cell / 9).toString()))
        .containsExactlyInAnyOrder("e4", "a1", "f4", "c1", "d5", "a7", "d3", "g1", "d4");
    assertThat(
            List.of(
                array(1, "result").getFloat(0),
                array(1, "result").getFloat(4),
                array(1, "policy").getFloat(4 * 31)))
        .containsExactly(1f, 0f, 1f);
    assertThat(array(1, "game").getInt(0)).isEqualTo(100);
    assertThatThrownBy(() -> GameExport.to(folder)).hasMessageContaining("holds arrays already");
  }
}
