package dev.gomoku.core.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.Game;
import dev.gomoku.core.Side;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What is written reads back the same. */
class RoundTripTest {
  @Property(tries = 400, seed = "1")
  void sgfLosesNothing(@ForAll long seed) throws IOException {
    GameRecord record = new RandomRecords(seed).record();
    GameRecord back = Records.parse(Records.toSgf(record));
    assertThat(back).isEqualTo(record).hasSameHashCodeAs(record);
    assertThat(back.assumptions()).isEmpty();
  }

  @Property(tries = 300, seed = "3")
  void plainFormatsKeepTheMoves(@ForAll long seed, @ForAll RowDirection rows) throws IOException {
    RandomRecords random = new RandomRecords(seed);
    Game game = random.stones(random.emptyBoard());
    GameRecord record = GameRecord.of(game).toBuilder().player(Side.BLACK, random.text()).build();
    ReadOptions unstored =
        ReadOptions.defaults().withRules(game.rules()).withSize(record.size()).withRows(rows);

    assertThat(Records.parse(written(record, RecordFormat.PSQ, rows)).game()).isEqualTo(game);
    assertThat(Records.parse(written(record, RecordFormat.POS, rows), unstored).game())
        .isEqualTo(game);
    assertThat(
            Records.parse(
                    written(record, RecordFormat.OFFSET, rows),
                    unstored.withFormat(RecordFormat.OFFSET))
                .game())
        .isEqualTo(game);
  }

  @Property(tries = 650, seed = "4")
  void damagedFilesGiveRecordsOrErrors(@ForAll long seed, @ForAll RecordFormat format)
      throws IOException {
    Random random = new Random(seed);
    byte[] file = SampleRecords.of(format);
    for (int changes = random.nextInt(4); changes > 0; changes--) {
      file[random.nextInt(file.length)] =
          random.nextBoolean() ? file[random.nextInt(file.length)] : (byte) random.nextInt();
    }
    ReaderFuzzer.check(
        random.nextBoolean() ? file : Arrays.copyOf(file, random.nextInt(file.length)),
        ReadOptions.defaults());
  }

  private static String written(GameRecord record, RecordFormat format, RowDirection rows)
      throws IOException {
    StringBuilder text = new StringBuilder();
    RecordWriter.to(text, format).rows(rows).write(record);
    return text.toString();
  }

  @Property(tries = 200, seed = "2")
  void aGameSurvivesSgfHoweverItEnded(@ForAll long seed) throws IOException {
    Game game = new RandomRecords(seed).endedGame();
    GameRecord back = Records.parse(Records.toSgf(GameRecord.of(game)));
    assertThat(back.game()).isEqualTo(game);
    assertThat(back.warnings()).isEmpty();
  }
}
