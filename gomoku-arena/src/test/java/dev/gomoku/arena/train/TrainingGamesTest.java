package dev.gomoku.arena.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.Engine;
import dev.gomoku.arena.fit.ScoredGame;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TrainingGamesTest {
  @Test
  void aDeadDrawEndsLongBeforeTheBoardIsFull() {
    BoardSize size = BoardSize.square(9);
    try (Engine engine = Engine.create()) {
      TrainingGames games = new TrainingGames(engine, Rules.freestyle(), size, 500, new Random(1));
      int shortestDraw = size.area();
      for (int i = 0; i < 8; i++) {
        ScoredGame game = games.play();
        shortestDraw = game.result() == 0 ? Math.min(shortestDraw, game.length()) : shortestDraw;
      }

      // A quarter of the board, and then twelve calm moves. Without the rule it would be 57.
      assertThat(shortestDraw).isBetween(33, 56);
    }
  }

  @Test
  void startingWeightsGetDeeperSearches() {
    TrainingSettings settings = new TrainingSettings(Path.of("unused"));
    assertThat(settings.nodes()).isEqualTo(4_000);

    settings.rules = Rules.parse("run=4");
    assertThat(settings.nodes()).isEqualTo(2_000);
  }
}
