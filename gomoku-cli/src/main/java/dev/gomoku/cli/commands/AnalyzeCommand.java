package dev.gomoku.cli.commands;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.Weights;
import dev.gomoku.cli.input.InputGame;
import dev.gomoku.cli.options.Converters;
import dev.gomoku.cli.options.LanguageOption;
import dev.gomoku.cli.options.LimitOptions;
import dev.gomoku.cli.output.Errors;
import dev.gomoku.cli.output.JsonObject;
import dev.gomoku.cli.output.LineBoard;
import dev.gomoku.cli.output.Units;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku analyze}. */
@Command(
    description = "Find the best moves.",
    footer = "%nThe first limit reached ends a search. With none, the time is 1s.")
@SuppressWarnings("NullAway.Init") // prepare() makes the engine and the request.
final class AnalyzeCommand extends PerGameCommand<Analysis> {
  private static final Limits DEFAULT_LIMITS = Limits.time(Duration.ofSeconds(1));

  private static final Limits TO_PLAY_OUT = Limits.nodes(50_000);

  @Mixin LimitOptions limitOptions = new LimitOptions();

  @Option(names = "--lines", paramLabel = "N", description = "How many moves to rank. Default: 1.")
  int lines = 1;

  @Option(
      names = "--exclude",
      paramLabel = "CELLS",
      description = "Cells that are not to be the answer, as h8,i9.")
  List<String> excluded = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Varies the choice among equal moves. Default: 0.")
  long seed;

  @Option(
      names = "--hash",
      paramLabel = "SIZE",
      converter = Converters.Bytes.class,
      description = "The hash table's size, as 256MB.")
  @Nullable Long hash;

  @Option(names = "--threads", paramLabel = "N", description = "Threads to search on. Default: 1.")
  int threads = 1;

  @Option(
      names = "--weights",
      paramLabel = "FILE",
      description = "Weights from 'gomoku train', or none. Default: the built-in ones.")
  @Nullable Path weights;

  @Mixin LanguageOption language = new LanguageOption();

  private Engine engine;
  private SearchContext request;
  private @Nullable GameConditions preparedFor;

  @Override
  void prepare() {
    try {
      request =
          SearchContext.of(Game.start(Rules.freestyle()), limitOptions.orElse(DEFAULT_LIMITS))
              .withLines(lines)
              .withExcluded(excludedCells())
              .withSeed(seed);
      Engine.Builder builder = Engine.builder().threads(threads).weights(chosenWeights());
      engine = (hash == null ? builder : builder.tableBytes(hash)).build();
    } catch (IllegalArgumentException | IOException e) {
      throw usageError(Errors.describe(e));
    }
  }

  private Weights chosenWeights() throws IOException {
    if (weights == null) {
      return Weights.builtIn();
    }
    return weights.toString().equals("none") ? Weights.none() : Weights.read(weights);
  }

  private List<Cell> excludedCells() {
    List<Cell> cells = new ArrayList<>();
    try {
      for (Move move : Notation.parseMoves(String.join(",", excluded))) {
        cells.add(Cell.parse(move.toString()));
      }
    } catch (IllegalArgumentException e) {
      throw usageError("--exclude: " + e.getMessage());
    }
    return cells;
  }

  @Override
  Analysis examine(InputGame input) {
    Game game = input.unfinishedGame();
    GameConditions conditions = GameConditions.of(game.rules(), game.size());
    if (request.limits().moveTime().isPresent() && !conditions.equals(preparedFor)) {
      engine.prepare(conditions, StopSignal.never());
      preparedFor = conditions;
    }
    return engine.analyze(request.withGame(game).withListener(this::showProgress));
  }

  private void showProgress(Analysis sofar) {
    if (terminal().showsStatus()) {
      terminal()
          .status(
              "depth %d, %s: %s"
                  .formatted(
                      sofar.depth(),
                      sofar.score().describe(language.locale()),
                      Notation.formatMoves(sofar.line().moves())));
    }
  }

  @Override
  String toText(InputGame input, Analysis analysis) {
    StringBuilder text = new StringBuilder();
    text.append(
            language
                .words()
                .say(
                    "analyze.best",
                    "move",
                    analysis.move(),
                    "depth",
                    analysis.depth(),
                    "nodes",
                    String.format(language.locale(), "%,d", analysis.nodes()),
                    "time",
                    Units.format(analysis.elapsed())))
        .append('\n');
    for (Line line : analysis.lines()) {
      text.append(
          String.format(
              Locale.ROOT,
              "  %-4s %-23s %s\n",
              line.move(),
              line.score().describe(language.locale()),
              Notation.formatMoves(line.moves())));
    }
    // The JSON has the line as the search left it, so only the board goes on to the five.
    Game game = input.unfinishedGame();
    Line best = engine.playOut(SearchContext.of(game, TO_PLAY_OUT), analysis.line());
    return text + LineBoard.of(game.position(), best.moves());
  }

  @Override
  void addJson(InputGame input, Analysis analysis, JsonObject object) {
    object.putFieldsOf(analysis);
  }
}
