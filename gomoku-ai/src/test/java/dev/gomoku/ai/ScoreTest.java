package dev.gomoku.ai;

import static dev.gomoku.core.Side.BLACK;
import static dev.gomoku.core.Side.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.core.Side;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScoreTest {
  @Test
  void aWinChanceGivesItsEstimateBack() {
    for (int points : new int[] {-1500, -1, 0, 200, 3000}) {
      Score score = Score.estimate(Side.WHITE, points);
      assertThat(Score.ofWinChance(Side.WHITE, score.winChance())).isEqualTo(score);
    }
    assertThat(Score.ofWinChance(Side.BLACK, 1).points()).isEqualTo(Score.MAX_ESTIMATE);
    assertThat(Score.ofWinChance(Side.BLACK, 0).points()).isEqualTo(-Score.MAX_ESTIMATE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Score.ofWinChance(Side.BLACK, Double.NaN));
  }

  @Test
  void turnsRoundForTheOtherSide() {
    assertThat(Score.estimate(BLACK, 200)).hasToString("Black +200 (70%)");
    assertThat(Score.estimate(BLACK, 200).forSide(WHITE)).hasToString("White -200 (30%)");
    assertThat(Score.winIn(WHITE, 7).forSide(BLACK)).hasToString("Black loses in 7");
    assertThat(Score.lossIn(BLACK, 2).winChance()).isZero();
  }

  @Test
  void pointsOrderLossesEstimatesAndWins() {
    Stream<Score> worstFirst =
        Stream.of(
            Score.lossIn(BLACK, 2),
            Score.lossIn(BLACK, 8),
            Score.estimate(BLACK, Integer.MIN_VALUE),
            Score.estimate(BLACK, Integer.MAX_VALUE),
            Score.winIn(BLACK, 9),
            Score.winIn(BLACK, 1));
    assertThat(worstFirst.map(Score::points)).isSorted().doesNotHaveDuplicates();
    assertThat(Score.estimate(BLACK, Integer.MAX_VALUE).plies()).isEmpty();
  }
}
