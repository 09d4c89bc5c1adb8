package example.network;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.gomoku.ai.PolicyValueSource;
import dev.gomoku.ai.SearchBoard;
import dev.gomoku.core.Side;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Judges a batch of positions in one call of the model. */
final class OnnxNetwork implements PolicyValueSource {
  private final OrtSession session;

  OnnxNetwork(OrtSession session) {
    this.session = session;
  }

  @Override
  public int batchSize() {
    return 8;
  }

  @Override
  public void evaluate(List<Leaf> batch) {
    float[][][][] planes =
        batch.stream().map(leaf -> planesOf(leaf.board())).toArray(float[][][][]::new);
    try (OnnxTensor input = OnnxTensor.createTensor(OrtEnvironment.getEnvironment(), planes);
        OrtSession.Result output = session.run(Map.of("planes", input))) {
      float[][] logits = (float[][]) output.get("policy").orElseThrow().getValue();
      float[] chances = (float[]) output.get("value").orElseThrow().getValue();
      for (int i = 0; i < batch.size(); i++) {
        Leaf leaf = batch.get(i);
        leaf.setPolicy(weightsOf(leaf.moves(), logits[i]));
        leaf.setWinChance(chances[i]);
      }
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    }
  }

  /** As planes_of in train.py: own stones, the opponent's, and ones. */
  private static float[][][] planesOf(SearchBoard board) {
    int width = board.size().width();
    float[][][] planes = new float[3][board.size().height()][width];
    for (int cell = 0; cell < board.size().area(); cell++) {
      Optional<Side> stone = board.stoneAt(cell);
      if (stone.isPresent()) {
        planes[stone.get() == board.toMove() ? 0 : 1][cell / width][cell % width] = 1;
      }
      planes[2][cell / width][cell % width] = 1;
    }
    return planes;
  }

  /** A softmax without the division, which the search does. */
  private static float[] weightsOf(int[] moves, float[] logits) {
    double highest = IntStream.of(moves).mapToDouble(cell -> logits[cell]).max().orElse(0);
    float[] weights = new float[moves.length];
    for (int i = 0; i < moves.length; i++) {
      weights[i] = (float) Math.exp(logits[moves[i]] - highest);
    }
    return weights;
  }
}
