package example.network;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.gomoku.ai.PolicyValueProvider;
import dev.gomoku.ai.PolicyValueSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Makes {@code mcts:network=onnx,weights=FILE} play with a model that train.py has saved. */
public final class OnnxProvider implements PolicyValueProvider {
  @Override
  public String name() {
    return "onnx";
  }

  /** All games share one session, which is thread-safe and lasts as long as the process. */
  @Override
  public Supplier<PolicyValueSource> load(Optional<Path> weights) throws IOException {
    Path model = weights.orElseThrow(() -> new IOException("it needs weights=FILE"));
    OrtEnvironment runtime = OrtEnvironment.getEnvironment();
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      // The arena already runs a game on each core.
      options.setIntraOpNumThreads(1);
      OrtSession session = runtime.createSession(model.toString(), options);
      if (!session.getInputNames().equals(Set.of("planes"))
          || !session.getOutputNames().containsAll(Set.of("policy", "value"))) {
        session.close();
        throw new IOException(model + " must take 'planes', and give 'policy' and 'value'");
      }
      return () -> new OnnxNetwork(session);
    } catch (OrtException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
