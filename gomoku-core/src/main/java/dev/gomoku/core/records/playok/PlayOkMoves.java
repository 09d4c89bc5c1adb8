package dev.gomoku.core.records.playok;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.NotationException;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.common.OpeningStones;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.common.ScoreText;
import dev.gomoku.core.records.common.TextLines.Line;
import dev.gomoku.core.records.text.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The words below a game's tags: move numbers, points, the choice of colour, dashes and a score.
 * The entries alternate between the two seats. Dashes are a filler while the opening gives a seat
 * nothing to do, and a pass when it is that seat's move.
 */
final class PlayOkMoves {
  private static final Splitter WORDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",;"))).omitEmptyStrings();
  private static final Pattern MOVE_NUMBER = Pattern.compile("(\\d{1,6}+)\\.++");
  private static final Pattern POINT = Pattern.compile("(\\d++\\.++)?[a-z]\\d++");
  private static final Pattern CHESS_MOVE =
      Pattern.compile("(\\d++\\.++)?([nbrqk][a-h]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|o-o(-o)?)[+#]?");
  private static final int STONES_BEFORE_THE_OPENER_CHOOSES = 5;
  private static final int STONES_BETWEEN_THE_OFFERS = 5;

  private final ReadContext context;
  private final List<Move> moves = new ArrayList<>();
  private Side opener = Side.BLACK;
  private boolean chosen;
  private @Nullable Side takenAtOnce;
  private String score = "";
  private int lastNumber;
  private boolean openersEntry = true;
  private boolean oldRenju;

  /** For each of the dashes before a choice of colour, the number of stones before it. */
  private final List<Integer> earlyDashes = new ArrayList<>();

  PlayOkMoves(ReadContext context) {
    this.context = context;
  }

  /** Chess has the same tags, and its pawn moves look like points. */
  static boolean areChess(List<String> lines) {
    List<String> words = lines.stream().flatMap(WORDS::splitToStream).collect(Collectors.toList());
    return 4 * count(words, CHESS_MOVE) > count(words, POINT);
  }

  private static long count(List<String> words, Pattern kind) {
    return words.stream().filter(word -> kind.matcher(word).matches()).count();
  }

  void add(Line line) throws RecordProblem {
    for (String written : WORDS.split(line.plain())) {
      String word = ScoreText.parse(written).isPresent() ? written : withoutNumber(written, line);
      if (word.equals("black") || word.equals("white")) {
        choose(word.equals("black") ? Side.BLACK : Side.WHITE, line);
      } else if (word.equals("*") || ScoreText.parse(word).isPresent()) {
        score = word;
      } else if (!CharMatcher.is('-').matchesAllOf(word)) {
        addPoints(word, line);
      } else if (!word.isEmpty()) {
        addDashes();
      }
    }
  }

  private void addDashes() {
    Side seat = openersEntry ? opener : opener.opponent();
    boolean onMove = (seat == Side.BLACK) == (moves.size() % 2 == 0);
    if (!chosen) {
      oldRenju |= moves.size() == 1;
      earlyDashes.add(moves.size());
    } else if (onMove && !(oldRenju && moves.size() == STONES_BETWEEN_THE_OFFERS)) {
      moves.add(Pass.PASS);
    }
    openersEntry = !openersEntry;
  }

  private String withoutNumber(String word, Line line) {
    Matcher number = MOVE_NUMBER.matcher(word);
    if (!number.lookingAt()) {
      return word;
    }
    int value = Integer.parseInt(number.group(1));
    if (value != lastNumber + 1 && !(value == lastNumber && word.contains(".."))) {
      context.note(
          Kind.DAMAGED,
          line.number(),
          "the number " + value + " follows " + lastNumber + ", so moves may be missing");
    }
    lastNumber = value;
    openersEntry = !word.contains("..");
    return word.substring(number.end());
  }

  private void choose(Side colour, Line line) {
    openersEntry = !openersEntry;
    if (moves.size() > STONES_BEFORE_THE_OPENER_CHOOSES) {
      context.note(
          Kind.SKIPPED,
          line.number(),
          "skipped '"
              + colour.id()
              + "' after move "
              + moves.size()
              + ", when no colour is chosen");
      return;
    }
    opener = moves.size() == STONES_BEFORE_THE_OPENER_CHOOSES ? colour : colour.opponent();
    chosen = true;
    if (moves.size() == OpeningStones.BEFORE_FIRST_SWAP) {
      takenAtOnce = colour;
    }
  }

  private void addPoints(String word, Line line) throws RecordProblem {
    if (!score.isEmpty()) {
      throw context.error(line.number(), TypedText.quote(word) + " follows the result");
    }
    try {
      moves.addAll(Notation.parseMoves(word));
      openersEntry = !openersEntry;
    } catch (NotationException e) {
      throw context.error(line.number(), TypedText.quote(word) + " is not a move such as h8");
    }
  }

  /** Returns the moves, once all the lines have been added. */
  List<Move> finish() {
    if (chosen || earlyDashes.isEmpty() || stopsBeforeTheChoice()) {
      return moves;
    }
    context.note(Kind.LAYOUT, "assumed that '--' is a pass, as nobody chooses a colour");
    List<Move> withPasses = new ArrayList<>();
    int copied = 0;
    for (int stones : earlyDashes) {
      withPasses.addAll(moves.subList(copied, stones));
      withPasses.add(Pass.PASS);
      copied = stones;
    }
    withPasses.addAll(moves.subList(copied, moves.size()));
    return withPasses;
  }

  /** A player may resign, or run out of time, with the colours still open. */
  private boolean stopsBeforeTheChoice() {
    return oldRenju
        ? moves.size() <= 3 && earlyDashes.size() >= moves.size() - 1
        : moves.size() == STONES_BEFORE_THE_OPENER_CHOOSES
            && earlyDashes.equals(ImmutableList.of(moves.size()));
  }

  /** Returns the opening protocol that the words show, if they show one. */
  Optional<OpeningProtocol> protocol() {
    boolean shown = chosen || (!earlyDashes.isEmpty() && stopsBeforeTheChoice());
    return Optional.of(oldRenju ? OpeningProtocol.RIF : OpeningProtocol.SWAP2).filter(any -> shown);
  }

  /** Returns the colour that the second player took after three stones, if it took one then. */
  Optional<Side> takenAtOnce() {
    return Optional.ofNullable(takenAtOnce);
  }

  /** Returns the colour of the player whom the tags call Black. */
  Side opener() {
    return opener;
  }

  /** Returns the result at the end of the moves; empty if there is none. */
  String score() {
    return score;
  }
}
