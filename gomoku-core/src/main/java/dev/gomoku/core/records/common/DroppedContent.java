package dev.gomoku.core.records.common;

import com.google.common.base.Ascii;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.IllegalMoveException;
import dev.gomoku.core.Move;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.gomocup.PlayingOrder;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.RecordedResult;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Works out what a record loses in a format other than SGF. */
public final class DroppedContent {
  /** SGF's name for the place, which a contest record holds too. */
  public static final String PLACE = "PC";

  private final GameRecord record;
  private final RecordFormat format;
  private final List<String> lost = new ArrayList<>();

  public DroppedContent(GameRecord record, RecordFormat format) {
    this.record = record;
    this.format = format;
    if (format == RecordFormat.RENLIB) {
      // Its writer adds what it finds in the tree.
      addGameInformation(false);
      addIf(!record.rules().equals(Rules.freestyle()), "the rule " + record.rules());
    } else {
      addWhatOneLineLacks();
    }
  }

  private void addWhatOneLineLacks() {
    boolean psq = format == RecordFormat.PSQ;
    boolean contest = format == RecordFormat.CONTEST;
    Game game = record.game();
    List<MoveNode> line = record.root().mainLine();
    addIf(line.stream().anyMatch(node -> node.children().size() > 1), "variations");
    int kept = game.refereedMoves().size();
    addIf(
        record.moveNodes().size() > kept,
        "the moves from number " + (kept + 1) + ", which cannot be played");
    addIf(line.stream().anyMatch(node -> node.comment().isPresent()), "comments");
    addIf(line.stream().anyMatch(node -> !node.labels().isEmpty()), "labels");
    addIf(line.stream().anyMatch(node -> node.mark().isPresent()), "marks");
    addIf(!psq && line.stream().anyMatch(node -> node.time().isPresent()), "times");
    if (contest) {
      addIf(
          record.result().filter(result -> saysMore(result, game)).isPresent(),
          "the reason for the result");
    } else {
      addGameInformation(psq);
    }
    Rules assumed = contest ? Rules.renju() : Rules.freestyle();
    addIf(!psq && !record.rules().equals(assumed), "the rule " + record.rules());
    addIf(!psq && !record.size().equals(BoardSize.DEFAULT), "the size " + record.size());
    Set<String> properties = new LinkedHashSet<>();
    line.forEach(node -> properties.addAll(node.properties().keySet()));
    if (contest && record.root().properties().containsKey(PLACE)) {
      properties.remove(PLACE);
    }
    addProperties(properties);
  }

  public void addProperties(Set<String> properties) {
    addIf(
        !properties.isEmpty(),
        "other properties (" + Ascii.truncate(String.join(" ", properties), 60, "...") + ")");
  }

  private void addGameInformation(boolean holdsPlayers) {
    addIf(
        !holdsPlayers
            && (record.player(Side.BLACK).isPresent() || record.player(Side.WHITE).isPresent()),
        "the players");
    addIf(record.event().isPresent(), "the event");
    addIf(record.date().isPresent(), "the date");
    addIf(
        record.result().filter(result -> !isShown(result, record.game())).isPresent(),
        "the result");
  }

  /** Tells whether a result holds more than its winner and the moves show. */
  private static boolean saysMore(RecordedResult result, Game game) {
    return result.detail().isPresent()
        || (result.reason() != RecordedResult.Reason.UNSTATED && !isShown(result, game));
  }

  private static boolean isShown(RecordedResult result, Game game) {
    Optional<Outcome> byMoves =
        game.foul().isPresent() ? game.outcome() : game.position().outcome();
    return !result.detail().isPresent()
        && byMoves.filter(shown -> shown.winner().equals(result.winner())).isPresent();
  }

  public void addIf(boolean isLost, String what) {
    if (isLost) {
      lost.add(what);
    }
  }

  /** Returns the set-up as stones placed in turn from an empty board. */
  public List<Cell> setUpInTurn() throws RecordProblem {
    List<Cell> black = record.start().board().stones(Side.BLACK);
    List<Cell> white = record.start().board().stones(Side.WHITE);
    List<Cell> stones =
        PlayingOrder.of(black, white, record.start().toMove())
            .orElseThrow(() -> refusal("a set-up that is not reached by taking turns from Black"));
    try {
      Game.start(record.rules(), record.size()).playAll(stones);
    } catch (IllegalMoveException e) {
      throw refusal("this set-up as moves: " + e.getMessage());
    }
    addIf(!stones.isEmpty(), "the set-up, whose stones became moves");
    return stones;
  }

  /**
   * Returns the game as stones placed in turn from an empty board, up to any pass or losing foul.
   */
  public List<Cell> stonesInTurn() throws RecordProblem {
    List<Cell> stones = setUpInTurn();
    int number = 1;
    for (Move move : record.game().refereedMoves()) {
      if (!(move instanceof Cell cell)) {
        lost.add("the pass at move " + number + " and all after it");
        break;
      }
      stones.add(cell);
      number++;
    }
    return stones;
  }

  public RecordProblem refusal(String what) {
    return new RecordProblem(0, format.id() + " cannot hold " + what);
  }

  public void report(Consumer<String> warning) {
    lost.forEach(what -> warning.accept(format.id() + " cannot hold " + what));
  }
}
