package dev.gomoku.ai.protocol.client;

import static dev.gomoku.ai.protocol.client.ReplyKinds.isAbout;
import static dev.gomoku.ai.protocol.client.ReplyKinds.isOk;
import static dev.gomoku.ai.protocol.client.ReplyKinds.isPoint;
import static dev.gomoku.ai.protocol.client.ReplyKinds.isRefusal;
import static dev.gomoku.ai.protocol.client.ReplyKinds.isSuggestion;
import static dev.gomoku.ai.protocol.client.ReplyKinds.isSwap2Answer;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.protocol.BrainException.Reason;
import dev.gomoku.ai.protocol.client.BoardListing.Stone;
import dev.gomoku.ai.protocol.wire.Coordinates;
import dev.gomoku.ai.protocol.wire.ProtocolText;
import dev.gomoku.ai.protocol.wire.RuleCodes;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The manager's side of the protocol, for one outside brain under one set of conditions. */
public final class BrainLink {
  private static final Duration ECHO_PATIENCE = Duration.ofMillis(20);

  private final Launch launch;
  private final GameConditions conditions;
  private final Coordinates coordinates;
  private final long ruleCode;
  private volatile @Nullable BrainProcess running;
  private BrainRequests requests = new BrainRequests();
  private boolean answersAbout;
  private boolean mustClearTable;
  // Whether it has been asked anything since START or RESTART, and the stones that it then holds.
  private boolean used;
  private @Nullable List<Stone> held;
  private boolean mayBeBusy;

  /** Throws {@link IllegalArgumentException} if the protocol cannot express the rules. */
  public BrainLink(Launch launch, GameConditions conditions) {
    this.launch = launch;
    this.conditions = conditions;
    this.coordinates = Coordinates.of(conditions.size());
    this.ruleCode = RuleCodes.code(conditions.rules());
  }

  public GameConditions conditions() {
    return conditions;
  }

  /** Starts a process, unless there is one. */
  public void connect(StopSignal stop) {
    if (running != null) {
      return;
    }
    BrainProcess process = BrainProcess.start(launch);
    running = process;
    requests = new BrainRequests();
    answersAbout = false;
    mayBeBusy = false;
    mustClearTable = false;
    BoardSize size = conditions.size();
    String start =
        size.isSquare()
            ? "START " + size.width()
            : "RECTSTART " + size.width() + "," + size.height();
    ReplyReader reader = reader(launch.startTimeout(), stop, message -> {});
    process.send(ImmutableList.of("ABOUT", start));
    String reply;
    do {
      // An UNKNOWN is about ABOUT, unless the board is a rectangle: every brain has START.
      reply = reader.await(line -> isAbout(line) || isOk(line) || isRefusal(line));
      answersAbout |= isAbout(reply);
    } while (isAbout(reply) || (size.isSquare() && ProtocolText.keyword(reply).equals("UNKNOWN")));
    if (!isOk(reply)) {
      throw badReply(reply, start);
    }
    beginGame();
  }

  /** Empties the brain's board, with a new process if need be, and returns this. */
  public BrainLink newGame(StopSignal stop) {
    if ((used || mustClearTable) && !restart(stop)) {
      close();
      connect(stop);
    }
    return this;
  }

  private boolean restart(StopSignal stop) {
    try {
      ReplyReader reader = reader(launch.startTimeout(), stop, message -> {});
      settle(reader);
      if (mustClearTable && answersAbout) {
        process().send(ImmutableList.of("YXHASHCLEAR"));
        mayBeBusy = true;
        settle(reader);
      }
      mustClearTable = false;
      process().send(ImmutableList.of("RESTART"));
      // Embryo's Renju program answers with a move.
      if (!isOk(reader.await(line -> isOk(line) || isRefusal(line) || isPoint(line)))) {
        return false;
      }
    } catch (BrainFailure e) {
      if (e.reason() != Reason.CRASH || running == null) {
        throw e;
      }
      return false;
    }
    beginGame();
    return true;
  }

  private void beginGame() {
    used = false;
    held = null;
    requests.newGame();
    List<String> lines = new ArrayList<>();
    lines.add("INFO rule " + ruleCode);
    launch.infos().forEach((key, value) -> lines.add("INFO " + key + " " + value));
    conditions
        .tableBytes()
        .ifPresent(bytes -> lines.add("INFO hash_size " + Math.max(1, bytes / 1024)));
    conditions.threads().ifPresent(threads -> lines.add("INFO thread_num " + threads));
    process().send(lines);
    // Its answer to ABOUT shows that it has made its tables, which is on no move's time.
    mayBeBusy = answersAbout;
    settle(reader(launch.startTimeout(), StopSignal.never(), message -> {}));
    process().survey();
  }

  /**
   * Waits until the brain listens, and skips what it still had to say. Some brains drop a command
   * that comes in the instant after their move, so a harmless one is repeated until it is answered.
   */
  private void settle(ReplyReader reader) {
    Duration patience = ECHO_PATIENCE;
    while (mayBeBusy) {
      if (answersAbout) {
        process().send(ImmutableList.of("ABOUT"));
      }
      Duration until = reader.elapsed().plus(patience);
      while (mayBeBusy && reader.elapsed().compareTo(until) < 0) {
        mayBeBusy = reader.poll(ReplyKinds::isAbout) == null;
      }
      mayBeBusy &= answersAbout;
      patience = patience.multipliedBy(2);
    }
  }

