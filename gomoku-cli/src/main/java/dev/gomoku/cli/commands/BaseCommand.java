package dev.gomoku.cli.commands;

import dev.gomoku.cli.options.GarbledWords;
import dev.gomoku.cli.options.LanguageOption;
import dev.gomoku.cli.output.Errors;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.OutputGuard;
import dev.gomoku.cli.output.Terminal;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/**
 * A subcommand, to be listed in {@link Subcommands}. An exception from {@link #run} becomes one
 * line on standard error and status 1, or status 2 if it is a {@link #usageError}.
 */
@Command(sortOptions = false, abbreviateSynopsis = true)
@SuppressWarnings("NullAway.Init") // picocli fills the annotated fields.
abstract class BaseCommand implements Callable<Integer> {
  @ParentCommand TerminalOwner main;
  @Spec CommandSpec spec;

  /** Does the work, and returns an {@link ExitStatus}. */
  abstract int run() throws IOException, InterruptedException;

  /** A command that does not starts a little sooner. */
  boolean mayUseNetwork() {
    return true;
  }

  @Override
  public final Integer call() throws IOException, InterruptedException {
    GarbledWords.check(spec, terminal());
    for (CommandSpec mixin : spec.mixins().values()) {
      if (mixin.userObject() instanceof LanguageOption language) {
        language.warnIfUnknown(terminal());
      }
    }
    if (mayUseNetwork()) {
      VectorModule.load();
    }
    try {
      return run();
    } catch (VirtualMachineError | LinkageError e) {
      // Too large a table or a broken plugin deserves one line as well.
      return Errors.report(e, terminal());
    } finally {
      terminal().clearStatus();
    }
  }

  final Terminal terminal() {
    return main.terminal();
  }

  /** Returns the guard for what an option such as {@code --out} makes this command write. */
  final OutputGuard guard(String option) {
    return new OutputGuard(spec, option);
  }

  final ParameterException usageError(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
