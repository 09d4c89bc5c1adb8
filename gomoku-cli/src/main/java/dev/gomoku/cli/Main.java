package dev.gomoku.cli;

import dev.gomoku.arena.Provenance;
import dev.gomoku.cli.commands.Subcommands;
import dev.gomoku.cli.commands.TerminalOwner;
import dev.gomoku.cli.commands.Version;
import dev.gomoku.cli.options.Converters;
import dev.gomoku.cli.options.GarbledWords;
import dev.gomoku.cli.output.CommandText;
import dev.gomoku.cli.output.Errors;
import dev.gomoku.cli.output.Terminal;
import dev.gomoku.cli.output.Units;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Rules;
import dev.gomoku.core.support.TemporaryFiles;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The entry point: picks the subcommand, runs it, and turns what it throws into one line. */
@Command(
    name = "gomoku",
    description = "Five in a row: play, analyse and judge games.",
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nRun 'gomoku COMMAND --help' for a command's options.",
    versionProvider = Version.class)
@SuppressWarnings("NullAway.Init") // picocli fills the annotated fields.
public final class Main implements Callable<Integer>, TerminalOwner {
  private final Terminal terminal;

  @Spec CommandSpec spec;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  Main(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Runs the command and ends the process with its exit status. */
  public static void main(String[] args) {
    // So that Ctrl-C leaves no half-written file behind.
    Runtime.getRuntime().addShutdownHook(new Thread(TemporaryFiles::discardAll));
    System.exit(run(Terminal.system(), args));
  }

  static int run(Terminal terminal, String... args) {
    System.setProperty(Provenance.COMMAND_PROPERTY, CommandText.of(args));
    CommandLine line = new CommandLine(new Main(terminal));
    for (String name : commandsNeeded(args)) {
      line.addSubcommand(name, Subcommands.named(name));
    }
    StringWriter help = new StringWriter();
    int status =
        line.registerConverter(Duration.class, Converters.of(Units::parseDuration))
            .registerConverter(Rules.class, Converters.of(Rules::parse))
            .registerConverter(BoardSize.class, Converters.of(BoardSize::parse))
            .registerConverter(Path.class, Converters.of(GarbledWords::toPath))
            .registerConverter(Cell.class, Converters.of(Cell::parse))
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setOut(new PrintWriter(help))
            .setParameterExceptionHandler(
                (e, unused) -> Errors.reportUsage(e, Subcommands.NAMES, terminal))
            .setExecutionExceptionHandler((e, command, parsed) -> Errors.report(e, terminal))
            .execute(args);
    try {
      terminal.print(help.toString());
      return status;
    } catch (Terminal.OutputException e) {
      return Errors.report(e, terminal);
    }
  }

  /** Reading a command's annotations takes time, so only the help and errors read them all. */
  private static List<String> commandsNeeded(String[] args) {
    for (String word : args) {
      if (!word.equals("--verbose")) {
        return Subcommands.NAMES.contains(word) ? List.of(word) : Subcommands.NAMES;
      }
    }
    return Subcommands.NAMES;
  }

  @Option(
      names = "--verbose",
      scope = ScopeType.INHERIT,
      description = "Show stack traces and the log.")
  void setVerbose(boolean verbose) {
    terminal.setVerbose(verbose);
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", verbose ? "debug" : "warn");
  }

  @Override
  public Terminal terminal() {
    return terminal;
  }

  @Override
  public Integer call() {
    throw new ParameterException(
        spec.commandLine(), "name a command: " + String.join(", ", Subcommands.NAMES));
  }
}
