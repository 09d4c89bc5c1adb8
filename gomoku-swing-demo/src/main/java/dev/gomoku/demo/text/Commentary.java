package dev.gomoku.demo.text;

import dev.gomoku.core.Game;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.LiveEvent;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.support.Bundle;
import dev.gomoku.core.support.Phrases;
import dev.gomoku.demo.play.Controller;
import dev.gomoku.demo.play.Event;
import dev.gomoku.demo.play.GamePlace;
import dev.gomoku.demo.play.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts the state of a game into words. */
public record Commentary(Texts texts, Names names, Advice advice) {
  /** Makes a commentary in one language. */
  public Commentary(Texts texts) {
    this(texts, new Names(texts), new Advice(texts, new Names(texts)));
  }

  /** Returns the window's title, which names the document and says if it is not saved. */
  public String title(Controller controller) {
    GamePlace place = controller.document().place();
    if (place == null && controller.isSaved()) {
      return texts.get("title");
    }
    String name = place == null ? texts.get("title.untitled") : names.place(place);
    return texts.get(controller.isSaved() ? "title.saved" : "title.unsaved", name);
  }

  /** Returns whose turn it is, or how the game ended. */
  public String status(Controller controller) {
    Session session = controller.session();
    Game game = session.game();
    if (controller.replay().isActive()) {
      return texts.get("status.replay", controller.replay().ply(), session.study().moves().size());
    }
    if (session.live().isOver()) {
      return result(session);
    }
    if (controller.isPaused()) {
      return texts.get("status.paused");
    }
    if (game.ply() == 0 && game.board().stoneCount() == 0 && game.toMove() == Side.BLACK) {
      return texts.get("status.first");
    }
    boolean opening = session.live().opening().isPresent();
    String actor =
        opening ? names.seat(session.setup(), session.toAct()) : names.side(game.toMove());
    if (session.isComputerTurn()) {
      return texts.get("status.thinking", actor);
    }
    String whose = session.loneHuman().isPresent() ? "status.your-" : "status.";
    return texts.get(whose + (opening ? "action" : "turn"), actor);
  }

  /** Returns what goes with the {@link #status}, which may be nothing. */
  public String detail(Controller controller) {
    Session session = controller.session();
    Game game = session.game();
    Optional<String> hint = advice.hint(controller.coach());
    if (hint.isPresent() || controller.coach().isFindingHint()) {
      return hint.orElse(texts.get("hint.searching"));
    }
    if (controller.replay().isActive()) {
      return texts.get(session.isBrowsing() ? "detail.browse" : "detail.replay");
    }
    if (session.live().isOver()) {
      return reason(session);
    }
    if (controller.isPaused()) {
      return texts.get(session.isHumanTurn() ? "detail.paused-human" : "detail.paused");
    }
    if (game.lastMove().equals(Optional.of(Pass.PASS))) {
      return texts.get("detail.passed", names.side(game.toMove().opponent()));
    }
    if (game.position().legalCells().isEmpty()) {
      return texts.get("detail.must-pass");
    }
    String task =
        controller
            .turns()
            .opening()
            .filter(step -> session.isHumanTurn())
            .map(
                step ->
                    texts.of(
                        "task",
                        step.task(),
                        game.ply() + 1,
                        names.side(game.toMove()),
                        step.offerCount().orElse(0) - controller.turns().offers().size()))
            .orElse("");
    return (decisions(session) + task).strip();
  }

  /** Returns what the computer has decided in the opening since the opponent last acted. */
  private String decisions(Session session) {
    StringBuilder said = new StringBuilder();
    for (LiveEvent event : session.live().events()) {
      OpeningAction step = event.action().decision().orElse(null);
      if (session.setup().player(event.seat()).isHuman() || event.seat() == session.toAct()) {
        said.setLength(0);
      } else if (step != null && !(step instanceof OpeningAction.Offer)) {
        said.append(
                texts.get(
                    "detail.chose", names.seat(session.setup(), event.seat()), names.step(step)))
            .append(' ');
      }
    }
    return said.toString();
  }

  /** Returns "You win" or "You lose" against the computer, and otherwise names the side. */
  public String result(Session session) {
    RecordedResult result = session.live().result().orElseThrow();
    return result
        .winner()
        .flatMap(winner -> session.loneHuman().map(human -> human == winner))
        .map(won -> Bundle.CORE.in(texts.locale()).say(won ? "result.you-win" : "result.you-lose"))
        .orElse(claim(result));
  }

  /** Returns why a finished game ended. */
  public String reason(Session session) {
    return Names.withCapitalCells(session.live().describeOutcome(texts.locale()).orElseThrow());
  }

  /** Returns why a move was refused. */
  public String refusal(Event.Refused refused) {
    return Bundle.CORE.in(texts.locale()).say(Phrases.key("refusal", refused.reason()));
  }

  /** Returns the lines to read beside the position shown, other than its own comment. */
  public List<String> notes(Controller controller) {
    List<String> lines = new ArrayList<>(advice.on(controller));
    controller.cursor().asides().forEach(node -> node.comment().ifPresent(lines::add));
    GameRecord source = controller.session().study().source();
    if (source != null && Session.lastShown(source).equals(controller.shown())) {
      source
          .result()
          .filter(result -> !controller.shown().isOver())
          .ifPresent(result -> lines.add(texts.get("record.result", claim(result))));
      source.warnings().stream().map(Notice::message).forEach(lines::add);
    }
    if (source != null
        && source.assumptions().stream().anyMatch(notice -> notice.kind() == Notice.Kind.RULES)) {
      lines.add(texts.get("record.rule-assumed", names.rules(source.rules())));
    }
    return lines;
  }

  /** Returns who has won, without the reason. */
  public String claim(RecordedResult result) {
    return result
        .winner()
        .map(side -> RecordedResult.win(side, RecordedResult.Reason.UNSTATED))
        .orElse(RecordedResult.draw(RecordedResult.Reason.UNSTATED))
        .describe(texts.locale());
  }
}
