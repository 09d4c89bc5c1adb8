package dev.gomoku.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** A file written under a temporary name, so that a failure leaves the old one whole. */
final class PendingFile {
  private final Path target;
  private final Path temporary;
  private final FileChannel channel;
  private final Writer writer;

  PendingFile(Path path) throws IOException {
    boolean exists = Files.exists(path);
    if (exists && !Files.isRegularFile(path)) {
      throw new FileSystemException(path.toString(), null, "not a regular file");
    }
    this.target = exists ? path.toRealPath() : path.toAbsolutePath();
    if (!Files.isDirectory(target.resolveSibling("."))) {
      throw new NoSuchFileException(path.toString(), null, "no such folder");
    }
    this.temporary = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
    this.channel =
        FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    this.writer =
        new BufferedWriter(new OutputStreamWriter(Channels.newOutputStream(channel), UTF_8));
  }

  Writer writer() {
    return writer;
  }

  void commit() throws IOException {
    writer.flush();
    channel.force(false);
    writer.close();
    PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    if (old != null && Files.exists(target)) {
      Files.setPosixFilePermissions(temporary, old.readAttributes().permissions());
    }
    Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
  }

  void discard() throws IOException {
    channel.close();
    Files.deleteIfExists(temporary);
  }
}
