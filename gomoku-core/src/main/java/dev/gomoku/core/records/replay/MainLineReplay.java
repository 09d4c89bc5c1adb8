package dev.gomoku.core.records.replay;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.gomoku.core.Game;
import dev.gomoku.core.IllegalMoveException;
import dev.gomoku.core.Move;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.records.RecordedResult.Reason;
import dev.gomoku.core.records.common.NoticeDraft;
import dev.gomoku.core.records.sgf.SgfNames;
import dev.gomoku.core.records.sgf.SgfResults;
import dev.gomoku.core.records.text.TypedText;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a record's main line as far as it is legal, and holds the end against the result. */
public final class MainLineReplay {
  private final List<NoticeDraft> warnings = new ArrayList<>();
  private final @Nullable RecordedResult result;
  private Game game;

  public MainLineReplay(Position start, MoveNode root, @Nullable RecordedResult result) {
    this.result = result;
    this.game = Game.from(start);
    MoveNode node = root;
    while (node != null && follow(node)) {
      node = next(node);
    }
    if (result != null) {
      finish(result);
    }
  }

  public Game game() {
    return game;
  }

  public List<NoticeDraft> warnings() {
    return warnings;
  }

  private static @Nullable MoveNode next(MoveNode node) {
    return Iterables.getFirst(node.children(), null);
  }

  private boolean follow(MoveNode node) {
    for (Map.Entry<String, List<String>> property : node.properties().entrySet()) {
      if (SgfNames.MOVES.contains(property.getKey())
          && !followWord(SgfNames.side(property.getKey()), property.getValue().get(0))) {
        return false;
      }
      if (SgfNames.STONES.contains(property.getKey())) {
        return warn(
            Kind.SKIPPED,
            "stones are set up after move " + game.ply() + ", so the game stops there");
      }
    }
    Move move = node.move().orElse(null);
    if (move == null) {
      return true;
    }
    if (game.isOver()) {
      return warn(
          Kind.MOVES_AFTER_END,
          nextMove(move.toString()) + " and any after it are not played: the game is over");
    }
    if (node.isOutOfTurn()) {
      return refuse(move.toString(), "it is " + game.toMove() + "'s turn");
    }
    try {
      game = game.play(move);
      return true;
    } catch (IllegalMoveException refused) {
      if (refused.reason().foul().isPresent() && losesByFoul(node)) {
        game = game.playRefereed(move);
        return true;
      }
      return refuse(move.toString(), refused.reason().description());
    }
  }

  /** Follows what SGF has in place of a move. */
  private boolean followWord(Side side, String word) {
    Reason loss = SgfResults.lossIn(word).orElse(null);
    if (loss == null) {
      return refuse(TypedText.quote(word), "it is no point of the board");
    }
    if (!game.isOver()) {
      game = lostBy(side, loss);
    }
    return true;
  }

  private Game lostBy(Side loser, Reason reason) {
    return switch (reason) {
      case RESIGNATION -> game.resign(loser);
      case TIMEOUT -> game.loseOnTime(loser);
      case FORFEIT -> game.forfeit(loser);
      default -> game;
    };
  }

  /** Play that went on after a foul, or another result, shows that nobody claimed it. */
  private boolean losesByFoul(MoveNode node) {
    if (result == null) {
      return isLastMove(node);
    }
    return result.winner().equals(Optional.of(game.toMove().opponent()))
        && (result.reason() == Reason.FOUL || isLastMove(node));
  }

  private static boolean isLastMove(MoveNode node) {
    for (MoveNode later = next(node); later != null; later = next(later)) {
      if (later.move().isPresent() || hasUnreadMove(later)) {
        return false;
      }
    }
    return true;
  }

  private static boolean hasUnreadMove(MoveNode node) {
    return SgfNames.MOVES.stream()
        .flatMap(name -> node.properties().getOrDefault(name, ImmutableList.of()).stream())
        .anyMatch(word -> !SgfResults.lossIn(word).isPresent());
  }

  private void finish(RecordedResult claim) {
    Outcome shown = game.outcome().orElse(null);
    Side winner = claim.winner().orElse(null);
    String says = "the record says \"" + claim + "\", but ";
    if (shown != null) {
      if (!shown.winner().equals(claim.winner())) {
        warn(Kind.RESULT_CONTRADICTED, says + "move " + game.ply() + " gives \"" + shown + "\"");
      }
    } else if (claim.reason() == Reason.AGREEMENT && winner == null) {
      game = game.agreeDraw();
    } else if (EnumSet.of(Reason.RUN, Reason.FULL_BOARD, Reason.TWO_PASSES)
        .contains(claim.reason())) {
      warn(Kind.RESULT_NOT_SHOWN, says + "the board shows no end after move " + game.ply());
    } else if (winner != null) {
      game = lostBy(winner.opponent(), claim.reason());
    }
  }

  private boolean refuse(String move, String reason) {
    return warn(
        Kind.ILLEGAL_MOVE, nextMove(move) + " is illegal, so the game stops before it: " + reason);
  }

  private String nextMove(String move) {
    return "move " + (game.ply() + 1) + " (" + move + ")";
  }

  /** Returns false, since no warning lets the game go on. */
  private boolean warn(Kind kind, String message) {
    warnings.add(new NoticeDraft(kind, 0, message));
    return false;
  }
}
