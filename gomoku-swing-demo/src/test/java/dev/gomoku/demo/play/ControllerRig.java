package dev.gomoku.demo.play;

import dev.gomoku.ai.Level;
import dev.gomoku.ai.Strategy;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.demo.text.Commentary;
import dev.gomoku.demo.text.Language;
import dev.gomoku.demo.text.Texts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;

/** A controller to test, with no window. */
abstract class ControllerRig {
  static final Participant HUMAN = Participant.HUMAN;
  static final Participant COMPUTER = Participant.of(Level.EASY);
  static final String BLACK_WINS = "d8 d10 e8 e10 f8 f10 g8 g10 h8";

  final ManualThread ui = new ManualThread();
  final List<Event> events = new ArrayList<>();
  final Commentary english = new Commentary(new Texts(Language.ENGLISH));
  // Plays a1, a2, a3 and so on.
  Function<Participant, Strategy> strategies =
      level -> (position, context) -> position.legalMoves().get(0);
  Controller controller;

  void start(Participant first, Participant second) {
    start(Session.start(Setup.of(first, second), Game.start(Rules.freestyle())));
  }

  void start(Session session) {
    if (controller == null) {
      controller = new Controller(session, ui, level -> strategies.apply(level));
      controller.listen(events::add);
    } else {
      controller.start(session);
    }
  }

  /** Opens one game of a file, counted from 1. */
  void open(Path file, int game) throws Exception {
    start(HUMAN, HUMAN);
    RecordFile games = RecordFile.read(file, controller.shown());
    GameRecord record = games.items().get(game - 1).orThrow();
    controller.start(Session.open(record), games.documentOf(record));
  }

  Saving saving() {
    return Saving.of(controller, Participant::id);
  }

  void save() throws IOException {
    Saving saving = saving();
    controller.markSaved(saving, saving.writeBack());
  }

  @AfterEach
  void closeController() {
    controller.close();
  }

  /** Plays for the humans, waiting for any computer's reply. */
  void play(String cells) {
    for (var cell : Notation.parseMoves(cells)) {
      controller.turns().place((Cell) cell);
      awaitComputer();
    }
  }

  void awaitComputer() {
    ui.runUntil(() -> !controller.session().isComputerTurn());
  }

  String moves() {
    return controller.shown().toString();
  }

  String status() {
    return english.status(controller);
  }

  String detail() {
    return english.detail(controller);
  }
}
