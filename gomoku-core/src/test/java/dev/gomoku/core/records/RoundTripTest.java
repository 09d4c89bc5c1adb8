package dev.gomoku.core.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.Game;
import java.io.IOException;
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

  @Property(tries = 200, seed = "2")
  void aGameSurvivesSgfHoweverItEnded(@ForAll long seed) throws IOException {
    Game game = new RandomRecords(seed).endedGame();
    GameRecord back = Records.parse(Records.toSgf(GameRecord.of(game)));
    assertThat(back.game()).isEqualTo(game);
    assertThat(back.warnings()).isEmpty();
  }
}
