package dev.gomoku.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import dev.gomoku.cli.input.InputGame;
import dev.gomoku.cli.input.InputOrigin;
import dev.gomoku.cli.input.Inputs;
import dev.gomoku.cli.options.JsonOption;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.JsonObject;
import dev.gomoku.cli.output.Units;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice;
import dev.gomoku.core.records.RecordException;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.RecordWriter;
import dev.gomoku.core.records.RowDirection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku convert}. */
@Command(description = "Write records in another format, or draw a position.")
final class ConvertCommand extends BaseCommand {
  private static final int MOST_KINDS_OF_LOSS = 100;

  @Option(
      names = "--to",
      required = true,
      paramLabel = "FORMAT",
      completionCandidates = Targets.class,
      description =
          "sgf (loses nothing), psq, pos (move lists), offset (Gomocup openings), contest"
              + " (Chinese C5 records), renlib (one tree), or a picture: svg or png.")
  String target = "";

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Where to write. Default: standard output.")
  @Nullable Path out;

  @Option(
      names = "--to-rows",
      paramLabel = "up|down",
      description = "How the rows of pos output count: up (default), or down for c-gomoku-cli.")
  RowDirection rows = RowDirection.UP;

  @Option(
      names = "--to-charset",
      paramLabel = "NAME",
      description =
          "The encoding of the --out file, such as GB2312 for a contest. Default: UTF-8, or a RenLib library's own.")
  @Nullable Charset charset;

  @Mixin PictureExport picture = new PictureExport();
  @Mixin Inputs inputs = new Inputs.Required();
  @Mixin JsonOption json = new JsonOption();

  @Override
  boolean mayUseNetwork() {
    return false;
  }

  @Override
  int run() throws IOException {
    String name = Ascii.toLowerCase(target);
    picture.check(this, name);
    return PictureExport.FORMATS.contains(name) ? picture.run(this, name) : write(formatOf(name));
  }

  private RecordFormat formatOf(String name) {
    RecordFormat format = Enums.getIfPresent(RecordFormat.class, Ascii.toUpperCase(name)).orNull();
    if (format == null || !format.isWritable()) {
      String problem =
          format == null ? "unknown format '" + target + "'" : name + " can only be read";
      throw usageError(problem + ": use --to " + String.join(", ", new Targets()));
    }
    return format;
  }

  private int write(RecordFormat format) throws IOException {
    if (out == null && !format.isText()) {
      throw usageError("--to " + format.id() + " needs --out FILE");
    }
    if (charset != null
        && !charset.equals(UTF_8)
        && (out == null || format == RecordFormat.SGF || !charset.canEncode())) {
      throw usageError(
          "--to-charset needs --out, a format other than sgf, and a charset such as GB2312");
    }
    GamesOutput file = out == null ? null : new GamesOutput(out, format, guard("--out"));
    StringBuilder text = new StringBuilder();
    Appendable shown = json.isWanted() ? text : terminal().asAppendable();
    try (RecordWriter writer = out == null ? RecordWriter.to(shown, format) : toFile(out, format)) {
      Converter converter = new Converter(writer.rows(rows), text, file);
      inputs.read(terminal(), json, converter);
      converter.showLosses();
      if (file != null && converter.written == 0) {
        terminal().error(out + " was not written");
      } else if (file != null && !file.commit(writer, terminal())) {
        return ExitStatus.BAD_INPUT;
      }
      return converter.bad == 0 ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
    }
  }

  private RecordWriter toFile(Path path, RecordFormat format) throws IOException {
    return charset == null
        ? RecordWriter.toFile(path, format)
        : RecordWriter.toFile(path, format, charset);
  }

  /** With {@code --ply} the record ends there, and a result of the later moves goes with them. */
  private GameRecord upToPly(InputGame input) {
    GameRecord record = input.record();
    if (inputs.ply == null || inputs.ply == record.moveNodes().size()) {
      return record;
    }
    return record.toBuilder()
        .edit(inputs.ply, node -> node.withChildren(List.of()))
        .result(null)
        .build();
  }

  /** What {@code --to} takes. */
  static final class Targets implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      Stream<String> records =
          Stream.of(RecordFormat.values()).filter(RecordFormat::isWritable).map(RecordFormat::id);
      return Stream.concat(records, PictureExport.FORMATS.stream()).iterator();
    }
  }

  private final class Converter implements Inputs.Listener {
    private final RecordWriter writer;
    private final StringBuilder text;
    private final @Nullable GamesOutput file;
    private final Multiset<String> losses = LinkedHashMultiset.create();
    private long written;
    private long bad;

    Converter(RecordWriter writer, StringBuilder text, @Nullable GamesOutput file) {
      this.file = file;
      this.writer = writer;
      this.text = text;
    }

    @Override
    public void onGame(InputGame input) {
      GameRecord record = upToPly(input);
      List<String> dropped = new ArrayList<>();
      try {
        for (Notice notice : writer.write(record)) {
          if (notice.kind().isAssumption()) {
            terminal().error(notice.message());
          } else {
            dropped.add(notice.message());
          }
        }
      } catch (RecordException e) {
        onBadItem(input.origin(), e.problem(), e);
        return;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      if (file != null) {
        file.read(input);
        dropped.forEach(file::lose);
        if (inputs.ply != null && inputs.ply < input.record().moveNodes().size()) {
          file.lose("the moves after --ply " + inputs.ply);
        }
      }
      if (json.isWanted()) {
        JsonObject object = input.origin().toJson().put("dropped", dropped);
        terminal().println((out == null ? object.put("text", text) : object).toString());
      } else {
        losses.addAll(dropped);
      }
      text.setLength(0);
      if (losses.elementSet().size() > MOST_KINDS_OF_LOSS) {
        showLosses();
      }
      if (++written % 500 == 0) {
        terminal().status(Units.count(written, "game") + " done");
      }
    }

    void showLosses() {
      losses.forEachEntry(
          (loss, games) ->
              terminal().error("dropped from " + Units.count(games, "game") + ": " + loss));
      losses.clear();
    }

    @Override
    public void onBadItem(InputOrigin origin, String reason, Exception cause) {
      bad++;
      if (file != null) {
        file.lose("games that are left out");
      }
      origin.reportBad(reason, cause, json.isWanted(), terminal());
    }
  }
}
