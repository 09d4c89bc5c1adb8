package dev.gomoku.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedSet;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The JSON objects of this package's larger values, as docs/json.md describes them. */
final class JsonForms {
  private JsonForms() {}

  static JsonFields of(Board board) {
    return stonesOf(board).put("full", board.isFull());
  }

  private static JsonFields stonesOf(Board board) {
    JsonFields json = JsonFields.versioned().put("size", board.size().toString());
    for (Side side : Side.values()) {
      json.put(side.id(), Notation.formatMoves(board.stones(side)));
    }
    return json;
  }

  static Board board(JsonInput json) {
    Board board = Board.of(size(json), cells(json.get("black")), cells(json.get("white")));
    json.checkFlag("full", board.isFull());
    return board;
  }

  static JsonFields of(Position position) {
    return stonesOf(position.board())
        .put("rule", position.rules().id())
        .put("toMove", position.toMove().id())
        .put("over", position.isOver());
  }

  static Position position(JsonInput json) {
    Position position =
        Position.of(rules(json), board(json), json.get("toMove").constant(Side.values()));
    json.checkFlag("over", position.isOver());
    return position;
  }

  static JsonFields of(Game game) {
    JsonFields json =
        JsonFields.versioned()
            .put("rule", game.rules().id())
            .put("size", game.size().toString())
            .put("moves", Notation.formatGame(game));
    game.outcome().ifPresent(outcome -> putOutcome(json, outcome));
    return json.put("over", game.isOver());
  }

  static Game game(JsonInput json) {
    Game game = Notation.parseGame(json.get("moves").text(), rules(json), size(json));
    if (json.find("reason").isPresent()
        || json.find("winner").isPresent()
        || !outcomeCells(json).isEmpty()) {
      Outcome outcome = outcome(json);
      game = game.isOver() ? game : endedAs(game, outcome);
      checkArgument(
          outcome.equals(game.outcome().orElse(null)),
          "the moves do not lead to this end: %s",
          outcome);
    }
    json.checkFlag("over", game.isOver());
    return game;
  }

  private static Game endedAs(Game game, Outcome outcome) {
    return switch (outcome.reason()) {
      case RESIGNATION -> game.resign(outcome.winner().get().opponent());
      case TIMEOUT -> game.loseOnTime(outcome.winner().get().opponent());
      case FORFEIT -> game.forfeit(outcome.winner().get().opponent());
      case AGREEMENT -> game.agreeDraw();
      case FOUL -> game.playRefereed(outcome.cells().get(0));
      case RUN, FULL_BOARD, TWO_PASSES -> game;
    };
  }

  static JsonFields putOutcome(JsonFields json, Outcome outcome) {
    outcome.winner().ifPresent(side -> json.put("winner", side.id()));
    return json.put("reason", outcome.reason().id())
        .put("cells", Notation.formatMoves(outcome.cells()));
  }

  static Outcome outcome(JsonInput json) {
    Outcome.Reason reason = json.get("reason").constant(Outcome.Reason.values());
    List<Cell> cells = outcomeCells(json);
    Set<Cell> sorted = ImmutableSortedSet.copyOf(cells);
    boolean cellsFit =
        switch (reason) {
          case RUN -> sorted.size() == cells.size() && areRuns(sorted);
          case FOUL -> cells.size() == 1;
          case RESIGNATION, TIMEOUT, FORFEIT, FULL_BOARD, TWO_PASSES, AGREEMENT -> cells.isEmpty();
        };
    checkArgument(cellsFit, "the JSON's 'cells' do not fit an end by %s", reason.id());
    return switch (reason) {
      case RUN, FOUL, RESIGNATION, TIMEOUT, FORFEIT ->
          Outcome.win(
              json.get("winner").constant(Side.values()), reason, ImmutableList.copyOf(sorted));
      case FULL_BOARD, TWO_PASSES, AGREEMENT -> {
        checkArgument(
            !json.find("winner").isPresent(),
            "an end by %s is a draw, and has no 'winner'",
            reason.id());
        yield Outcome.draw(reason);
      }
    };
  }

  /** Tells whether there are cells, and each is in a run that could win under some rules. */
  private static boolean areRuns(Set<Cell> cells) {
    Board board = Board.of(BoardSize.square(BoardSize.MAX_SIDE), cells, ImmutableList.of());
    Rules shortest = Rules.builder().runLength(3).build();
    return !cells.isEmpty() && shortest.winningCells(board, Side.BLACK).size() == cells.size();
  }

  private static List<Cell> outcomeCells(JsonInput json) {
    Optional<JsonInput> cells = json.find("cells");
    return cells.isPresent() ? cells(cells.get()) : ImmutableList.of();
  }

  private static Rules rules(JsonInput json) {
    return Rules.parse(json.get("rule").text());
  }

  private static BoardSize size(JsonInput json) {
    return BoardSize.parse(json.get("size").text());
  }

  private static List<Cell> cells(JsonInput json) {
    ImmutableList.Builder<Cell> cells = ImmutableList.builder();
    for (Move move : Notation.parseMoves(json.text())) {
      checkArgument(move instanceof Cell, "a pass is not a cell");
      cells.add((Cell) move);
    }
    return cells.build();
  }
}
