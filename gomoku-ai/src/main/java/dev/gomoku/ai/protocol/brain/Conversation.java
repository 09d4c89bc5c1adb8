package dev.gomoku.ai.protocol.brain;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.protocol.wire.Coordinates;
import dev.gomoku.ai.protocol.wire.ProtocolText;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Answers one manager's commands. A command that fails leaves the game as it was. */
public final class Conversation {
  private static final String LOGGER_NAME = "dev.gomoku.ai.protocol.Brain";

  /** The stones after our own move, and the manager's signal to stop thinking about them. */
  private record Pondering(ManagerBoard after, StopSignal stop) {}

  private static final Splitter SIDES =
      Splitter.on(CharMatcher.anyOf(", \t")).omitEmptyStrings().limit(3);

  private final CommandReader commands;
  private final Replies replies;
  private final GuardedStrategy player;
  private final Map<String, String> about;
  private final MoveTimer timer;
  private final ManagerSettings settings = new ManagerSettings();
  private final Set<Cell> blocked = new HashSet<>();
  private final Dialect dialect;
  private boolean started;
  private boolean boardProgram;
  private @Nullable Pondering pondering;
  private Coordinates coordinates = Coordinates.of(BoardSize.DEFAULT);
  private ManagerBoard stones = ManagerBoard.empty(BoardSize.DEFAULT);

  public Conversation(
      CommandReader commands,
      Replies replies,
      GuardedStrategy player,
      Map<String, String> about,
      MoveTimer timer,
      Dialect dialect) {
    this.dialect = dialect;
    this.commands = commands;
    this.replies = replies;
    this.player = player;
    this.about = about;
    this.timer = timer;
  }

