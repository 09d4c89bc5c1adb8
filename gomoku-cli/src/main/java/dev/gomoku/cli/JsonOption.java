package dev.gomoku.cli;

import picocli.CommandLine.Option;

/** The mixin for {@code --json}. */
final class JsonOption {
  @Option(names = "--json", description = "Print one JSON object a line, and nothing else.")
  boolean wanted;

  boolean isWanted() {
    return wanted;
  }
}
