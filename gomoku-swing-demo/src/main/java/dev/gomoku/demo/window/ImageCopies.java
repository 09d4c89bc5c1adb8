package dev.gomoku.demo.window;

import dev.gomoku.core.support.AtomicFile;
import dev.gomoku.demo.config.ConfigFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Our copies of the user's images. Each keeps its name, in a folder of its own. */
record ImageCopies(Path folder) {
  /** Returns a copy, or the image itself if none can be made. */
  Path keep(Path image) {
    Path copy = folder.resolve(UUID.randomUUID().toString()).resolve(image.getFileName());
    try {
      ConfigFolder.makeFor(copy);
      AtomicFile.writeStream(copy, out -> Files.copy(image, out));
      return copy;
    } catch (IOException e) {
      return image;
    }
  }

  /** Deletes an image if it is one of the copies. */
  void drop(Path image) {
    Path own = image.normalize().getParent();
    if (own != null && folder.normalize().equals(own.getParent()) && image.toFile().delete()) {
      own.toFile().delete();
    }
  }
}
