package dev.gomoku.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gomoku.cli.input.InputGame;
import dev.gomoku.cli.input.OneGame;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.JsonObject;
import dev.gomoku.core.Game;
import dev.gomoku.core.picture.BoardSvg;
import dev.gomoku.core.picture.Overlay;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.support.AtomicFile;
import dev.gomoku.swing.BoardImages;
import dev.gomoku.swing.BoardTheme;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin of {@code gomoku convert} that draws a position, with the options for that. */
final class PictureExport {
  static final List<String> FORMATS = List.of("svg", "png");

  private static final String PNG = "png";
  private static final int USUAL_PIXELS = 600;

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "For a picture: which of several games to draw, from 1.")
  @Nullable Integer number;

  @Option(names = "--numbers", description = "For a picture: number the stones.")
  boolean numbered;

  @Option(
      names = "--pixels",
      paramLabel = "N",
      description = "For png: the length of the longer side. Default: 600.")
  @Nullable Integer pixels;

  /** Refuses the options that would have no effect on a format, or are out of range. */
  void check(ConvertCommand command, String format) {
    if ((number != null || numbered) && !FORMATS.contains(format)) {
      throw command.usageError("--game and --numbers need --to svg or --to png");
    }
    if (FORMATS.contains(format) && command.charset != null) {
      throw command.usageError("--to-charset does not apply to a picture");
    }
    if (pixels != null && !format.equals(PNG)) {
      throw command.usageError("--pixels needs --to png");
    }
    if (number != null && number < 1) {
      throw command.usageError("--game must be 1 or more, not " + number);
    }
    if (pixels != null && (pixels < BoardImages.MIN_PIXELS || pixels > BoardImages.MAX_PIXELS)) {
      throw command.usageError(
          "--pixels must be from "
              + BoardImages.MIN_PIXELS
              + " to "
              + BoardImages.MAX_PIXELS
              + ", not "
              + pixels);
    }
  }

  int run(ConvertCommand command, String format) throws IOException {
    Path out = command.out;
    if (out != null) {
      // Unlike a record, a picture cannot stand in for the game that it replaces.
      command.guard("--out").checkNotRead(List.of(out));
      command.guard("--out").checkGames(out, null);
      AtomicFile.checkWritable(out, 1);
    } else if (format.equals(PNG)) {
      throw command.usageError("--to png needs --out FILE");
    }
    Optional<InputGame> input =
        new OneGame(number, command.terminal(), command.json).from(command.inputs);
    if (input.isEmpty()) {
      return ExitStatus.BAD_INPUT;
    }
    write(command, input.get(), format);
    return ExitStatus.DONE;
  }

  private void write(ConvertCommand command, InputGame input, String format) throws IOException {
    Game game = input.game();
    Overlay overlay = overlayOf(input);
    JsonObject report = input.origin().toJson();
    if (command.out != null) {
      AtomicFile.writeBytes(
          command.out,
          format.equals(PNG) ? png(game, overlay) : BoardSvg.of(game, overlay).getBytes(UTF_8));
    } else if (command.json.isWanted()) {
      report = report.put("text", BoardSvg.of(game, overlay));
    } else {
      command.terminal().print(BoardSvg.of(game, overlay));
    }
    if (command.json.isWanted()) {
      command.terminal().println(report.toString());
    }
  }

  /** The picture has the labels that the record gives to its position. */
  private Overlay overlayOf(InputGame input) {
    List<MoveNode> moves = input.record().moveNodes();
    int ply = Math.min(input.game().refereedMoves().size(), moves.size());
    MoveNode node = ply == 0 ? input.record().root() : moves.get(ply - 1);
    return Overlay.defaults()
        .with(Overlay.Feature.MOVE_NUMBERS, numbered)
        .withLabels(node.labels());
  }

  private byte[] png(Game game, Overlay overlay) {
    // Otherwise Java would connect to any DISPLAY that is set, which may be long gone.
    System.setProperty("java.awt.headless", "true");
    return BoardImages.png(
        game, pixels == null ? USUAL_PIXELS : pixels, BoardTheme.defaults(), overlay);
  }
}
