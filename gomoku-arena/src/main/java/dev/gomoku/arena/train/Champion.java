package dev.gomoku.arena.train;

import com.google.common.collect.Lists;
import dev.gomoku.ai.Weights;
import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.weights.BuiltInWeights;
import dev.gomoku.ai.engine.weights.WeightsFile;
import dev.gomoku.arena.storage.ResultFile;
import dev.gomoku.core.Rules;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The best weights so far, which play the games and defend their place in each match.
 *
 * @param coefficients what the weights hold; nothing if the engine plays without a network
 */
record Champion(Weights weights, Optional<Coefficients> coefficients) {
  /** The weights that a training starts from. */
  static Champion atStart(TrainingSettings settings) throws IOException {
    if (settings.start != null) {
      return new Champion(
          Weights.read(settings.start),
          Optional.of(WeightsFile.read(settings.start).coefficients()));
    }
    return settings.fromScratch
        ? new Champion(Weights.none(), Optional.empty())
        : new Champion(Weights.builtIn(), BuiltInWeights.closestTo(settings.rules));
  }

  /** Returns the champion after a number of generations, of which this was the first. */
  Champion after(int finished, TrainingFolder folder, Rules rules) throws IOException {
    int generation = lastPromoted(finished, new GenerationLog(folder).upTo(finished));
    if (generation == 0) {
      return this;
    }
    Path file = folder.weights(generation);
    return new Champion(Weights.read(file), Optional.of(TrainingFolder.readWeights(file, rules)));
  }

  /** Returns 0 if none was. Release 0.1.0 kept no log, and promoted every generation. */
  static int lastPromoted(int finished, List<Generation> log) {
    int generation = finished;
    for (Generation logged : Lists.reverse(log)) {
      if (logged.number() == generation && !logged.isPromoted()) {
        generation--;
      }
    }
    return generation;
  }

  /** Returns the shape that the settings ask for, or else that of these weights. */
  NetworkShape shapeToFit(TrainingSettings settings) {
    if (settings.shape != null) {
      return settings.shape;
    }
    return coefficients.orElse(null) instanceof Parameters own ? own.shape : NetworkShape.USUAL;
  }

  /** Copies the weights, if there are any, to the one name that always holds the best. */
  void publish(TrainingFolder folder, Rules rules) throws IOException {
    if (coefficients.isPresent()) {
      byte[] bytes = new WeightsFile(rules, coefficients.get()).toBytes();
      new ResultFile(folder.best()).write(path -> AtomicFile.writeBytes(path, bytes));
    }
  }
}
