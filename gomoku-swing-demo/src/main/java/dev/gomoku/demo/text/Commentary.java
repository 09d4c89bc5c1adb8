package dev.gomoku.demo.text;

import dev.gomoku.ai.review.Hint;
import dev.gomoku.ai.review.Review;
import dev.gomoku.ai.review.ReviewedMove;
import dev.gomoku.core.Game;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.Notice;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.demo.play.Controller;
import dev.gomoku.demo.play.Event;
import dev.gomoku.demo.play.Session;
import dev.gomoku.demo.play.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts the state of a game into words. */
public final class Commentary {
  private final Texts texts;
  private final Names names;

  /** Makes a commentary in one language. */
  public Commentary(Texts texts) {
    this.texts = texts;
    this.names = new Names(texts);
  }

  /** Returns whose turn it is, or how the game ended. */
  public String status(Controller controller) {
    Session session = controller.session();
    Game game = session.game();
    if (controller.replay().isActive()) {
      return texts.get("status.replay", controller.replay().ply(), game.ply());
    }
    if (game.isOver()) {
      return result(session, game.outcome().orElseThrow());
    }
    if (controller.isPaused()) {
      return texts.get("status.paused");
    }
    if (game.ply() == 0 && game.board().stoneCount() == 0 && game.toMove() == Side.BLACK) {
      return texts.get("status.first");
    }
    return session.stage().opening().isPresent() ? openingTurn(session) : turn(session);
  }

  private String turn(Session session) {
    String side = names.side(session.game().toMove());
    if (session.isComputerTurn()) {
      return texts.get("status.thinking", side);
    }
    return texts.get(session.loneHuman().isPresent() ? "status.your-turn" : "status.turn", side);
  }

  private String openingTurn(Session session) {
    String actor = names.seat(session.setup(), session.stage().toAct());
    if (session.isComputerTurn()) {
      return texts.get("status.thinking", actor);
    }
    return texts.get(
        session.loneHuman().isPresent() ? "status.your-action" : "status.action", actor);
  }

  /** Returns what goes with the {@link #status}, which may be nothing. */
  public String detail(Controller controller) {
    Optional<Hint> hint = controller.coach().hint();
    Stage stage = controller.session().stage();
    Game game = stage.game();
    if (hint.isPresent()) {
      return hint(hint.get());
    }
    if (controller.coach().isFindingHint()) {
      return texts.get("hint.searching");
    }
    if (controller.replay().isActive()) {
      return texts.get("detail.replay");
    }
    if (game.isOver()) {
      return reason(game);
    }
    if (stage.opening().isPresent()) {
      return stage.choices().isEmpty()
          ? texts.get("swap2.place", game.ply() + 1, names.side(game.toMove()))
          : texts.get("swap2.choose");
    }
    if (game.lastMove().equals(Optional.of(Pass.PASS))) {
      return texts.get("detail.passed", names.side(game.toMove().opponent()));
    }
    return game.position().legalCells().isEmpty() ? texts.get("detail.must-pass") : "";
  }

  /** Returns "You win" or "You lose" against the computer, and otherwise names the side. */
  public String result(Session session, Outcome outcome) {
    if (outcome.winner().isEmpty()) {
      return texts.get("result.draw");
    }
    Side winner = outcome.winner().get();
    return session
        .loneHuman()
        .map(human -> texts.get(human == winner ? "result.you-win" : "result.you-lose"))
        .orElse(texts.get("result.wins", names.side(winner)));
  }

  /** Returns why a finished game ended. */
  public String reason(Game game) {
    Outcome outcome = game.outcome().orElseThrow();
    Side winner = outcome.winner().orElse(Side.BLACK);
    return texts.of(
        "reason", outcome.reason(), names.side(winner), names.side(winner.opponent()), game.ply());
  }

  /** Returns why a move was refused. */
  public String refusal(Event.Refused refused) {
    String move = names.move(refused.move());
    return refused
        .reason()
        .foul()
        .map(foul -> texts.get("refusal.foul", move, texts.of("foul", foul)))
        .orElseGet(() -> texts.of("refusal", refused.reason(), move));
  }

  private String hint(Hint hint) {
    int ownMoves = (hint.pliesToWin().orElse(0) + 1) / 2;
    return texts.of("hint", hint.reason(), names.move(hint.move()), ownMoves);
  }

  /** Returns the lines to read beside the position shown: the review's and the record's. */
  public List<String> notes(Controller controller) {
    int ply = controller.replay().ply();
    List<String> lines = new ArrayList<>();
    controller.coach().hint().map(this::hint).ifPresent(lines::add);
    controller.coach().verdict(ply).flatMap(this::criticism).ifPresent(lines::add);
    if (!controller.replay().isActive()) {
      controller
          .coach()
          .review()
          .flatMap(Review::turningPoint)
          .ifPresent(
              move ->
                  lines.add(
                      texts.get("review.turning-point", move.number(), names.move(move.move()))));
    }
    controller.session().unchangedSource().ifPresent(record -> lines.addAll(recorded(record, ply)));
    return lines;
  }

  private Optional<String> criticism(ReviewedMove move) {
    String better = move.betterMove().map(names::move).orElse("");
    return move.mark().map(mark -> texts.of("review", mark, names.move(move.move()), better));
  }

  private List<String> recorded(GameRecord record, int ply) {
    List<String> lines = new ArrayList<>();
    MoveNode node = ply == 0 ? record.root() : record.moveNodes().get(ply - 1);
    node.comment().ifPresent(lines::add);
    if (ply == record.game().ply()) {
      if (!record.game().isOver()) {
        record.result().ifPresent(result -> lines.add(texts.get("record.result", claim(result))));
      }
      record.warnings().stream().map(Notice::message).forEach(lines::add);
    }
    return lines;
  }

  /** Returns the result that a record claims. */
  public String claim(RecordedResult result) {
    return result
        .winner()
        .map(side -> texts.get("result.wins", names.side(side)))
        .orElse(texts.get("result.draw"));
  }
}
