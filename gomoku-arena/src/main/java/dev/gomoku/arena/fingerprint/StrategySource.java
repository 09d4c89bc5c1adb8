package dev.gomoku.arena.fingerprint;

import com.google.common.base.Ascii;
import dev.gomoku.ai.BookName;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.players.parameters.NameWithSettings;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a strategy's code and data come from. Immutable. */
public final class StrategySource {
  /** A factory from Java, behind which we cannot look. */
  public static final StrategySource UNKNOWN =
      new StrategySource(false, (rules, size, folder) -> List.of());

  /** What the name of an outside brain starts with. */
  public static final String COMMAND = "cmd:";

  private interface Finder {
    List<Fingerprint> find(Rules rules, BoardSize size, Path runFolder) throws IOException;
  }

  private final boolean known;
  private final Finder finder;

  private StrategySource(boolean known, Finder finder) {
    this.known = known;
    this.finder = finder;
  }

  public static StrategySource ofCommand(List<String> command) {
    return new StrategySource(true, (rules, size, folder) -> CommandFiles.of(command, folder));
  }

  /**
   * Describes a strategy that has just been found by its name.
   *
   * @param plugins the loader that the user gave for it, if any
   */
  public static StrategySource ofName(String name, @Nullable ClassLoader plugins) {
    // Now, as the strategy keeps what it has just read even if the files change before a run.
    List<Fingerprint> data = dataFilesIn(name);
    boolean builtIn = isBuiltIn(name);
    List<Path> code = builtIn ? List.of() : entriesOf(plugins);
    // The levels and the baselines never change.
    String search = Ascii.toLowerCase(name).replaceFirst("(?s):.*", "");
    boolean mayChange = search.equals("engine") || search.equals("mcts");
    return new StrategySource(
        builtIn || !code.isEmpty(),
        (rules, size, folder) -> {
          List<Fingerprint> all = new ArrayList<>(data);
          for (Path entry : code) {
            all.add(ClassPathEntries.of(entry, folder));
          }
          if (mayChange) {
            all.add(SampleGame.of(search, rules, size));
          }
          return all;
        });
  }

  /** Returns this source with a book that has just been read. */
  public StrategySource after(BookName book) {
    try {
      Fingerprint file = Fingerprint.ofFile(book.file());
      return new StrategySource(
          known,
          (rules, size, folder) ->
              Stream.concat(Stream.of(file), finder.find(rules, size, folder).stream()).toList());
    } catch (IOException e) {
      throw new IllegalArgumentException(book.file() + " cannot be read", e);
    }
  }

  /** Tells whether a name stands for our own code alone. */
  public static boolean isBuiltIn(String name) {
    String lowerCase = Ascii.toLowerCase(name);
    if (lowerCase.startsWith("engine:")) {
      return !lowerCase.contains("evaluator=");
    }
    try {
      // This loader sees no provider of the user's.
      return Strategies.named(name, ClassLoader.getPlatformClassLoader()) != null;
    } catch (IllegalArgumentException unknown) {
      return false;
    }
  }

  private static List<Fingerprint> dataFilesIn(String name) {
    List<Fingerprint> files = new ArrayList<>();
    for (String given : fileNamesIn(name)) {
      File file = new File(given);
      try {
        if (file.isFile()) {
          files.add(Fingerprint.ofFile(file.toPath()));
        }
      } catch (IOException e) {
        throw new IllegalArgumentException(file + " cannot be read", e);
      }
    }
    return files;
  }

  private static List<String> fileNamesIn(String name) {
    try {
      NameWithSettings parts = NameWithSettings.parse(name);
      return Stream.concat(
              parts.setting("weights").filter(file -> !file.equals("none")).stream(),
              parts.parameterFile().stream())
          .toList();
    } catch (IllegalArgumentException aProvidersOwnName) {
      return List.of();
    }
  }

  private static List<Path> entriesOf(@Nullable ClassLoader plugins) {
    if (!(plugins instanceof URLClassLoader loader)) {
      return List.of();
    }
    List<Path> entries = new ArrayList<>();
    for (URL url : loader.getURLs()) {
      try {
        entries.add(new File(url.toURI()).toPath());
      } catch (URISyntaxException | IllegalArgumentException notAFile) {
        return List.of();
      }
    }
    entries.removeIf(Files::notExists);
    return entries;
  }

  /** Tells whether the fingerprints cover the strategy's code. */
  public boolean isKnown() {
    return known;
  }

  /** Returns them in an order that is the same on every machine. */
  public List<Fingerprint> fingerprints(Rules rules, BoardSize size, Path runFolder)
      throws IOException {
    return finder.find(rules, size, runFolder);
  }
}
