package dev.gomoku.cli.options;

import java.nio.file.Path;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * The mixin for what {@code match}, {@code rate}, {@code selfplay}, {@code tune} and {@code train}
 * share.
 */
@SuppressWarnings("NullAway.Init") // picocli fills the annotated fields.
public final class RunOptions {

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the games and the results. The same command resumes from it.")
  public @Nullable Path out;

  @Mixin public BoardOptions board = new BoardOptions();

  @Option(names = "--seed", paramLabel = "N", description = "Varies the games. Default: 0.")
  public long seed;

  @Option(
      names = "--concurrency",
      paramLabel = "N",
      description = "Games at once. Default: as many as the processors can run.")
  @Nullable Integer concurrency;

  @Mixin public JsonOption json = new JsonOption();

  /** Gives a run the {@code --concurrency}, if there is one, by the run's own setter. */
  public <T> T withConcurrency(T run, BiFunction<T, Integer, T> setter) {
    return concurrency == null ? run : setter.apply(run, concurrency);
  }

  /** Returns the folder, for a command that is of no use without one. */
  public Path requiredOut() {
    if (out == null) {
      throw new ParameterException(command.commandLine(), "Missing required option: '--out=DIR'");
    }
    return out;
  }
}
