package dev.gomoku.core.records.movelist;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Notation;
import dev.gomoku.core.NotationException;
import dev.gomoku.core.Rules;
import dev.gomoku.core.records.text.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A line as people paste it, taken apart into what {@link Notation} reads and the rest. */
public final class MoveLine {
  static final BoardSize LARGEST = BoardSize.square(BoardSize.MAX_SIDE);
  static final Pattern MOVE_NUMBER = Pattern.compile("(?<![a-z\\d])(\\d{1,18})[.):]");

  private static final Pattern CELL = Pattern.compile("[a-z]\\d");

  /** One move among words is a title, such as "White h9 wins". */
  private static final String MOVES_FOLLOW =
      "[\\s,;|]++(?=(?:[a-z]\\d\\d?+|pass)[\\s,;|]*+(?:$|[a-z]?\\d|pass|--))";

  private static final Pattern WINNER_FIRST =
      Pattern.compile("(black|white|draw|unknown)" + MOVES_FOLLOW);
  private static final Pattern BARE_NUMBER_FIRST =
      Pattern.compile("[\\s|]*+\\d{1,3}+(?:" + MOVES_FOLLOW + "|[\\s,;|]++$)");
  private static final Pattern BARE_NUMBER =
      Pattern.compile("(?<![^\\s,;|])(\\d{1,3}+)(?:[\\s,;|]|$)");
  private static final int MOST_RESULT_PHRASES = 3;

  private final boolean remark;
  private final @Nullable PositionLink link;
  private final List<String> resultPhrases = new ArrayList<>();
  private String text;
  private boolean winnerFirst;

  /** Takes a line in its {@link TypedText#cells} form. */
  public MoveLine(String plainLine) {
    link = PositionLink.in(plainLine);
    remark = link == null && TypedText.isRemark(plainLine);
    text = link == null ? plainLine : link.moves();
    if (link == null) {
      takeResultPhrases();
      takeWinnerFirst();
      if (BARE_NUMBER_FIRST.matcher(text).lookingAt()) {
        text = BARE_NUMBER.matcher(text).replaceAll("$1.");
      }
    }
  }

  private void takeResultPhrases() {
    for (Matcher last = ResultWords.atEnd(text);
        last != null && resultPhrases.size() < MOST_RESULT_PHRASES;
        last = ResultWords.atEnd(text)) {
      resultPhrases.add(0, last.group(1));
      text = text.substring(0, last.start());
    }
  }

  /** The lists that start with the winner write a pass as two dashes. */
  private void takeWinnerFirst() {
    Matcher first = WINNER_FIRST.matcher(text);
    winnerFirst = first.lookingAt();
    if (winnerFirst) {
      String word = first.group(1);
      resultPhrases.add(
          0, word.equals("unknown") ? "*" : word.equals("draw") ? word : word + " wins");
      text = withBlanksUpTo(first.end(), text).replace("--", "pass");
    }
  }

  /** Blanks keep the places that an error names. */
  static String withBlanksUpTo(int end, String text) {
    return Strings.repeat(" ", end) + text.substring(end);
  }

  /** Returns the move list or set-up alone. */
  String text() {
    return text;
  }

  List<String> resultPhrases() {
    return resultPhrases;
  }

  boolean hasWinnerFirst() {
    return winnerFirst;
  }

  Optional<PositionLink> link() {
    return Optional.ofNullable(link);
  }

  /** Tells whether the line is a link that holds a game, though not as a list of moves. */
  public boolean isPackedLink() {
    return link != null && link.moves().isEmpty();
  }

  /** Tells whether the line is a result and nothing else. */
  public boolean isOnlyAResult() {
    return !resultPhrases.isEmpty() && text.trim().isEmpty();
  }

  /** Tells a game, even one with a slip in it, from a title. */
  public boolean isMeantAsGame() {
    if (remark) {
      return false;
    }
    if (isPackedLink()) {
      return true;
    }
    Matcher cells = CELL.matcher(text);
    if (!cells.find()) {
      return Notation.isSetUp(text) ? text.contains("turn:") : moveCount() > 0;
    }
    return Notation.isSetUp(text)
        || moveCount(text.substring(0, cells.start())) >= 0
        || Iterables.size(Splitter.on(CELL).limit(4).split(text)) == 4;
  }

  /** Returns -1 if the line is no move list. */
  public int moveCount() {
    return moveCount(text);
  }

  private static int moveCount(String text) {
    try {
      return Notation.parseMoves(text).size();
    } catch (NotationException e) {
      return -1;
    }
  }

  /** Tells whether the line is a set-up that can be read, though its moves may be illegal. */
  public boolean isSetUp() {
    if (!Notation.isSetUp(text) || !isMeantAsGame()) {
      return false;
    }
    try {
      Notation.parseGame(text, Rules.freestyle(), LARGEST);
      return true;
    } catch (IllegalArgumentException e) {
      return !(e instanceof NotationException);
    }
  }

  /** Tells whether the line names a point. A lone "pass" is as likely a line of a program. */
  public boolean hasCell() {
    return CELL.matcher(text).find();
  }

  /** Says why a line cannot be read. */
  public static String problemWith(String line) {
    String plain = TypedText.cells(line);
    MoveLine parts = new MoveLine(plain);
    if (parts.link == null && plain.indexOf(' ') < 0 && PositionLink.isIn(plain)) {
      return TypedText.quote(line) + " has no moves in its own text, and nothing is fetched";
    }
    String problem = TypedText.quote(line) + " is no move list such as h8 i9";
    Matcher cell = CELL.matcher(parts.text);
    try {
      // Where a line starts as moves do, the slip in it is worth naming.
      if (cell.find()
          && !Notation.isSetUp(parts.text)
          && moveCount(parts.text.substring(0, cell.start())) >= 0) {
        Notation.parseMoves(parts.text);
      }
    } catch (NotationException e) {
      return problem + ": " + e.getMessage();
    }
    return problem + ", and no record in a known format";
  }
}
