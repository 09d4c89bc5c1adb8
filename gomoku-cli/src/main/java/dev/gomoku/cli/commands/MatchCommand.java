package dev.gomoku.cli.commands;

import dev.gomoku.arena.Match;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.Schedule;
import dev.gomoku.arena.StoredMatch;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.arena.report.Reports;
import dev.gomoku.cli.options.Converters;
import dev.gomoku.cli.options.EntrantOptions;
import dev.gomoku.cli.options.MatchWords;
import dev.gomoku.cli.options.RunOptions;
import dev.gomoku.cli.options.ShardOption;
import dev.gomoku.cli.output.Errors;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.MatchDisplay;
import dev.gomoku.core.Game;
import dev.gomoku.core.opening.OpeningProtocol;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku match}. */
@Command(
    description = "Play strategies against each other, and rate them.",
    footer = "%nWith no limit, the time for a move is 100ms, and a level has its own budget.")
final class MatchCommand extends BaseCommand {
  private static final int RANDOM_OPENINGS = 10_000;

  @Option(
      names = "--games",
      paramLabel = "N",
      description =
          "Games for each two opponents, rounded up to whole pairs. Default: 100, or 20000 with"
              + " --sprt. A larger number extends the match in --out.")
  @Nullable Integer games;

  @Mixin EntrantOptions entrants = new EntrantOptions();
  @Mixin RunOptions running = new RunOptions();
  @Mixin ShardOption shard = new ShardOption();

  @Option(
      names = "--gauntlet",
      description = "The first strategy plays each of the others. Default: a round robin.")
  boolean gauntlet;

  @Option(
      names = "--openings",
      paramLabel = "FILE",
      description =
          "A file of openings, or 'random', or 'none' for the empty board. Default: our book for"
              + " the rule and size, else random.")
  @Nullable String openings;

  @Option(
      names = "--protocol",
      paramLabel = "NAME",
      description =
          "The strategies make the openings by pro, long-pro, swap, swap1, swap2, rif,"
              + " yamaguchi, soosorv-8 or taraguchi-10.")
  @Nullable String protocol;

  @Option(
      names = "--sprt",
      paramLabel = "ELO0,ELO1",
      description =
          "Stop once it is clear which of the two is nearer the first strategy's lead. Alpha and"
              + " beta may follow, as in 0,10,0.05,0.05.")
  @Nullable String sprt;

  @Option(
      names = "--hash",
      paramLabel = "SIZE",
      converter = Converters.Bytes.class,
      description = "Each one's hash table, as 64MB.")
  @Nullable Long hash;

  @Option(
      names = "--margin",
      paramLabel = "TIME",
      description = "How late a move may be before it loses. Default: 250ms.")
  @Nullable Duration margin;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "The time allowed to start up, and for a move with no time limit. Default: 1m.")
  @Nullable Duration timeout;

  @Override
  int run() throws IOException {
    MatchResult result;
    try (MatchDisplay display = new MatchDisplay(terminal())) {
      Match match = match();
      if (running.out != null && shard.given == null) {
        guard("--out").checkNotRead(Reports.filesIn(running.out));
        Reports.checkFolder(running.out);
      }
      result = match.onProgress(display::show).run();
    } catch (IllegalArgumentException e) {
      throw usageError(Errors.describe(e));
    }
    MatchDisplay.print(result, running.json.isWanted(), terminal());
    Path out = running.out;
    if (out != null && shard.given == null) {
      StoredMatch games = StoredMatch.open(out.resolve("games.jsonl"));
      MatchDisplay.writeReports(
          folder -> Reports.writeAll(result, games, folder),
          out,
          running.json.isWanted(),
          terminal());
    }
    return ExitStatus.DONE;
  }

  private Match match() throws IOException {
    if (shard.given != null && running.out == null) {
      throw usageError("--shard needs --out, or there is nothing to merge");
    }
    Match match =
        entrants
            .match()
            .rules(running.board.rules())
            .size(running.board.size())
            .schedule(gauntlet ? Schedule.GAUNTLET : Schedule.ROUND_ROBIN)
            .seed(running.seed)
            .shard(shard.orWhole());
    match = running.withConcurrency(match, Match::concurrency);
    match = games == null ? match : match.games(games);
    match = protocol == null ? match : match.protocol(OpeningProtocol.parse(protocol));
    match = sprt == null ? match : match.sprt(MatchWords.sprt(sprt));
    match = hash == null ? match : match.tableBytes(hash);
    match = margin == null ? match : match.margin(margin);
    match = timeout == null ? match : match.timeout(timeout);
    match = running.out == null ? match : match.folder(running.out);

    return openings == null ? match : match.openings(book(openings));
  }

  private OpeningBook book(String word) throws IOException {
    return switch (word) {
      case "none" ->
          OpeningBook.of(List.of(Game.start(running.board.rules(), running.board.size())));
      case "random" ->
          OpeningBook.random(
              running.board.rules(), running.board.size(), RANDOM_OPENINGS, running.seed);
      default -> OpeningBook.read(Path.of(word), running.board.rules(), running.board.size());
    };
  }
}
