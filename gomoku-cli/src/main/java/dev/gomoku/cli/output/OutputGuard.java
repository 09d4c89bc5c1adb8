package dev.gomoku.cli.output;

import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.RecordReader;
import dev.gomoku.core.records.Records;
import dev.gomoku.core.support.AtomicFile;
import dev.gomoku.core.support.FileKind;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/**
 * Keeps a command from replacing a file that it reads, or one of another kind. Call it before any
 * work. A file counts as read, under any of its names, if another argument names it or if it is
 * standard input.
 */
public final class OutputGuard {
  private static final String STANDARD_INPUT = "/dev/stdin";
  private static final int ITEMS_LOOKED_AT = 100;

  private final CommandSpec command;
  private final String option;

  /** Guards what one option of the command makes it write. */
  public OutputGuard(CommandSpec command, String option) {
    this.command = command;
    this.option = option;
  }

  /** Checks a file that may replace only one of its own kind, and that it can be written. */
  public void checkFile(Path file, FileKind kind) throws IOException {
    checkNotRead(List.of(file));
    try {
      kind.checkReplaceable(file);
    } catch (FileAlreadyExistsException e) {
      throw new ParameterException(command.commandLine(), option + " " + Errors.describe(e), e);
    }
    AtomicFile.checkWritable(file, 1);
  }

  /** Checks files whose kinds the library checks, such as those that it names in a folder. */
  public void checkNotRead(List<Path> files) throws IOException {
    for (Path file : files) {
      if (isRead(file)) {
        throw new ParameterException(
            command.commandLine(), option + " would replace the input " + file);
      }
    }
  }

  /**
   * Checks a file that the option itself names, which may replace anything but games in another
   * format. An input passes, and the command must see to it that nothing of it is lost.
   *
   * @param format what is to be written, or null for a picture
   */
  public void checkGames(Path file, @Nullable RecordFormat format) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isReadable(file) || isRead(file)) {
      return;
    }
    RecordFormat held = formatOf(file);
    if (held != null && held != format) {
      throw new ParameterException(
          command.commandLine(),
          option
              + " would replace the "
              + held.id()
              + " games in "
              + file
              + ": delete it first, or name another file");
    }
  }

  /**
   * Returns the format of a file's games, if it has any. A collection whose first games are broken
   * is still one, but any XML passes for rif.
   */
  public static @Nullable RecordFormat formatOf(Path file) throws IOException {
    try (RecordReader items = Records.open(file)) {
      boolean games =
          items.stream().limit(ITEMS_LOOKED_AT).anyMatch(item -> item.record().isPresent());
      return games ? items.format().orElse(null) : null;
    }
  }

  /** Tells whether the command reads a file. */
  public boolean isRead(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    for (ArgSpec argument : command.args()) {
      if (!argument.equals(command.findOption(option)) && mayNameFiles(argument)) {
        for (String word : argument.originalStringValues()) {
          if (names(word, file)) {
            return true;
          }
        }
      }
    }
    return names(STANDARD_INPUT, file);
  }

  private static boolean mayNameFiles(ArgSpec argument) {
    Class<?> type = argument.auxiliaryTypes()[0];
    return type == String.class || type == Path.class;
  }

  /** {@code File} takes any word, where {@code Path} throws for some. */
  private static boolean names(String word, Path file) throws IOException {
    return new File(word).isFile() && Files.isSameFile(Path.of(word), file);
  }
}
