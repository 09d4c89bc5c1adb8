package dev.gomoku.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.GameConditions;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** What the faulty checks and games differ from, which the contracts must accept. */
final class RightCode {
  private RightCode() {}

  static class Counts extends CountingCheck {}

  static class CountsUnderOtherRules extends CountingCheck {
    @Override
    public Arbitrary<GameConditions> conditions() {
      return Arbitraries.of("renju", "caro", "caro-overline", "run=6")
          .map(id -> GameConditions.of(Rules.parse(id), new BoardSize(8, 7)));
    }
  }

  static class Scans extends ScanningCheck {
    Scans() {
      rules = Rules.standard();
      size = BoardSize.square(9);
    }
  }

  static class FindsRenjuFouls extends PlainFoulCheck {
    FindsRenjuFouls() {
      rules = Rules.renju();
    }
  }

  static class FindsOmokFouls extends PlainFoulCheck {
    FindsOmokFouls() {
      rules = Rules.omok();
      size = BoardSize.square(9);
    }
  }

  static class Plays extends PlainGame {}

  /** It throws to refuse, has no undo after the end, and lets a foul lose. */
  static class PlaysStrictly extends PlainGame {
    PlaysStrictly() {
      rules = Rules.renju();
      size = BoardSize.square(9);
    }

    @Override
    public boolean foulLoses() {
      return true;
    }

    @Override
    public boolean mayUndo(Game game) {
      return !game.isOver();
    }

    @Override
    public void play(int x, int y) {
      if (!isOver() && isFree(x, y) && isFoul(x, y)) {
        winner = 2;
      } else {
        super.play(x, y);
      }
    }

    @Override
    public void undo() {
      assertThat(isOver()).isFalse();
      super.undo();
    }

    @Override
    void refuse() {
      throw new IllegalArgumentException("not there");
    }
  }
}
