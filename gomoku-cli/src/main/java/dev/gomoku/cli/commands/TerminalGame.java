package dev.gomoku.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.review.Hint;
import dev.gomoku.cli.options.LanguageOption;
import dev.gomoku.cli.output.Terminal;
import dev.gomoku.core.Diagram;
import dev.gomoku.core.Game;
import dev.gomoku.core.IllegalMoveException;
import dev.gomoku.core.Move;
import dev.gomoku.core.NotationException;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Refusal;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.LiveRefusal;
import dev.gomoku.core.support.Phrases;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Help.Ansi;

/** The dialogue of {@code gomoku play}: a person types lines, and a strategy answers. */
final class TerminalGame {
  private static final List<String> COMMANDS =
      List.of("h8", "pass", "undo", "hint", "resign", "new", "board", "moves", "quit");

  private final Terminal terminal;
  private final Locale locale;
  private final Phrases words;
  private final Side person;
  private final Strategy opponent;
  private final Game first;
  private SearchContext request;
  private Game game;

  /** The request holds the game to start from, and the opponent's limits and seed. */
  TerminalGame(
      Terminal terminal,
      LanguageOption language,
      Side person,
      Strategy opponent,
      SearchContext request) {
    this.terminal = terminal;
    this.locale = language.locale();
    this.words = language.words();
    this.person = person;
    this.opponent = opponent;
    this.request = request;
    this.first = request.game();
    this.game = first;
  }

  /** Plays until the person quits or the input ends. */
  void play() throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8));
    try {
      goOnFrom(first);
      while (obey(ask(lines))) {}
    } finally {
      // Even if the opponent has failed, --start can take the game up again.
      if (game.ply() > 0) {
        listMoves();
      }
    }
  }

  private String ask(BufferedReader lines) throws IOException {
    terminal.print((game.isOver() ? words.say("play.after-the-end") : words.text(person)) + "> ");
    String line = lines.readLine();
    if (line == null) {
      terminal.println("");
      return "quit";
    }
    return line.strip();
  }

  /** Returns whether to go on. */
  private boolean obey(String line) {
    switch (line.toLowerCase(Locale.ROOT)) {
      case "quit", "exit", "q" -> {
        return false;
      }
      case "" -> {}
      case "help", "?" -> help();
      case "board" -> draw();
      case "moves" -> listMoves();
      case "undo" -> undo();
      case "hint" -> ifPlaying(this::hint);
      case "resign" -> ifPlaying(this::resign);
      case "new" -> startAgain();
      default -> tryMove(line);
    }
    return true;
  }

  private void help() {
    COMMANDS.forEach(
        command ->
            terminal.println("  %-7s %s".formatted(command, words.say("play.help." + command))));
    terminal.println(words.say("play.legend"));
  }

  private void ifPlaying(Runnable action) {
    if (game.isOver()) {
      terminal.println(Refusal.GAME_OVER.describe(locale));
    } else {
      action.run();
    }
  }

  private void tryMove(String text) {
    Game next;
    try {
      next = game.play(Move.parse(text));
    } catch (NotationException e) {
      // The parser says more exactly what is wrong, but only in English.
      terminal.println(
          locale.equals(Locale.ENGLISH)
              ? e.getMessage() + ". Try help."
              : words.say("play.not-understood"));
      return;
    } catch (IllegalMoveException e) {
      terminal.println(e.reason().describe(locale));
      return;
    }
    goOnFrom(next);
  }

  private void goOnFrom(Game next) {
    game = next;
    if (game.isOver() || game.toMove() == person) {
      draw();
    } else {
      Move reply = playReply();
      draw();
      terminal.println(
          words.say(
              reply instanceof Pass ? "play.passes" : "play.plays",
              "side",
              person.opponent(),
              "move",
              reply));
    }
    if (game.isOver()) {
      announceOutcome();
    }
  }

  private Move playReply() {
    terminal.status(words.say("play.thinking"));
    Move reply = opponent.chooseMove(game.position(), request.withGame(game));
    terminal.clearStatus();
    try {
      game = game.playRefereed(reply);
    } catch (IllegalMoveException e) {
      throw new IllegalStateException("the opponent broke the rules: " + e.getMessage(), e);
    }
    return reply;
  }

  private void resign() {
    game = game.resign(person);
    announceOutcome();
  }

  private void announceOutcome() {
    List<String> headings = new ArrayList<>();
    game.describeOutcome(locale).ifPresent(headings::add);
    game.outcome()
        .flatMap(Outcome::winner)
        .ifPresent(
            side -> headings.add(words.say(side == person ? "result.you-win" : "result.you-lose")));
    terminal.println(words.join(headings.stream().map(words::withFullStop).toList()));
  }

  private void undo() {
    Game earlier = game;
    while (earlier.canUndo()) {
      earlier = earlier.undo();
      if (earlier.toMove() == person) {
        goOnFrom(earlier);
        return;
      }
    }
    terminal.println(LiveRefusal.NOTHING_TO_TAKE_BACK.describe(locale));
  }

  private void hint() {
    terminal.status(words.say("play.thinking"));
    try (Engine adviser = Engine.create()) {
      Hint hint = Hint.find(adviser, request.withGame(game));
      terminal.clearStatus();
      terminal.println(words.say("play.hint", "hint", hint.describe(locale)));
    }
  }

  private void startAgain() {
    if (game.ply() > first.ply()) {
      listMoves();
    }
    opponent.forget();
    request = request.withSeed(request.seed() + 1);
    goOnFrom(first);
  }

  private void listMoves() {
    String moves = game.toString();
    terminal.println(words.say(moves.isEmpty() ? "play.no-moves" : "play.moves", "moves", moves));
  }

  private void draw() {
    draw(game, terminal);
  }

  static void draw(Game game, Terminal terminal) {
    String diagram = Diagram.of(game);
    boolean inColour = terminal.showsStatus() && Ansi.AUTO.enabled();
    terminal.print("\n" + (inColour ? coloured(diagram) : diagram));
  }

  /** Black and white themselves would vanish into one background or another. */
  private static String coloured(String diagram) {
    return Ansi.ON.string(
        diagram
            .replace(".", "@|faint .|@")
            .replace("X", "@|bold,blue X|@")
            .replace("O", "@|bold,yellow O|@")
            .replace("!", "@|bold,red !|@"));
  }
}