  public void forget() {
    mustClearTable = true;
    held = null;
  }

  public Cell move(List<Stone> stones, SearchContext context) {
    boolean follows =
        held != null
            && !stones.isEmpty()
            && !stones.get(stones.size() - 1).own()
            && stones.subList(0, stones.size() - 1).equals(held);
    List<String> request;
    if (follows) {
      request =
          ImmutableList.of("TURN " + coordinates.format(stones.get(stones.size() - 1).cell()));
    } else {
      newGame(context.stop());
      request = stones.isEmpty() ? ImmutableList.of("BEGIN") : block("BOARD", stones, true);
    }
    SearchMessages messages = new SearchMessages(context.position().toMove());
    ReplyReader reader = ask(request, context, messages::read);
    String reply = reader.await(line -> isPoint(line) || isSuggestion(line) || isRefusal(line));
    if (isSuggestion(reply)) {
      process().send(ImmutableList.of("PLAY " + ProtocolText.argument(reply)));
      reply = reader.await(line -> isPoint(line) || isRefusal(line));
    }
    if (!isPoint(reply)) {
      throw badReply(reply, request.get(0));
    }
    Cell move = cells(reply, request.get(0)).get(0);
    held = ImmutableList.<Stone>builder().addAll(stones).add(new Stone(move, true)).build();
    messages.analysis(move, reader.elapsed()).ifPresent(context::report);
    return move;
  }

  /** Returns the stones that the brain adds, none for SWAP; nothing if it lacks the command. */
  public Optional<List<Cell>> swap2(List<Stone> stones, SearchContext context) {
    String reply = askSwap2(block("SWAP2BOARD", stones, false), context);
    if (ProtocolText.keyword(reply).equals("ERROR") && !stones.isEmpty()) {
      // Rapfi 0.43 wants the stones as in BOARD.
      reply = askSwap2(block("SWAP2BOARD", stones, true), context);
    }
    if (!isSwap2Answer(reply)) {
      LoggerFactory.getLogger("dev.gomoku.ai.protocol.OutsideBrain")
          .debug("{} does not take SWAP2BOARD, so it opens by its moves", launch.command().get(0));
      return Optional.empty();
    }
    return Optional.of(cells(reply, "SWAP2BOARD"));
  }

  private String askSwap2(List<String> request, SearchContext context) {
    newGame(context.stop());
    ReplyReader reader = ask(request, context, message -> {});
    // Some brains say nothing to a command that they lack, and so answer this one first.
    if (answersAbout) {
      process().send(ImmutableList.of("ABOUT"));
    }
    return reader.await(line -> isSwap2Answer(line) || isAbout(line) || isRefusal(line));
  }

  private List<String> block(String keyword, List<Stone> stones, boolean withOwners) {
    List<String> lines = new ArrayList<>();
    lines.add(keyword);
    for (Stone stone : stones) {
      String owner = stone.own() ? ",1" : ",2";
      lines.add(coordinates.format(stone.cell()) + (withOwners ? owner : ""));
    }
    lines.add("DONE");
    return lines;
  }

  private ReplyReader ask(List<String> request, SearchContext context, Consumer<String> messages) {
    Duration limit = BrainRequests.allowance(context.limits()).plus(launch.margin());
    settle(reader(limit, context.stop(), message -> {}));
    used = true;
    held = null;
    mayBeBusy = true;
    ReplyReader reader = reader(limit, context.stop(), messages);
    process()
        .send(
            ImmutableList.<String>builder()
                .addAll(requests.infos(context.limits()))
                .addAll(request)
                .build());
    return reader;
  }

  private List<Cell> cells(String reply, String request) {
    List<Cell> cells = new ArrayList<>();
    try {
      for (Matcher point = Coordinates.POINT.matcher(reply); point.find(); ) {
        cells.add(coordinates.parse(point.group()));
      }
    } catch (IllegalArgumentException e) {
      throw process().fault(Reason.BAD_REPLY, "answered " + request + ", but " + e.getMessage());
    }
    return cells;
  }

  private BrainFailure badReply(String reply, String request) {
    return process()
        .fault(Reason.BAD_REPLY, "answered " + request + " with " + ProtocolText.quote(reply));
  }

  private ReplyReader reader(Duration limit, StopSignal stop, Consumer<String> messages) {
    return new ReplyReader(process(), limit, stop, messages);
  }

  private BrainProcess process() {
    BrainProcess process = running;
    if (process == null) {
      throw new BrainFailure(Reason.CRASH, "the brain was closed during a request");
    }
    return process;
  }

  public void kill() {
    release(BrainProcess::kill);
  }

  public void close() {
    release(BrainProcess::end);
  }

  private void release(Consumer<BrainProcess> ending) {
    BrainProcess process = running;
    running = null;
    if (process != null) {
      ending.accept(process);
    }
  }
}
