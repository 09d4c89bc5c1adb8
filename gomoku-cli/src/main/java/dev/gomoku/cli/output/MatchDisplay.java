package dev.gomoku.cli.output;

import static java.util.stream.Collectors.joining;

import dev.gomoku.arena.Forfeits;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.Pairing;
import dev.gomoku.arena.report.Reports;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Shows one match after another: a bar with the running score, or else a line a minute for a job's
 * log. Until it is closed, what a plugin prints goes to standard error, and not into our output.
 */
public final class MatchDisplay implements AutoCloseable {
  private static final long LOG_INTERVAL = Duration.ofMinutes(1).toNanos();

  private final Terminal terminal;
  private final Function<MatchResult, String> titles;
  private final PrintStream systemOut = System.out;
  private @Nullable Progress bar;
  private String barIsFor = "";
  private long lastLogged = System.nanoTime();

  public MatchDisplay(Terminal terminal) {
    this(terminal, match -> "");
  }

  private MatchDisplay(Terminal terminal, Function<MatchResult, String> titles) {
    this.terminal = terminal;
    this.titles = titles;
    System.setOut(System.err);
  }

  public static MatchDisplay namingOpponents(Terminal terminal) {
    return new MatchDisplay(
        terminal, match -> match.pairings().stream().map(Pairing::second).collect(joining(", ")));
  }

  public void show(MatchResult soFar) {
    String title = titles.apply(soFar);
    String match = title + " " + soFar.plannedGames();
    if (bar == null || !match.equals(barIsFor)) {
      closeBar();
      bar = new Progress(terminal, title, soFar.plannedGames());
      barIsFor = match;
    }
    bar.stepTo(soFar.games());
    bar.note(runningScore(soFar));
    if (!terminal.showsStatus() && System.nanoTime() - lastLogged > LOG_INTERVAL) {
      lastLogged = System.nanoTime();
      String games = soFar.games() + " of " + soFar.plannedGames() + " games";
      terminal.error(
          games + (title.isEmpty() ? "" : " against " + title) + ": " + runningScore(soFar));
    }
  }

  private static String runningScore(MatchResult soFar) {
    long forfeits =
        soFar.standings().stream()
            .flatMap(standing -> standing.forfeits().stream())
            .mapToLong(Forfeits::count)
            .sum();
    return soFar.points()
        + (forfeits == 0 ? "" : " " + forfeits + " forfeited")
        + soFar.sprt().map(test -> String.format(Locale.ROOT, " LLR %.2f", test.llr())).orElse("");
  }

  public static void print(MatchResult result, boolean json, Terminal terminal) {
    terminal.print(json ? Reports.json(result) + "\n" : Reports.text(result));
  }

  public static void writeReports(
      AtomicFile.Writing<Path> reports, Path folder, boolean json, Terminal terminal)
      throws IOException {
    writeReports(reports, folder, "report.html", json, terminal);
  }

  /** As the other {@code writeReports}, for a page of another name. */
  public static void writeReports(
      AtomicFile.Writing<Path> reports, Path folder, String page, boolean json, Terminal terminal)
      throws IOException {
    // Drawing a chart must not look for a display.
    System.setProperty("java.awt.headless", "true");
    terminal.status("Writing the reports");
    reports.accept(folder);
    terminal.clearStatus();
    if (!json) {
      terminal.println("\nReport: " + Terminal.plain(folder.resolve(page).toString()));
    }
  }

  @Override
  public void close() {
    System.setOut(systemOut);
    closeBar();
  }

  private void closeBar() {
    if (bar != null) {
      bar.close();
    }
  }
}
