package dev.gomoku.checks;

import java.net.URISyntaxException;
import java.nio.file.Path;

/** Where the project's files are. */
public final class Project {
  public static final Path ROOT = Path.of(System.getProperty("gomoku.root")).normalize();

  /** Files as version 0.1 wrote them. They are never changed: a new format adds a new folder. */
  public static final Path STORED = ROOT.resolve("checks/src/test/resources/stored/0.1");

  private Project() {}

  /** Returns the jar, or the folder of classes, that holds a class. */
  static Path jarOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
