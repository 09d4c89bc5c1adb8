package dev.gomoku.arena.train;

import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.weights.WeightsFile;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.storage.ResultFile;
import dev.gomoku.arena.storage.RunFolder;
import dev.gomoku.arena.storage.RunIdentity;
import dev.gomoku.arena.storage.RunKind;
import dev.gomoku.arena.storage.RunRefusal;
import dev.gomoku.core.support.AtomicFile;
import dev.gomoku.core.support.FileKind;
import dev.gomoku.core.support.TemporaryFiles;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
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

  /** Checks the folder, and takes it for a whole run or a shard. */
  RunFolder claim(Shard shard) throws IOException {
    checkNothingIsLost();
    if (Files.isRegularFile(folder.gamesFolder(next))) {
      throw new FileSystemException(folder.gamesFolder(next).toString(), null, "not a folder");
    }
    RunIdentity wanted = settings.identity();
    try {
      return RunFolder.claim(folder.path(), wanted, shard);
    } catch (RunRefusal refusal) {
      checkStart(wanted);
      throw refusal;
    }
  }

  /** The identity has only the hash of the weights, and a user knows them by their file. */
  private void checkStart(RunIdentity wanted) throws IOException {
    boolean differs =
        RunFolder.identityIn(folder.path(), RunKind.TRAINING)
            .filter(
                stored ->
                    !stored.settings().path("weights").equals(wanted.settings().path("weights")))
            .isPresent();
    if (settings.start != null && differs) {
      throw new IOException(
          "%s has changed, or is not what the training in %s started from. Use the same, or another folder"
              .formatted(settings.start, folder.path()));
    }
  }

  /** Needs the folder to itself. */
  void checkRoomForGeneration(NetworkShape shape) throws IOException {
    // First, as they may be what has filled the disk.
    TemporaryFiles.removeLeftovers(folder.gamesFolder(next));
    AtomicFile.checkFolderWritable(
        folder.path(), new WeightsFile(settings.rules, new Parameters(shape)).toBytes().length);
    AtomicFile.checkFolderWritable(folder.gamesFolder(next), 1);
    AtomicFile.checkWritable(folder.best(), 1);
    AtomicFile.checkWritable(log.file(), 1);
  }

  private void checkNothingIsLost() throws IOException {
    checkWeights(folder.best());
    new ResultFile(folder.best()).checkUnedited();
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
    if (next == 1 && !Files.exists(RunKind.TRAINING.identityFileIn(folder.path()))) {
      throw inTheWay(file, "is not from this training");
    }
  }

  private static IOException inTheWay(Path file, String why) {
    return new FileAlreadyExistsException(
        file.toString(), null, "would be replaced, but " + why + ADVICE);
  }
}
