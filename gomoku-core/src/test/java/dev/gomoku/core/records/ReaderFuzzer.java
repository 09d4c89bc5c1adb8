package dev.gomoku.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Bytes;
import dev.gomoku.core.Board;
import dev.gomoku.core.Pass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Jazzer's target, for the one format that its argument names, or for {@code any}. Whatever the
 * bytes, reading gives records and one-line errors, and each record survives being written.
 */
public final class ReaderFuzzer {
  private static final List<RecordFormat> PLAIN_FORMATS =
      List.of(RecordFormat.POS, RecordFormat.PSQ, RecordFormat.OFFSET, RecordFormat.CONTEST);

  /** The shapes of pasted text that the formats' samples lack. */
  private static final List<String> PASTED =
      List.of(
          "https://a.example/#/h8i9h9\n<a.example/b?init_steps=h8_i9&x=%2C>\n#g:H8I9H9,c:2\n",
          "renjuportal.com/board?mvs=778698\nhttps://a.example/p/?g=gm+c3l7f9#2\n",
          "https://a.example/p/?g=gm.W0JsYWNrICJhIl0KMS4gYzQgZDYgMi4gLS0gZTUgMS0wCg==#3\n",
          "4 . X3O2. . 4\n3 3 X . X1. 3\n2 X . O . 6 2\n1 . . . . . 1\n",
          "H8,H9/A1 turn:black moves:c3\nblack:h8-h11\nh8 | i9,,j10 黑胜\n",
          "white h8 h9 -- i9\ndraw h8 i9\n",
          "Ann  Bob\n1. H8 H9\n2. I8 resign\nAnn wins.\n\nBlack White\n1 H8 2 H9\n3 I8 (1-0)\n",
          "黑先\n 0 1 2\n0 ┌─●─┐\n1 ├─○─┤\n2 └─!─┘\nrenju, White to move\n");

  /** Shorter forms that people copy out of a file. */
  private static final Map<String, String> PARTS =
      Map.of(
          "rif", "<game id=\"7\" rule=\"11\" black=\"1\" bresult=\"1\"><move>h8 i9</move></game>",
          "contest", "B(H,8);W(I,9)\n\n{C5;B(H,8);W(I,9)}{B(H,8)}",
          "playok",
              "1. h8 -- 2. h9 -- 3. h6 white 4. -- i9 5. g9 -- 6. g7 g7 7. -- a1 8. -- a2 0-1");

  private static ReadOptions options = ReadOptions.defaults();

  private ReaderFuzzer() {}

  /** Writes a target's first inputs to a folder. */
  public static void main(String[] args) throws IOException {
    fuzzerInitialize(args);
    Path folder = Files.createDirectories(Path.of(args[1]));
    for (RecordFormat format : RecordFormat.values()) {
      if (options.format().orElse(format) == format) {
        byte[] sample = SampleRecords.of(format);
        Files.write(folder.resolve(format.id()), sample);
        Files.write(folder.resolve(format.id() + "-twice"), Bytes.concat(sample, sample));
      }
    }
    for (int i = 0; i < PASTED.size() && List.of("pos", "diagram", "any").contains(args[0]); i++) {
      Files.writeString(folder.resolve("pasted-" + i), PASTED.get(i));
    }
    Files.writeString(folder.resolve("parts"), PARTS.getOrDefault(args[0], ""));
    for (int seed = 0; seed < 10 && args[0].equals("sgf"); seed++) {
      Files.writeString(
          folder.resolve("random-" + seed), Records.toSgf(new RandomRecords(seed).record()));
    }
  }

  public static void fuzzerInitialize(String[] args) {
    options =
        options.withFormat(
            args[0].equals("any") ? null : RecordFormat.valueOf(Ascii.toUpperCase(args[0])));
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    check(input, options);
  }

  static void check(byte[] input, ReadOptions options) throws IOException {
    // A stream and a text are read in different ways.
    List<RecordItem> items =
        input.length % 5 == 0
            ? Records.openText(new String(input, UTF_8), options).stream().toList()
            : SampleRecords.items(input, options);
    require(!items.isEmpty(), "no item");
    for (RecordItem item : items) {
      item.error().ifPresent(error -> requireOneLine(error.getMessage()));
      if (item.record().isPresent()) {
        GameRecord record = item.orThrow();
        Iterables.concat(record.warnings(), record.assumptions())
            .forEach(notice -> requireOneLine(notice.message()));
        String sgf = Records.toSgf(record);
        require(Records.parse(sgf).equals(record), "changed by " + sgf);
        checkPlain(record, PLAIN_FORMATS.get(input.length % PLAIN_FORMATS.size()));
      }
    }
  }

  private static void checkPlain(GameRecord record, RecordFormat format) throws IOException {
    StringBuilder text = new StringBuilder();
    try {
      RecordWriter.to(text, format).write(record);
    } catch (RecordException cannotHold) {
      require(format != RecordFormat.POS, cannotHold.getMessage());
      return;
    }
    ReadOptions same =
        ReadOptions.defaults().withRules(record.rules()).withSize(record.size()).withFormat(format);
    Board back = Records.parse(text.toString(), same).game().board();
    require(
        record.game().moves().contains(Pass.PASS) || back.equals(record.game().board()),
        "changed by " + text);
  }

  private static void requireOneLine(String message) {
    require(message.lines().count() == 1 && message.length() < 500, "not one line: " + message);
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new AssertionError(fault);
    }
  }
}
