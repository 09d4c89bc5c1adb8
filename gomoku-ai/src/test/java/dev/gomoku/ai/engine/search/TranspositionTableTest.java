package dev.gomoku.ai.engine.search;

import static dev.gomoku.ai.engine.search.TranspositionTable.LOWER;
import static dev.gomoku.ai.engine.search.TranspositionTable.MISS;
import static dev.gomoku.ai.engine.search.TranspositionTable.UPPER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.threat.Grid;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TranspositionTableTest {
  private final TranspositionTable table = new TranspositionTable();

  @Property(seed = "6")
  void anEntryComesBackWhole(
      @ForAll long hash,
      @ForAll @IntRange(max = Grid.NO_CELL) int move,
      @ForAll @IntRange(min = 1, max = 3) int bound,
      @ForAll @IntRange(max = 255) int halfPlies,
      @ForAll @IntRange(min = -ScoreScale.WIN, max = ScoreScale.WIN) int score) {
    table.reset(10_000);
    table.store(hash, move, bound, halfPlies / 2f, score);
    long entry = table.probe(hash);
    assertThat(TranspositionTable.move(entry)).isEqualTo(move);
    assertThat(TranspositionTable.bound(entry)).isEqualTo(bound);
    assertThat(TranspositionTable.depth(entry)).isEqualTo(halfPlies / 2f);
    assertThat(TranspositionTable.score(entry)).isEqualTo(score);
    assertThat(table.probe(hash ^ Long.MIN_VALUE)).isEqualTo(MISS);
  }

  @Example
  void aFullBucketGivesUpItsShallowestEntry() {
    table.reset(0);
    int[] depths = {7, 2, 9, 5, 4};
    for (int i = 0; i < depths.length; i++) {
      table.store((i + 1L) << 40, i, LOWER, depths[i], 0);
    }
    for (int i = 0; i < depths.length; i++) {
      assertThat(TranspositionTable.move(table.probe((i + 1L) << 40)))
          .isEqualTo(depths[i] == 2 ? Grid.NO_CELL : i);
    }
  }

  @Example
  void aResultWithoutAMoveKeepsTheOldMove() {
    table.reset(0);
    table.store(-1, 17, LOWER, 3, 50);
    table.store(-1, Grid.NO_CELL, UPPER, 4, 20);
    assertThat(TranspositionTable.move(table.probe(-1))).isEqualTo(17);
    assertThat(TranspositionTable.score(table.probe(-1))).isEqualTo(20);
  }

  @Example
  void keepsItsContentUntilItHasToGrowOrShrink() {
    table.reuse(100_000, 1_000_000);
    table.store(-1, 17, LOWER, 3, 50);
    table.reuse(0, 1_000_000);
    table.reuse(150_000, 1_000_000);
    assertThat(TranspositionTable.move(table.probe(-1))).isEqualTo(17);
    table.reuse(200_000, 1_000_000);
    assertThat(table.probe(-1)).isEqualTo(MISS);
    table.store(-1, 17, LOWER, 3, 50);
    table.reuse(50_000, 50_000);
    assertThat(table.probe(-1)).isEqualTo(MISS);
  }
}
