package dev.gomoku.cli.commands;

import dev.gomoku.arena.selfplay.GameExport;
import dev.gomoku.arena.selfplay.WrittenArrays;
import dev.gomoku.cli.input.InputGame;
import dev.gomoku.cli.input.InputOrigin;
import dev.gomoku.cli.input.Inputs;
import dev.gomoku.cli.options.JsonOption;
import dev.gomoku.cli.output.ArraysReport;
import dev.gomoku.cli.output.ExitStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku export}. */
@Command(description = "Write recorded games as NumPy arrays, as selfplay writes its own.")
@SuppressWarnings("NullAway.Init") // picocli fills what is required.
final class ExportCommand extends BaseCommand {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A folder that holds no arrays yet.")
  Path out;

  @Mixin Inputs inputs = new Inputs.Required();
  @Mixin JsonOption json = new JsonOption();

  private boolean anyBad;

  @Override
  boolean mayUseNetwork() {
    return false;
  }

  @Override
  int run() throws IOException {
    if (inputs.ply != null) {
      throw usageError("export takes whole games, so --ply does not apply");
    }
    try (GameExport export = GameExport.to(out)) {
      inputs.read(terminal(), adding(export));
      WrittenArrays written = export.finish();
      terminal().println(ArraysReport.of(written, out, json.isWanted()));
      return anyBad || written.totals().games() == 0 ? ExitStatus.BAD_INPUT : ExitStatus.DONE;
    }
  }

  private Inputs.Listener adding(GameExport export) {
    return new Inputs.Listener() {
      @Override
      public void onGame(InputGame input) {
        try {
          export.add(input.record());
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }

      @Override
      public void onBadItem(InputOrigin origin, String reason, Exception cause) {
        anyBad = true;
        origin.reportBad(reason, cause, json.isWanted(), terminal());
      }
    };
  }
}
