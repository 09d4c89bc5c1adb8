package example.game;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.IllegalMoveException;
import dev.gomoku.core.Move;
import dev.gomoku.core.NotationException;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Records;
import java.time.Duration;
import java.util.Scanner;

/** Renju against the engine. The player has Black, and types cells such as h8. */
public final class Main {
  private static final Limits THINKING = Limits.time(Duration.ofMillis(200));

  private Main() {}

  public static void main(String[] args) {
    Scanner typed = new Scanner(System.in);
    Game game = Game.start(Rules.renju());
    try (Engine engine = Engine.create()) {
      System.out.println(game.board());
      while (!game.isOver() && typed.hasNext()) {
        game = afterPlayer(game, typed.next());
        if (!game.isOver() && game.toMove() == Side.WHITE) {
          game = afterEngine(game, engine);
        }
      }
    }
    game.outcome().ifPresent(System.out::println);
    System.out.println(Records.toSgf(GameRecord.of(game)));
  }

  private static Game afterPlayer(Game game, String word) {
    try {
      return game.play(Cell.parse(word));
    } catch (NotationException e) {
      System.out.println(word + " is no cell. Try h8.");
    } catch (IllegalMoveException e) {
      System.out.println("Not there: " + e.reason().description());
    }
    return game;
  }

  private static Game afterEngine(Game game, Engine engine) {
    Move reply = engine.analyze(game.position(), THINKING).move();
    Game next = game.play(reply);
    System.out.println(next.board());
    System.out.println("White plays " + reply);
    return next;
  }
}
