package dev.gomoku.arena.planning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.Level;
import java.util.List;
import org.junit.jupiter.api.Test;

class LevelBudgetTest {
  @Test
  void onlyALevelsNameIsTakenForALevel() {
    assertThat(LevelBudget.levelNamed("HARD")).contains(Level.HARD);
    assertThat(LevelBudget.levelNamed("book:a.sgf,then=elo:1234")).contains(Level.ofElo(1234));
    assertThat(List.of("5", "level:11", "elo:mine", "elo:9000", "engine"))
        .allMatch(name -> LevelBudget.levelNamed(name).isEmpty());
  }
}
