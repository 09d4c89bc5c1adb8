package dev.gomoku.cli.commands;

import dev.gomoku.cli.input.InputGame;
import dev.gomoku.cli.input.InputOrigin;
import dev.gomoku.cli.input.Inputs;
import dev.gomoku.cli.options.JsonOption;
import dev.gomoku.cli.output.Errors;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.JsonObject;
import dev.gomoku.cli.output.Units;
import picocli.CommandLine.Mixin;

/**
 * A command that answers each game of its INPUT in turn, as text or as JSON. A bad item is reported
 * and the rest go on.
 *
 * @param <R> what the command finds out about one game
 */
abstract class PerGameCommand<R> extends BaseCommand {
  private static final long STATUS_INTERVAL_NANOS = 250_000_000;

  @Mixin Inputs inputs = new Inputs.Required();
  @Mixin JsonOption json = new JsonOption();

  /** Checks the options and makes what all games share, before any input is read. */
  void prepare() {}

  /**
   * Does the work on one game.
   *
   * @throws IllegalArgumentException to report this game as bad input, and go on
   */
  abstract R examine(InputGame input);

  /** Returns the lines for people, each ending in a line feed. The origin is printed above them. */
  abstract String toText(InputGame input, R result);

  /** Adds the result to an object that already names the source. */
  abstract void addJson(InputGame input, R result, JsonObject object);

  @Override
  int run() {
    prepare();
    Printer printer = new Printer();
    inputs.read(terminal(), json, printer);
    if (printer.answered + printer.bad == 0) {
      terminal().error("the input holds no game");
    }
    return printer.bad == 0 ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
  }

  private final class Printer implements Inputs.Listener {
    private long answered;
    private long bad;
    private long lastStatusNanos = System.nanoTime();

    @Override
    public void onGame(InputGame input) {
      R result;
      try {
        result = examine(input);
      } catch (IllegalArgumentException e) {
        onBadItem(input.origin(), Errors.describe(e), e);
        return;
      }
      if (json.isWanted()) {
        JsonObject object = input.origin().toJson();
        addJson(input, result, object);
        terminal().println(object.toString());
      } else {
        terminal()
            .print((answered > 0 ? "\n" : "") + input.origin() + "\n" + toText(input, result));
      }
      answered++;
      showCount();
    }

    private void showCount() {
      long now = System.nanoTime();
      if (now - lastStatusNanos > STATUS_INTERVAL_NANOS) {
        lastStatusNanos = now;
        terminal().status(Units.count(answered, "game") + " done");
      }
    }

    @Override
    public void onBadItem(InputOrigin origin, String reason, Exception cause) {
      bad++;
      origin.reportBad(reason, cause, json.isWanted(), terminal());
    }
  }
}
