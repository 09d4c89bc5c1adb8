package dev.gomoku.cli.commands;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.review.Review;
import dev.gomoku.cli.input.InputGame;
import dev.gomoku.cli.input.InputOrigin;
import dev.gomoku.cli.input.Inputs;
import dev.gomoku.cli.options.JsonOption;
import dev.gomoku.cli.options.LanguageOption;
import dev.gomoku.cli.options.LimitOptions;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.JsonObject;
import dev.gomoku.cli.output.Progress;
import dev.gomoku.cli.output.ReviewReport;
import dev.gomoku.core.Game;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.RecordWriter;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku review}. */
@Command(
    description = "Show where a game was won and lost.",
    footer = "%nWith no limit, each position gets 100000 nodes.")
final class ReviewCommand extends BaseCommand {
  private static final Limits DEFAULT_LIMITS = Limits.nodes(100_000);

  @Mixin LimitOptions limitOptions = new LimitOptions();

  @Option(names = "--sgf", description = "Print annotated SGF, or add it to the JSON.")
  boolean sgf;

  @Option(names = "--out", paramLabel = "FILE", description = "Also save annotated SGF there.")
  @Nullable Path out;

  @Mixin LanguageOption language = new LanguageOption();
  @Mixin Inputs inputs = new Inputs.Required();
  @Mixin JsonOption json = new JsonOption();

  @Override
  int run() throws IOException {
    Limits limits = limitOptions.orElse(DEFAULT_LIMITS);
    GamesOutput target =
        out == null ? null : new GamesOutput(out, RecordFormat.SGF, guard("--out"));
    try (Engine engine = Engine.create();
        RecordWriter file = out == null ? null : RecordWriter.toFile(out, RecordFormat.SGF)) {
      Session session = new Session(engine, limits, file, target);
      inputs.read(terminal(), json, session);
      if (session.reviewed + session.bad == 0) {
        terminal().error("the input holds no game");
      }
      if (out != null && file != null && target != null) {
        // Even a file that is no input may hold an earlier review of the games that failed.
        if (session.reviewed == 0 || (session.bad > 0 && Files.exists(out))) {
          terminal().error(out + " was left as it was, as not every game could be reviewed");
        } else if (!target.commit(file, terminal())) {
          return ExitStatus.BAD_INPUT;
        }
      }
      return session.bad == 0 ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
    }
  }

  private final class Session implements Inputs.Listener {
    private final Engine engine;
    private final Limits limits;
    private final @Nullable RecordWriter file;
    private final @Nullable GamesOutput target;
    private long reviewed;
    private long bad;

    Session(
        Engine engine, Limits limits, @Nullable RecordWriter file, @Nullable GamesOutput target) {
      this.target = target;
      this.engine = engine;
      this.limits = limits;
      this.file = file;
    }

    @Override
    public void onGame(InputGame input) {
      // The record's own game has the foul that ended it, which is a move to review.
      Review review =
          review(inputs.ply == null ? input.record().game() : input.game())
              .withOpeningStones(input.record().openingStones());
      GameRecord annotated = review.annotate(input.record(), language.locale());
      if (json.isWanted()) {
        JsonObject object = input.origin().toJson().putFieldsOf(review);
        terminal().println((sgf ? object.put("sgf", Records.toSgf(annotated)) : object).toString());
      } else if (sgf) {
        terminal().print(Records.toSgf(annotated));
      } else {
        String heading = (reviewed > 0 ? "\n" : "") + input.origin() + "\n";
        terminal()
            .print(
                heading
                    + new ReviewReport(language.locale(), language.words())
                        .toText(review, input.record()));
      }
      save(input, annotated);
      reviewed++;
    }

    private Review review(Game game) {
      if (limits.moveTime().isPresent()) {
        engine.prepare(GameConditions.of(game.rules(), game.size()), StopSignal.never());
      }
      try (Progress bar = new Progress(terminal(), "game " + (reviewed + bad + 1), game.ply())) {
        return Review.of(
            game, engine, limits, StopSignal.never(), (move, done, total) -> bar.stepTo(done));
      }
    }

    private void save(InputGame input, GameRecord annotated) {
      try {
        if (file != null && target != null) {
          target.read(input);
          for (Notice dropped : file.write(annotated)) {
            terminal().error(dropped.message());
            target.lose(dropped.message());
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void onBadItem(InputOrigin origin, String reason, Exception cause) {
      bad++;
      origin.reportBad(reason, cause, json.isWanted(), terminal());
    }
  }
}
