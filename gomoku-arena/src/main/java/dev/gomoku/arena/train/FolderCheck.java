package dev.gomoku.arena.train;

import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.weights.WeightsFile;
import dev.gomoku.core.support.AtomicFile;
import dev.gomoku.core.support.FileKind;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds out, before anything is written, whether a training would destroy a file or lack room. */
final class FolderCheck {
  private static final String ADVICE = ": move it away, or use another folder";
  private static final FileKind WEIGHTS = new FileKind("a file of weights" + ADVICE, "GMKW");

  private final TrainingSettings settings;
  private final TrainingFolder folder;
  private final GenerationLog log;
  private final int next;

  FolderCheck(TrainingSettings settings) {
    this.settings = settings;
    this.folder = new TrainingFolder(settings.folder);
    this.log = new GenerationLog(folder);
    this.next = folder.lastFinished(Training.MAX_GENERATIONS) + 1;
  }

  void beforeRun() throws IOException {
    checkNothingIsLost();
    // First, as they may be what has filled the disk.
    folder.removeLeftovers(next);
    checkRoom(new WeightsFile(settings.rules, new Parameters(NetworkShape.USUAL)).toBytes().length);
    if (Files.isDirectory(folder.path())) {
      AtomicFile.checkWritable(folder.best(), 1);
      AtomicFile.checkWritable(log.file(), 1);
    }
  }

  /** Other shards may be writing on machines whose locks we cannot see, so nothing is removed. */
  void beforeShard() throws IOException {
    checkNothingIsLost();
    checkRoom(1);
  }

  private void checkRoom(int bytes) throws IOException {
    AtomicFile.checkFolderWritable(folder.path(), bytes);
    AtomicFile.checkFolderWritable(folder.gamesFolder(next), 1);
  }

  private void checkNothingIsLost() throws IOException {
    checkWeights(folder.best());
    checkWeights(folder.candidate(next));
    // This refuses a log that is not ours.
    log.upTo(next);
  }

  private void checkWeights(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return;
    }
    WEIGHTS.checkReplaceable(file);
    if (settings.start != null && Files.isSameFile(settings.start, file)) {
      throw inTheWay(file, "holds the weights to start from");
    }
    if (next == 1 && !Files.exists(folder.path().resolve(FolderClaim.NAME))) {
      throw inTheWay(file, "is not from this training");
    }
  }

  private static IOException inTheWay(Path file, String why) {
    return new FileAlreadyExistsException(
        file.toString(), null, "would be replaced, but " + why + ADVICE);
  }
}
