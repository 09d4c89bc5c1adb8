package dev.gomoku.cli.options;

import dev.gomoku.ai.BookName;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.protocol.OutsideBrain;
import dev.gomoku.arena.Entrant;
import dev.gomoku.arena.selfplay.SelfPlay;
import dev.gomoku.arena.tune.Tuner;
import dev.gomoku.cli.output.Errors;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.function.Supplier;
import java.util.jar.JarFile;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The mixin for {@code --plugin}, which turns a STRATEGY word into a strategy. */
@SuppressWarnings("NullAway.Init") // picocli fills the annotated fields.
public final class StrategyOptions {
  /** What a STRATEGY can be, for a command's help. */
  public static final String CHOICES =
      "engine, engine:threads=N,weights=FILE,evaluator=NAME,parameters=FILE, mcts, mcts:network=NAME,weights=FILE, level:1 to level:10, easy, medium, hard, random,"
          + " longest-run, score-table, threat, a name from a plugin, any with values as in mine:defence=0.8, book:FILE,then=STRATEGY, or cmd:COMMAND for an outside"
          + " brain.";

  private static final String OUTSIDE_BRAIN = "cmd:";

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--plugin",
      paramLabel = "JAR",
      description = "A jar, or a folder of classes, with more strategies. May be repeated.")
  List<Path> plugins = new ArrayList<>();

  // Never closed: a strategy may load more of its classes until the process ends.
  private @Nullable ClassLoader loader;

  /**
   * Returns a maker of the strategy that a word names.
   *
   * @throws ParameterException if there is none, or a plugin cannot be read
   */
  public Supplier<Strategy> resolve(String word) {
    BookName book = BookName.parse(word).orElse(null);
    if (book != null) {
      return lookUp(() -> book.before(resolve(book.strategy())));
    }
    if (word.startsWith(OUTSIDE_BRAIN)) {
      return lookUp(() -> OutsideBrain.builder(word.substring(OUTSIDE_BRAIN.length())))::build;
    }
    return lookUp(() -> Strategies.named(word, loader()));
  }

  /** As {@link #resolve}, for a match. */
  public Entrant entrant(String word) {
    return lookUp(() -> Entrant.named(word, loader()));
  }

  /** As {@link #resolve}, for self-play. */
  public SelfPlay selfPlay(String word) {
    return lookUp(() -> SelfPlay.named(word, loader()));
  }

  /** Returns a tuner of a strategy with parameters. */
  public Tuner tuner(String word) {
    return lookUp(() -> Tuner.named(word, loader()));
  }

  private <T> T lookUp(Supplier<T> search) {
    try {
      return search.get();
    } catch (IllegalArgumentException | ServiceConfigurationError e) {
      throw new ParameterException(command.commandLine(), e.getMessage(), e);
    }
  }

  /**
   * Returns the loader that finds the plugins' classes, and ours.
   *
   * @throws IllegalArgumentException if a plugin cannot be read
   */
  ClassLoader loader() {
    if (loader == null) {
      URL[] urls = plugins.stream().map(StrategyOptions::checkedUrl).toArray(URL[]::new);
      loader = new URLClassLoader(urls, Strategy.class.getClassLoader());
    }
    return loader;
  }

  /** A class loader would skip a missing or damaged jar without a word. */
  private static URL checkedUrl(Path plugin) {
    try {
      if (!Files.isDirectory(plugin)) {
        new JarFile(plugin.toFile()).close();
      }
      return plugin.toUri().toURL();
    } catch (IOException e) {
      String cause = e instanceof ZipException ? "not a jar" : Errors.cause(e);
      throw new IllegalArgumentException("--plugin " + plugin + ": " + cause, e);
    }
  }
}
