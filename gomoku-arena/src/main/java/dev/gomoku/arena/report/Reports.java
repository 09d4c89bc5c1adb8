package dev.gomoku.arena.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.Provenance;
import dev.gomoku.arena.StoredMatch;
import dev.gomoku.arena.rating.Rating;
import dev.gomoku.arena.tune.TuningResult;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.RecordWriter;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** A match's result for people, programs and spreadsheets. Names stay text in each. Thread-safe. */
public final class Reports {
  private Reports() {}

  /** Returns tables for a terminal, as lines that each end in a line feed. */
  public static String text(MatchResult result) {
    return TextReport.of(result);
  }

  /** Returns a rating and its games for a terminal, as lines that each end in a line feed. */
  public static String text(Rating rating) {
    return RatingReport.text(rating);
  }

  /** Returns what made a result, as lines for a terminal that each end in a line feed. */
  public static String text(List<Provenance> madeBy) {
    return ProvenanceReport.text(madeBy);
  }

  /** Returns a rating as one JSON object, on one line. */
  public static String json(Rating rating) {
    return RatingReport.json(rating).toString();
  }

  /** Returns one JSON object, on one line. */
  public static String json(MatchResult result) {
    return JsonReport.of(result).toString();
  }

  /** Returns a header and a row for each entrant, best first, as RFC 4180 has it. */
  public static String csv(MatchResult result) {
    return CsvReport.standings(result);
  }

  /**
   * Returns a page that needs no other file. Without fonts on the machine, it has no charts. Only
   * the page of {@link #writeAll} has games to step through.
   */
  public static String html(MatchResult result) {
    return HtmlReport.of(result, new GameSelection(result));
  }

  /** Returns the files that {@link #writeAll} writes to a folder. */
  public static List<Path> filesIn(Path folder) {
    return ReportFiles.in(folder);
  }

  /**
   * Finds out before a match whether {@link #writeAll} could write to a folder, which need not be
   * there yet.
   *
   * @throws java.nio.file.FileAlreadyExistsException if a file has a report's name and is not one,
   *     or has been edited
   * @throws IOException if the folder or a report cannot be written
   */
  public static void checkFolder(Path folder) throws IOException {
    ReportFiles.check(folder);
  }

  /**
   * Writes {@code result.json}, {@code standings.csv}, {@code report.html}, {@code games.csv} and
   * {@code games.sgf} to a folder, each whole or not at all, and in constant memory.
   *
   * @return the result that was written
   * @throws dev.gomoku.arena.MatchException if a stored game is damaged
   * @throws IOException if a file cannot be read or written, or {@link #checkFolder} refuses
   */
  public static MatchResult writeAll(StoredMatch match, Path folder) throws IOException {
    MatchResult result = match.result();
    writeAll(result, match, folder);
    return result;
  }

  /**
   * As {@link #writeAll(StoredMatch, Path)}, with the result of the run that stored the games. That
   * also has the run's own warnings.
   *
   * @throws IOException as that method does
   */
  public static void writeAll(MatchResult result, StoredMatch games, Path folder)
      throws IOException {
    GameSelection shown = writeData(JsonReport.of(result), csv(result), result, games, folder);
    ReportFiles.write(folder, "report.html", out -> out.write(HtmlReport.of(result, shown)));
  }

  /**
   * As {@link #writeAll(StoredMatch, Path)} for a {@linkplain Rating#match rating's match}, with
   * the rating first and every Elo on the levels' scale.
   *
   * @throws IOException as that method does
   */
  public static void writeAll(Rating rating, StoredMatch games, Path folder) throws IOException {
    GameSelection shown =
        writeData(
            RatingReport.matchJson(rating),
            CsvReport.standings(rating),
            rating.match(),
            games,
            folder);
    ReportFiles.write(folder, "report.html", out -> out.write(HtmlReport.of(rating, shown)));
  }

  /**
   * Finds out before a tuning whether {@link #writeAll(TuningResult, Path)} could write.
   *
   * @throws IOException as {@link #checkFolder} does
   */
  public static void checkTuningFolder(Path folder) throws IOException {
    ReportFiles.checkTuning(folder);
  }

  /**
   * Writes a tuning's history to {@code history.csv}, and draws it in {@code tuning.html}.
   *
   * @throws IOException if a file cannot be written, or {@link #checkTuningFolder} refuses
   */
  public static void writeAll(TuningResult tuning, Path folder) throws IOException {
    checkTuningFolder(folder);
    Files.createDirectories(folder);
    ReportFiles.write(folder, "history.csv", out -> TuningReport.writeCsv(tuning, out));
    ReportFiles.write(folder, "tuning.html", out -> out.write(TuningReport.html(tuning)));
  }

  /** Writes all but the page, and returns the games for that. */
  private static GameSelection writeData(
      ObjectNode json, String standings, MatchResult result, StoredMatch games, Path folder)
      throws IOException {
    checkFolder(folder);
    Files.createDirectories(folder);
    ReportFiles.write(folder, "result.json", out -> out.write(json.toPrettyString() + "\n"));
    ReportFiles.write(folder, "standings.csv", out -> out.write(standings));
    GameSelection shown = new GameSelection(result);
    ReportFiles.write(
        folder,
        "games.csv",
        csv ->
            ReportFiles.write(
                folder,
                "games.sgf",
                sgf ->
                    writeGames(games, ProvenanceReport.oneLine(result.madeBy()), csv, sgf, shown)));
    return shown;
  }

  /** The first game says what made them all. */
  private static void writeGames(
      StoredMatch match, String madeBy, Writer csv, Writer sgf, GameSelection shown)
      throws IOException {
    csv.write(CsvReport.GAMES_HEADER);
    AtomicReference<String> unsaid = new AtomicReference<>(madeBy);
    try (RecordWriter records = RecordWriter.to(sgf, RecordFormat.SGF)) {
      match.forEachGame(
          AtomicFile.unchecked(
              played -> {
                GameRecord record = played.toRecord();
                String note = Objects.requireNonNull(unsaid.getAndSet(""));
                csv.write(CsvReport.game(played, record.game(), note));
                records.write(
                    note.isEmpty()
                        ? record
                        : record.toBuilder().edit(0, root -> root.withComment(note)).build());
                shown.offer(played);
              }));
    }
  }
}
