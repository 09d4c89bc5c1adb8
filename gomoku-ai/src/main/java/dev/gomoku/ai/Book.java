package dev.gomoku.ai;

import static java.util.Objects.requireNonNull;

import dev.gomoku.ai.engine.threat.FivePoints;
import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.explorer.GameCounts;
import dev.gomoku.core.explorer.KnownMove;
import dev.gomoku.core.explorer.PositionIndex;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice;
import dev.gomoku.core.records.RecordException;
import dev.gomoku.core.records.RecordItem;
import dev.gomoku.core.records.RecordReader;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.LoggerFactory;

/**
 * An opening book for any strategy, made of games or libraries. Thread-safe.
 *
 * <pre>{@code
 * Strategy prepared = Book.of(index).before(Level.MEDIUM.newStrategy());
 * }</pre>
 *
 * <p>A move is drawn with the context's seed. Its weight is its number of games times the square of
 * the mover's score in them, so one that only lost is never played. Where there are no games, as in
 * a library, all moves are equally likely. The book has no move where either side could win at
 * once.
 */
public final class Book {
  private static final double UNKNOWN_SCORE = 0.5;

  private final PositionIndex index;
  // Records that name no rule, which stand under freestyle here and serve under any.
  private final PositionIndex underAnyRule;
  private final AtomicBoolean warned = new AtomicBoolean();

  private Book(PositionIndex index, PositionIndex underAnyRule) {
    this.index = index;
    this.underAnyRule = underAnyRule;
  }

  /** Returns the book that plays from an index. */
  public static Book of(PositionIndex index) {
    return new Book(requireNonNull(index, "index"), PositionIndex.builder().build());
  }

  /**
   * Reads a file in any format. Records that give no sign of a rule, as RenLib's never do, serve
   * under every rule. Games that cannot be read are left out, with one warning in the log.
   *
   * @throws IOException if the file cannot be opened, or no game in it can be read
   */
  public static Book read(Path file) throws IOException {
    PositionIndex.Builder ruled = PositionIndex.builder();
    PositionIndex.Builder unruled = PositionIndex.builder();
    RecordException firstError = null;
    boolean empty = true;
    try (RecordReader items = Records.open(file)) {
      for (RecordItem item : items) {
        item.record().ifPresent(record -> (namesNoRule(record) ? unruled : ruled).add(record));
        empty &= !item.record().isPresent();
        firstError = firstError == null ? item.error().orElse(null) : firstError;
      }
    }
    if (firstError != null && empty) {
      throw firstError;
    }
    if (firstError != null) {
      warn("the book leaves out games that cannot be read, such as " + firstError.getMessage());
    }
    return new Book(ruled.build(), unruled.build());
  }

  private static boolean namesNoRule(GameRecord record) {
    return record.rules().equals(Rules.freestyle())
        && record.assumptions().stream().anyMatch(notice -> notice.kind() == Notice.Kind.RULES);
  }

  private static void warn(String message) {
    LoggerFactory.getLogger(Book.class).warn("{}", message);
  }

  /** Returns a legal move from the book that the context does not exclude, if there is one. */
  public Optional<Cell> choose(SearchContext context) {
    Position position = context.position();
    List<KnownMove> known = movesIn(position);
    if (known.isEmpty() || context.game().isOver() || isUrgent(position)) {
      return Optional.empty();
    }
    boolean hasGames = known.stream().anyMatch(move -> move.counts().games() > 0);
    TreeMap<Double, Cell> byRunningWeight = new TreeMap<>();
    double total = 0;
    for (KnownMove move : known) {
      double weight = hasGames ? weight(move.counts(), position.toMove()) : 1;
      for (Move same : move.equivalents()) {
        if (weight > 0
            && same instanceof Cell cell
            && position.isLegal(cell)
            && !context.excluded().contains(cell)) {
          byRunningWeight.put(total, cell);
          total += weight / move.equivalents().size();
        }
      }
    }
    return Optional.ofNullable(byRunningWeight.floorEntry(context.newRandom().nextDouble() * total))
        .map(Map.Entry::getValue);
  }

  private List<KnownMove> movesIn(Position position) {
    List<KnownMove> moves = index.find(position).moves();
    Rules freestyle = Rules.freestyle();
    Board board = position.board();
    return !moves.isEmpty()
            || freestyle.hasWon(board, Side.BLACK)
            || freestyle.hasWon(board, Side.WHITE)
        ? moves
        : underAnyRule.find(Position.of(freestyle, board, position.toMove())).moves();
  }

  /** People overlook fives, and a strategy should not follow them in that. */
  private static boolean isUrgent(Position position) {
    return !FivePoints.of(position, Side.BLACK).isEmpty()
        || !FivePoints.of(position, Side.WHITE).isEmpty();
  }

  private static double weight(GameCounts counts, Side mover) {
    double score = counts.score(mover).orElse(UNKNOWN_SCORE);
    return counts.games() * score * score;
  }

  /**
   * Returns a strategy that plays from this book while it can, and otherwise asks another. That one
   * also takes all the steps of an opening protocol, and is closed with the result.
   */
  public Strategy before(Strategy strategy) {
    return new BookFirst(requireNonNull(strategy, "strategy"));
  }

  private void warnOnceIfUseless(GameConditions conditions) {
    boolean serves =
        index.emptyBoards().contains(Position.start(conditions.rules(), conditions.size()))
            || underAnyRule
                .emptyBoards()
                .contains(Position.start(Rules.freestyle(), conditions.size()));
    if (!serves && !warned.getAndSet(true)) {
      warn(
          "the book has no record of "
              + conditions.rules()
              + " on "
              + conditions.size()
              + ", so it plays no move");
    }
  }

  private final class BookFirst implements Strategy {
    private final Strategy strategy;

    BookFirst(Strategy strategy) {
      this.strategy = strategy;
    }

    @Override
    public Move chooseMove(Position position, SearchContext context) {
      Optional<Cell> fromBook = choose(context);
      return fromBook.isPresent() ? fromBook.get() : strategy.chooseMove(position, context);
    }

    @Override
    public OpeningAction chooseOpening(Opening opening, SearchContext context) {
      return strategy.chooseOpening(opening, context);
    }

    @Override
    public void prepare(GameConditions conditions, StopSignal hurry) {
      warnOnceIfUseless(conditions);
      strategy.prepare(conditions, hurry);
    }

    @Override
    public void ponder(SearchContext context) {
      strategy.ponder(context);
    }

    @Override
    public void forget() {
      strategy.forget();
    }

    @Override
    public void close() {
      strategy.close();
    }
  }
}
