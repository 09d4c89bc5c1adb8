package dev.gomoku.core.records.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.text.ByteWindow;
import dev.gomoku.core.records.text.TextSource;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where a game stands in an SGF file. Places are counted in parentheses, which can be found again
 * among the bytes without decoding them: no multi-byte encoding that extends ASCII uses their codes
 * inside another character.
 *
 * @param game its number, from 1, as a reader counts
 * @param before how many parentheses come before the game
 * @param inside how many it has; none for a game that is yet to be added at the end
 * @param charset the encoding of its text or, if that is all ASCII, of the other games'
 */
public record SgfPlace(int game, long before, long inside, Charset charset) {
  /** Stands for the place after the last game. */
  public static final int END = 0;

  /** Finds a game, or the {@link #END}. */
  public static SgfPlace find(Path file, int wanted, ReadContext context) throws IOException {
    try (ByteWindow bytes = new ByteWindow(Files.newInputStream(file))) {
      TextSource text = new TextSource(bytes, null);
      return find(new SgfSplitter(text, context), text, wanted);
    }
  }

  private static SgfPlace find(SgfSplitter games, TextSource text, int wanted) throws IOException {
    Optional<Charset> charset = Optional.empty();
    long before = 0;
    long inside = 0;
    int game = 1;
    for (; inside == 0 || !charset.isPresent(); game++) {
      try {
        if (!games.nextGame()) {
          break;
        }
      } catch (RecordProblem countsAsABrokenGame) {
        continue;
      }
      long start = games.parentheses();
      if (games.skipGame() && game == wanted) {
        before = start;
        inside = games.parentheses() - start;
      }
      if (text.charset().isPresent() && (game == wanted || !charset.isPresent())) {
        charset = text.charset();
      }
    }
    if (wanted == END) {
      return new SgfPlace(game, games.parentheses(), 0, charset.orElse(UTF_8));
    }
    if (inside == 0) {
      throw new RecordProblem(0, "the file has no whole game at this place");
    }
    return new SgfPlace(wanted, before, inside, charset.orElse(UTF_8));
  }
}
