package dev.gomoku.testkit;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Refusal;
import dev.gomoku.core.Side;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Makes a script's calls on the user's game, and compares it with ours after each. */
final class ScriptRun {
  private final GameContract contract;
  private final GameScript script;
  private final GameAdapter theirs;
  private final List<GameScript.Call> made = new ArrayList<>();
  private final Deque<Game> earlier = new ArrayDeque<>();
  private Game ours;

  private ScriptRun(GameContract contract, GameScript script) {
    this.contract = contract;
    this.script = script;
    this.ours = script.start;
    this.theirs = FailureReports.call(contract::newGame, () -> "Your newGame", ours);
  }

  static void check(GameContract contract, GameScript script) {
    ScriptRun run = new ScriptRun(contract, script);
    run.compare("");
    for (GameScript.Call call : script.calls) {
      if (call.kind() != GameScript.Kind.UNDO || contract.mayUndo(run.ours)) {
        run.make(call);
      }
    }
  }

  private void make(GameScript.Call call) {
    made.add(call);
    Optional<String> refusal = follow(call);
    FailureReports.run(() -> pass(call, refusal.isPresent()), () -> moment() + "your game", ours);
    compare(refusal.map(why -> " It should have refused the last call: " + why + ".").orElse(""));
  }

  /** Makes the call on our game, and returns why it is refused if it is. */
  private Optional<String> follow(GameScript.Call call) {
    switch (call.kind()) {
      case RESTART -> {
        earlier.clear();
        ours = script.start;
      }
      case UNDO -> {
        if (earlier.isEmpty()) {
          return Optional.of("there is no move to take back");
        }
        ours = earlier.pop();
      }
      case PLAY -> {
        Optional<Refusal> refusal = ours.refusal(call.x(), call.y());
        if (refusal.isPresent() && !(contract.foulLoses() && refusal.get().foul().isPresent())) {
          return refusal.map(Refusal::description);
        }
        earlier.push(ours);
        ours = ours.playRefereed(Cell.of(call.x(), call.y()));
      }
    }
    return Optional.empty();
  }

  private void pass(GameScript.Call call, boolean mayRefuse) {
    try {
      switch (call.kind()) {
        case PLAY -> theirs.play(call.x(), call.y());
        case UNDO -> theirs.undo();
        case RESTART -> theirs.restart();
      }
    } catch (IllegalArgumentException | IllegalStateException e) {
      if (!mayRefuse) {
        throw e;
      }
    }
  }

  private void compare(String note) {
    Optional<String> difference =
        FailureReports.call(this::difference, () -> moment() + "your game", ours);
    if (difference.isPresent()) {
      throw FailureReports.failure(moment() + difference.get() + note, ours);
    }
  }

  private Optional<String> difference() {
    int[][] grid = ours.board().toGrid();
    if (ours.foul().isPresent()) {
      // A game may show the stone that lost, or leave it off.
      Cell cell = ours.outcome().orElseThrow().cells().get(0);
      int stone = ReferenceGrids.stone(earlier.element().toMove());
      grid[cell.x()][cell.y()] = theirs.stoneAt(cell.x(), cell.y()) == stone ? stone : 0;
    }
    for (int x = 0; x < grid.length; x++) {
      for (int y = 0; y < grid[x].length; y++) {
        int stone = theirs.stoneAt(x, y);
        if (stone != grid[x][y]) {
          return Optional.of(
              "stoneAt(" + x + ", " + y + ") is " + stone + ", but should be " + grid[x][y] + ".");
        }
      }
    }
    GameAdapter.Status status = theirs.status();
    return status == status()
        ? Optional.empty()
        : Optional.of("status() is " + status + ", but should be " + status() + ".");
  }

  private GameAdapter.Status status() {
    if (!ours.isOver()) {
      return ours.toMove() == Side.BLACK
          ? GameAdapter.Status.BLACK_TO_MOVE
          : GameAdapter.Status.WHITE_TO_MOVE;
    }
    return ours.outcome()
        .flatMap(Outcome::winner)
        .map(
            side ->
                side == Side.BLACK ? GameAdapter.Status.BLACK_WON : GameAdapter.Status.WHITE_WON)
        .orElse(GameAdapter.Status.DRAW);
  }

  /** A long script is named by its end here. jqwik prints all of it as the sample. */
  private String moment() {
    if (made.isEmpty()) {
      return "In a new game, ";
    }
    int skipped = made.size() > 30 ? made.size() - 3 : 0;
    return "After "
        + (skipped > 0 ? skipped + " calls and then " : "")
        + new GameScript(script.start, made.subList(skipped, made.size()))
        + ", ";
  }
}