  public void run() {
    try {
      ManagerCommand command = commands.take();
      while (!command.keyword().equals("END")) {
        answer(command);
        if (!replies.isOpen()) {
          return;
        }
        if (started && commands.isEmpty()) {
          useIdleTime();
        }
        command = commands.take();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      replies.mute();
    }
  }

  private void answer(ManagerCommand command) {
    try {
      dispatch(command);
    } catch (IllegalArgumentException e) {
      replies.send("ERROR " + e.getMessage());
    } catch (GuardedStrategy.Failure e) {
      LoggerFactory.getLogger(LOGGER_NAME).warn("{} failed", command.keyword(), e);
      replies.send("ERROR " + e.getMessage());
    }
  }

  private void dispatch(ManagerCommand command) {
    String keyword = command.keyword();
    checkArgument(
        !command.oversized() || keyword.equals("INFO"),
        "the command is too long: a line may have 64 KB, and a block one short line a cell");
    if (keyword.startsWith("YX")) {
      settings.useYixinRules();
    }
    if (!started) {
      dialect.noteBeforeStart(command, settings);
    }
    if (command.asksForMove()) {
      timer.start(command);
      checkStarted();
      settings.raiseHeldError();
    }
    switch (keyword) {
      case "INFO" -> settings.set(command.argument());
      case "ABOUT" -> about();
      case "START", "RECTSTART" -> start(command);
      case "RESTART" -> newGame(board(), boardProgram);
      case "BEGIN" -> {
        checkArgument(stones.order().isEmpty(), "BEGIN needs an empty board");
        move(command, ManagerBoard.empty(board().size()));
      }
      case "TURN" -> move(command, stones.with(legal(command.argument())));
      case "BOARD" -> move(command, ManagerBoard.read(command.block(), board()));
      case "SWAP2BOARD" -> stones = searches(command).swap2(cells(command));
      case "PLAY" -> play(legal(command.argument()));
      case "TAKEBACK" -> takeBack(board().parse(command.argument()));
      case "YXBOARD" -> stones = ManagerBoard.read(command.block(), board()).withTurnFromOrder();
      case "YXNBEST" -> stones = searches(command).move(stones, positive(command.argument()));
      case "YXSEARCHDEFEND" -> stones = searches(command).defend(stones);
      case "YXBALANCEONE" -> stones = searches(command).balance(stones, 1, target(command));
      case "YXBALANCETWO" -> stones = searches(command).balance(stones, 2, target(command));
      case "YXSHOWFORBID" -> showForbidden();
      case "YXBLOCK" -> blocked.addAll(cells(command));
      case "YXBLOCKUNDO" -> cells(command).forEach(blocked::remove);
      case "YXBLOCKRESET" -> blocked.clear();
      // The GUI may send this after every move, and no path is ever blocked.
      case "YXBLOCKPATHRESET" -> {}
      case "YXHASHCLEAR" -> player.forget();
      case "YXSHOWINFO" -> showInfo();
      default -> openingStep(command);
    }
  }

  private void openingStep(ManagerCommand command) {
    String keyword = command.keyword();
    if (!OpeningSteps.isStep(keyword)) {
      replies.send("UNKNOWN command " + ProtocolText.quote(keyword));
      return;
    }
    int step = keyword.charAt(keyword.length() - 1) - '0';
    int offers = command.argument().isEmpty() ? 0 : positive(command.argument());
    OpeningSteps steps =
        new OpeningSteps(player, game -> request(command, game), settings.rules(), coordinates);
    List<String> messages =
        keyword.startsWith("YXSWAP2")
            ? steps.swap2(step, stones.order())
            : steps.soosorv(step, cells(command), offers);
    settings.spend(timer.stop());
    messages.forEach(replies::send);
  }

  private static int target(ManagerCommand command) {
    Integer points =
        command.argument().isEmpty() ? Integer.valueOf(0) : Ints.tryParse(command.argument());
    if (points == null) {
      throw new IllegalArgumentException(
          ProtocolText.quote(command.argument()) + " is not a score");
    }
    return points;
  }

  private void checkStarted() {
    checkArgument(started, "no game has been started: send START first");
  }

  private Coordinates board() {
    checkStarted();
    return coordinates;
  }

  private void about() {
    List<String> fields = new ArrayList<>();
    about.forEach((key, value) -> fields.add(key + "=\"" + value + "\""));
    replies.send(Joiner.on(", ").join(fields));
  }

  private void showInfo() {
    long tableKilobytes = Runtime.getRuntime().maxMemory() / 2 / 1024;
    replies.send("MESSAGE INFO MAX_THREAD_NUM " + Runtime.getRuntime().availableProcessors());
    replies.send("MESSAGE INFO MAX_HASH_SIZE " + (63 - Long.numberOfLeadingZeros(tableKilobytes)));
  }

  private void start(ManagerCommand command) {
    List<String> sides = SIDES.splitToList(command.argument());
    boolean rectangle = command.keyword().equals("RECTSTART");
    checkArgument(
        sides.size() == 2 || (sides.size() == 1 && !rectangle),
        "expected START 15 or RECTSTART 15,20");
    BoardSize size = new BoardSize(positive(sides.get(0)), positive(sides.get(sides.size() - 1)));
    boolean yixin = !rectangle && sides.size() == 2 && !command.argument().contains(",");
    if (yixin) {
      settings.useYixinRules();
    }
    newGame(new Coordinates(size, dialect.isRowFirst(yixin)), dialect.isBoardProgram(yixin));
  }

  private static int positive(String text) {
    Integer number = Ints.tryParse(text);
    if (number == null || number < 1) {
      throw new IllegalArgumentException(
          ProtocolText.quote(text) + " is not a positive whole number");
    }
    return number;
  }

  private void newGame(Coordinates next, boolean keepsTable) {
    settings.newGame();
    // Some referees send these without waiting for OK. Reading them now saves preparing twice.
    for (ManagerCommand info = commands.takeInfo(); info != null; info = commands.takeInfo()) {
      settings.set(info.argument());
    }
    if (!keepsTable) {
      player.forget();
    }
    player.newGame();
    prepareIfPlayable(next.size());
    if (!next.size().equals(coordinates.size())) {
      blocked.clear();
    }
    coordinates = next;
    stones = ManagerBoard.empty(next.size());
    started = true;
    boardProgram = keepsTable;
    pondering = null;
    timer.noteReady();
    replies.send("OK");
  }

  private void prepareIfPlayable(BoardSize size) {
    if (settings.isPlayable()) {
      player.prepare(settings.conditions(size), commands.hurry());
    }
  }

  private void useIdleTime() {
    try {
      prepareIfPlayable(coordinates.size());
      ponder();
    } catch (GuardedStrategy.Failure e) {
      // The manager is not reading. The next request for a move tries again, and answers ERROR.
      LoggerFactory.getLogger(LOGGER_NAME).debug("could not prepare or ponder", e);
    }
  }

  private Cell legal(String point) {
    Cell cell = board().parse(point);
    Optional<Refusal> refusal = stones.toGame(settings.rules()).refusal(cell);
    if (refusal.isPresent()) {
      throw new IllegalArgumentException(
          "cannot play " + coordinates.format(cell) + ": " + refusal.get().description());
    }
    return cell;
  }

  private List<Cell> cells(ManagerCommand command) {
    List<Cell> cells = new ArrayList<>();
    command.block().forEach(line -> cells.add(board().parse(line)));
    return cells;
  }

  private SearchAnswers searches(ManagerCommand command) {
    return new SearchAnswers(
        player,
        replies,
        settings.rules(),
        coordinates,
        game -> request(command, game),
        () -> settings.spend(timer.stop()));
  }

  private SearchContext request(ManagerCommand command, Game game) {
    player.prepare(settings.conditions(coordinates.size()), () -> true);
    boolean ranked =
        command.keyword().equals("YXNBEST") || command.keyword().equals("YXSEARCHDEFEND");
    ProgressLines progress = new ProgressLines(replies, coordinates, settings.detail(), ranked);
    SearchContext request =
        SearchContext.of(game, Limits.none())
            .withStop(commands.stopFor(command))
            .withExcluded(blocked)
            .withListener(progress::send);
    return (boardProgram || settings.ponders() ? request.withTableKept() : request)
        // Last, so that loading the classes above counts as waiting.
        .withLimits(settings.limits(timer.elapsed()));
  }

  private void move(ManagerCommand command, ManagerBoard position) {
    stones = searches(command).move(position, 1);
    pondering = new Pondering(stones, commands.stopFor(command));
  }

  private void play(Cell cell) {
    replies.send(coordinates.format(cell));
    stones = stones.with(cell);
  }

  /** Thinks until the next command, if the position is still the one after our own move. */
  private void ponder() {
    Pondering next = pondering;
    if (next == null
        || !settings.ponders()
        || !settings.isPlayable()
        || !next.after().equals(stones)) {
      return;
    }
    Game game = stones.toGame(settings.rules());
    if (!game.isOver()) {
      player.ponder(
          SearchContext.of(game, Limits.none())
              .withStop(() -> !commands.isEmpty() || next.stop().isRequested()));
    }
  }

  private void takeBack(Cell cell) {
    checkArgument(stones.mayBeLast(cell), "%s is not the last stone", coordinates.format(cell));
    stones = stones.withoutLast(cell);
    replies.send("OK");
  }

  private void showForbidden() {
    checkStarted();
    StringBuilder reply = new StringBuilder("FORBID ");
    for (Cell cell : stones.toGame(settings.rules()).position().forbiddenCells().keySet()) {
      reply.append(coordinates.formatPacked(cell));
    }
    replies.send(reply.append('.').toString());
  }
}
