package dev.gomoku.cli.commands;

import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.Strategy;
import dev.gomoku.cli.options.BoardOptions;
import dev.gomoku.cli.options.LanguageOption;
import dev.gomoku.cli.options.StrategyOptions;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.Terminal;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Side;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gomoku play}. */
@Command(description = "Play a game in the terminal.")
final class PlayCommand extends BaseCommand {
  @Parameters(
      paramLabel = "STRATEGY",
      arity = "0..1",
      description = "Your opponent: " + StrategyOptions.CHOICES + " Default: engine.")
  String strategy = "engine";

  @Option(
      names = "--side",
      paramLabel = "SIDE",
      description = "Your side: black, which moves first, or white. Default: black.")
  Side side = Side.BLACK;

  @Option(
      names = "--time",
      paramLabel = "TIME",
      description = "Time for each of the opponent's moves, and for a hint. Default: 1s.")
  Duration time = Duration.ofSeconds(1);

  @Option(
      names = "--start",
      paramLabel = "MOVES",
      description = "A move list or set-up to go on from.")
  String start = "";

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seeds the opponent's choices. Default: another in each run.")
  long seed = ThreadLocalRandom.current().nextLong();

  @Mixin LanguageOption language = new LanguageOption();
  @Mixin BoardOptions board = new BoardOptions();
  @Mixin StrategyOptions strategies = new StrategyOptions();

  @Override
  int run() throws IOException {
    Game first;
    try {
      first = Notation.parseGame(start, board.rules(), board.size());
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("--start: " + e.getMessage(), e);
    }
    try (Strategy opponent = strategies.resolve(strategy).get()) {
      terminal()
          .println(
              language
                  .words()
                  .say(
                      "play.welcome",
                      "rule",
                      board.rules(),
                      "size",
                      board.size(),
                      "side",
                      side,
                      "stone",
                      side == Side.BLACK ? "X" : "O",
                      "opponent",
                      Terminal.plain(strategy),
                      "point",
                      board.size().center()));
      opponent.prepare(GameConditions.of(board.rules(), board.size()), StopSignal.never());
      SearchContext request = SearchContext.of(first, Limits.time(time)).withSeed(seed);
      new TerminalGame(terminal(), language, side, opponent, request).play();
    }
    return ExitStatus.DONE;
  }
}
