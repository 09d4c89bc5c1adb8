package dev.gomoku.demo.settings;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Finds the folder where this platform expects a program to keep its settings. */
public final class ConfigFolder {
  private ConfigFolder() {}

  /** Returns the folder in {@code GOMOKU_CONFIG_DIR}, or else the platform's. */
  public static Path find() {
    return find(
        System.getProperty("os.name", ""),
        Path.of(System.getProperty("user.home", "")),
        System.getenv());
  }

  static Path find(String system, Path home, Map<String, String> environment) {
    return variable(environment, "GOMOKU_CONFIG_DIR")
        .orElseGet(() -> usual(system, home, environment));
  }

  private static Path usual(String system, Path home, Map<String, String> environment) {
    if (system.startsWith("Windows")) {
      return variable(environment, "APPDATA")
          .orElse(home.resolve("AppData/Roaming"))
          .resolve("Gomoku");
    }
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Application Support/Gomoku");
    }
    return variable(environment, "XDG_CONFIG_HOME")
        .filter(Path::isAbsolute)
        .orElse(home.resolve(".config"))
        .resolve("gomoku");
  }

  private static Optional<Path> variable(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).filter(text -> !text.isBlank()).map(Path::of);
  }
}
