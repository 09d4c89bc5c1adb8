package dev.gomoku.arena.fit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.weights.WeightsFile;
import dev.gomoku.core.Rules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class AdamTest {
  @Test
  void aSlopeThatNeverEndsStillGivesWeightsThatCanBeRead() throws IOException {
    Parameters parameters = new Parameters(NetworkShape.USUAL);
    Parameters gradient = new Parameters(NetworkShape.USUAL);
    Adam adam = new Adam(parameters);
    for (int step = 0; step < 50; step++) {
      gradient.heads[0].value.weights[0] = 1;
      adam.step(gradient, 10);
    }

    byte[] file = new WeightsFile(Rules.freestyle(), parameters).toBytes();
    Parameters read = (Parameters) WeightsFile.read(new ByteArrayInputStream(file)).coefficients();
    assertThat(read.heads[0].value.weights[0]).isEqualTo(-Coefficients.LARGEST);
  }
}
