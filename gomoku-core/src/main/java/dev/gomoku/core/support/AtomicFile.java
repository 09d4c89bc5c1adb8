package dev.gomoku.core.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A file that is written under a temporary name, so that a failure leaves the old one whole. It is
 * on the disk before it takes the name, and keeps the old one's permissions. Every failure names
 * the path that the caller gave.
 */
public final class AtomicFile implements Closeable {
  /** Something that writes. */
  @FunctionalInterface
  public interface Writing<T> {
    /** Writes to, or writes, its argument. */
    void accept(T value) throws IOException;
  }

  /** The pauses double, so all the attempts take about two seconds. */
  private static final long LONGEST_PAUSE_MILLIS = 1_024;

  private final Path path;
  private final Path target;
  private final Path temporary;
  private final FileChannel channel;
  private final OutputStream bytes = new Bytes();
  private final Writer writer;

  /**
   * Starts a file, which {@link #close} discards unless it has been committed.
   *
   * @throws IOException if it could not be committed, or the disk has no room for a first byte
   */
  public AtomicFile(Path path) throws IOException {
    this(path, UTF_8);
  }

  /** As {@link #AtomicFile(Path)}, for text in another encoding. */
  public AtomicFile(Path path, Charset charset) throws IOException {
    this.writer = new BufferedWriter(new OutputStreamWriter(bytes, charset));
    this.path = path;
    try {
      this.target = targetOf(path);
      this.temporary = TemporaryFiles.nameBeside(target);
      this.channel = TemporaryFiles.create(temporary);
    } catch (IOException e) {
      throw naming(path, e);
    }
    try {
      channel.write(ByteBuffer.allocate(1));
      channel.truncate(0);
    } catch (IOException e) {
      close();
      throw naming(path, e);
    }
  }

  /** Follows links, even to a file that is not there yet, since the move would replace them. */
  private static Path targetOf(Path path) throws IOException {
    try {
      checkReplaceable(path, Files.readAttributes(path, BasicFileAttributes.class));
      return path.toRealPath();
    } catch (NoSuchFileException e) {
      return Files.isSymbolicLink(path)
          ? targetOf(path.resolveSibling(Files.readSymbolicLink(path)))
          : path.toAbsolutePath();
    }
  }

  /** The move would take the place of a pipe, a device or a write-protected file as well. */
  private static void checkReplaceable(Path path, BasicFileAttributes old) throws IOException {
    if (!old.isRegularFile()) {
      throw new IOException(
          old.isDirectory() ? "is a folder, not a regular file" : "not a regular file");
    }
    if (!Files.isWritable(path)) {
      throw new AccessDeniedException(path.toString());
    }
  }

  /** Checks that a file of so many bytes could be written now, and leaves everything as it is. */
  public static void checkWritable(Path path, int size) throws IOException {
    try (AtomicFile file = new AtomicFile(path)) {
      file.bytes.write(new byte[size]);
    }
  }

  /** Checks likewise that a folder takes files or, if it is not there, that it could be made. */
  public static void checkFolderWritable(Path folder, int size) throws IOException {
    Path existing = folder.toAbsolutePath();
    while (Files.notExists(existing, LinkOption.NOFOLLOW_LINKS) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    try {
      if (!Files.readAttributes(existing, BasicFileAttributes.class).isDirectory()) {
        throw new IOException("not a folder");
      }
      checkWritable(TemporaryFiles.nameBeside(existing.resolve("any")), size);
    } catch (IOException e) {
      throw naming(folder, e);
    }
  }

  /** Writes a whole file as UTF-8. */
  public static void write(Path path, Writing<Writer> content) throws IOException {
    try (AtomicFile file = new AtomicFile(path)) {
      content.accept(file.writer);
      file.commit();
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  /** Writes a whole file. */
  public static void writeBytes(Path path, byte[] content) throws IOException {
    writeStream(path, out -> out.write(content));
  }

  /** Writes a whole file piece by piece. */
  public static void writeStream(Path path, Writing<OutputStream> content) throws IOException {
    try (AtomicFile file = new AtomicFile(path)) {
      content.accept(file.bytes);
      file.commit();
    }
  }

  /** Gives a file another name in one step, in place of any file that has that name. */
  public static void move(Path from, Path to) throws IOException {
    patiently(to, file -> Files.move(from, file, StandardCopyOption.ATOMIC_MOVE));
  }

  /** Deletes a file if it is there. */
  public static void delete(Path file) throws IOException {
    patiently(file, Files::deleteIfExists);
  }

  /** Windows refuses to move or delete a file while a virus scanner or an indexer has it open. */
  static void patiently(Path file, Writing<Path> change) throws IOException {
    for (long pause = 1; ; pause *= 2) {
      try {
        change.accept(file);
        return;
      } catch (FileSystemException e) {
        // A sharing violation has no type of its own.
        boolean mayPass =
            e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
        if (!mayPass || pause > LONGEST_PAUSE_MILLIS || Files.isDirectory(file)) {
          throw e;
        }
        Uninterruptibles.sleepUninterruptibly(pause, TimeUnit.MILLISECONDS);
      }
    }
  }

  /** Lets a callback write inside {@link #write}, which throws its exception as it was. */
  public static <T> Consumer<T> unchecked(Writing<T> writing) {
    return value -> {
      try {
        writing.accept(value);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  /** Returns where to write bytes, for a file that is no text. */
  public OutputStream stream() {
    return bytes;
  }

  /** Returns where to write text. */
  public Writer writer() {
    return writer;
  }

  /** Puts the file in its place. */
  public void commit() throws IOException {
    writer.close();
    try {
      channel.force(false);
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(temporary, old.readAttributes().permissions());
      }
      move(temporary, target);
    } catch (IOException e) {
      throw naming(path, e);
    }
    close();
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
      TemporaryFiles.discard(temporary);
    } catch (IOException e) {
      throw naming(path, e);
    }
  }

  /**
   * Restates a failure, which names the temporary file or none. Callers may tell the types apart.
   */
  private static IOException naming(Path path, IOException failure) {
    if (failure instanceof ClosedChannelException) {
      return failure;
    }
    String name = path.toString();
    IOException named;
    if (failure instanceof NoSuchFileException) {
      named = new NoSuchFileException(name, null, "no such folder");
    } else if (failure instanceof AccessDeniedException) {
      named = new AccessDeniedException(name, null, "permission denied");
    } else {
      String reason =
          failure instanceof FileSystemException file ? file.getReason() : failure.getMessage();
      named = new FileSystemException(name, null, reason);
    }
    named.initCause(failure);
    return named;
  }

  /** Closing this leaves the channel open, so that the file stays locked until it has its name. */
  private final class Bytes extends OutputStream {
    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value});
    }

    @Override
    public void write(byte[] values, int offset, int length) throws IOException {
      ByteBuffer rest = ByteBuffer.wrap(values, offset, length);
      try {
        while (rest.hasRemaining()) {
          channel.write(rest);
        }
      } catch (IOException e) {
        throw naming(path, e);
      }
    }
  }
}
