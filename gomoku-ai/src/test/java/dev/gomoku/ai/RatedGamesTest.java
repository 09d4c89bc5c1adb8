package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The levels play as they did when they were rated, in release 0.2.0, whatever the engine does. */
class RatedGamesTest {
  @ParameterizedTest
  @CsvFileSource(resources = "rated-games.csv")
  void aLevelRepeatsItsGameAgainstItself(int level, String rule, String moves) {
    Game rated = Game.start(Rules.parse(rule)).play(moves);
    try (Strategy player = Level.of(level).newStrategy()) {
      for (int ply = 0; ply < rated.ply(); ply++) {
        SearchContext request = SearchContext.of(rated.atPly(ply), Limits.none()).withSeed(7);
        assertThat(player.chooseMove(request.position(), request))
            .isEqualTo(rated.moves().get(ply));
      }
    }
  }
}
