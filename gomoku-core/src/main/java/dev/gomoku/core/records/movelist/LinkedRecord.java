package dev.gomoku.core.records.movelist;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordDraft;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.common.TextLines.Line;
import dev.gomoku.core.records.playok.PlayOkReader;
import dev.gomoku.core.records.text.ByteWindow;
import dev.gomoku.core.records.text.TextSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the whole text record that a PlayOK link holds in Base64. */
final class LinkedRecord {
  private static final Pattern PACKED = Pattern.compile("(?i)[?#&]g=gm\\.([\\w+/=%-]++)");

  private LinkedRecord() {}

  static GameRecord.Builder read(Line line, PositionLink link, ReadContext context)
      throws IOException {
    // The lines of the record are not the input's, so its notices are made apart.
    ReadContext inside = context.forInnerText();
    ByteWindow text = new ByteWindow(new ByteArrayInputStream(unpack(line, context)));
    PlayOkReader games = new PlayOkReader(new TextSource(text, UTF_8), inside);
    RecordDraft game = next(games, context);
    if (game == null) {
      throw context.error("the link holds no PlayOK record");
    }
    if (next(games, context) != null) {
      throw context.error("the link holds more than one game");
    }
    game.notices().forEach(notice -> context.note(notice.kind(), notice.message()));
    link.unused().forEach(part -> context.skipped(0, part));
    Integer shown = link.shown();
    if (shown == null || shown >= game.record().build().moveNodes().size()) {
      return game.record();
    }
    context.note(
        Kind.SKIPPED,
        "the link shows the position after move " + shown + ", so the rest is left out");
    return game.record().edit(shown, node -> node.withChildren(ImmutableList.of())).result(null);
  }

  private static byte[] unpack(Line line, ReadContext context) throws IOException {
    Matcher packed = PACKED.matcher(line.text());
    try {
      String digits = packed.find() ? packed.group(1).replace('+', '-') : "";
      String urlSafe = URLDecoder.decode(digits, "UTF-8").replace('+', '-').replace('/', '_');
      return Base64.getUrlDecoder().decode(urlSafe);
    } catch (IllegalArgumentException broken) {
      throw context.error("the link is cut off or damaged: its record is not Base64");
    }
  }

  private static @Nullable RecordDraft next(PlayOkReader games, ReadContext context)
      throws IOException {
    try {
      return games.next();
    } catch (RecordProblem broken) {
      throw context.error("in the link's record, " + broken.problem());
    }
  }
}
