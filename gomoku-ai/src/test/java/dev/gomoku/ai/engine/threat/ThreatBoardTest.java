package dev.gomoku.ai.engine.threat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ThreatBoardTest {
  private static Position anyFight(Random random) {
    BoardSize size = new BoardSize(3 + random.nextInt(24), 3 + random.nextInt(24));
    return RandomPositions.position(RandomPositions.rules(random), size, random);
  }

  @Property(tries = 1000, seed = "1")
  void fivesAndFoulsAreTheCores(@ForAll long seed) {
    Position position = anyFight(new Random(seed));
    Rules rules = position.rules();
    ThreatBoard board = new ThreatBoard(position, 0);
    for (Side side : Side.values()) {
      int index = ThreatBoard.indexOf(side);
      List<Cell> empty = position.board().emptyCells();
      assertThat(
              empty.stream().filter(c -> board.kind(board.grid().indexOf(c), index) == Kind.FIVE))
          .as("fives of %s in%n%s", side, position)
          .isEqualTo(empty.stream().filter(c -> rules.winsAt(position.board(), c, side)).toList());
      assertThat(empty.stream().filter(c -> board.isForbidden(board.grid().indexOf(c), index)))
          .as("fouls of %s in%n%s", side, position)
          .isEqualTo(
              empty.stream()
                  .filter(c -> rules.foulAt(position.board(), c, side).isPresent())
                  .toList());
    }
  }

  @Property(tries = 200, seed = "2")
  void makeAndUndoGiveWhatAFreshSetUpGives(@ForAll long seed) {
    Random random = new Random(seed);
    Deque<Position> path = new ArrayDeque<>(List.of(anyFight(random)));
    ThreatBoard board = new ThreatBoard(path.peek(), 30);
    boolean keepsValue = random.nextBoolean();
    if (!keepsValue) {
      board.dropValue();
    }
    for (int step = 0; step < 30; step++) {
      Position position = path.peek();
      List<Cell> legal = position.legalCells();
      if (path.size() > 1 && (legal.isEmpty() || random.nextInt(3) == 0)) {
        path.pop();
        board.undo();
      } else if (position.isLegal(Pass.PASS) && (legal.isEmpty() || random.nextInt(10) == 0)) {
        path.push(position.play(Pass.PASS));
        board.pass();
      } else {
        Cell cell = legal.get(random.nextInt(legal.size()));
        path.push(position.play(cell));
        board.make(board.grid().indexOf(cell));
      }
      ThreatBoard fresh = new ThreatBoard(path.peek(), 0);
      assertThat(stateOf(board)).isEqualTo(stateOf(fresh));
      if (keepsValue) {
        assertThat(board.value()).isEqualTo(fresh.value());
      }
    }
  }

  /** The board remembers what moves do to lines, and that memory grows and is overwritten. */
  @Property(tries = 20, seed = "4")
  void aMuchUsedBoardGivesWhatAFreshOneGives(@ForAll long seed) {
    Random random = new Random(seed);
    Position position = anyFight(random);
    ThreatBoard used = new ThreatBoard(position, 12);
    for (int line = 0; line < 300; line++) {
      List<Cell> cells = new ArrayList<>(position.board().emptyCells());
      Collections.shuffle(cells, random);
      List<Integer> moves = cells.stream().limit(12).map(used.grid()::indexOf).toList();
      moves.forEach(used::make);
      if (line % 30 == 0) {
        ThreatBoard fresh = new ThreatBoard(position, 12);
        moves.forEach(fresh::make);
        assertThat(stateOf(used)).isEqualTo(stateOf(fresh));
      }
      moves.forEach(move -> used.undo());
    }
  }

  @Property(tries = 300, seed = "3")
  void countersCountTheCells(@ForAll long seed) {
    ThreatBoard board = new ThreatBoard(anyFight(new Random(seed)), 0);
    for (int side = 0; side < 2; side++) {
      int[] cells = new int[Kind.FIVE + 1];
      for (int cell = 0; cell < board.grid().area(); cell++) {
        int kind = board.isEmpty(cell) ? board.kind(cell, side) : Kind.NONE;
        cells[kind]++;
        assertThat((board.forcingCells(side, cell >>> 6) >>> cell & 1) != 0)
            .isEqualTo(kind >= Kind.FOUR);
      }
      int stronger = 0;
      for (int kind = Kind.FIVE; kind >= Kind.DOUBLE_THREE; kind--) {
        stronger += cells[kind];
        assertThat(board.count(side, kind)).isEqualTo(cells[kind]);
        assertThat(board.hasAtLeast(side, kind)).isEqualTo(stronger > 0);
      }
    }
  }

  private static List<Long> stateOf(ThreatBoard board) {
    List<Long> state = new ArrayList<>();
    state.addAll(List.of(board.hash(), (long) board.emptyCount()));
    for (int side = 0; side < 2; side++) {
      for (int cell = 0; cell < board.grid().area(); cell++) {
        state.add(board.isEmpty(cell) ? board.code(cell, side) : -1L - board.stoneAt(cell));
      }
      for (int kind = Kind.DOUBLE_THREE; kind <= Kind.FIVE; kind++) {
        state.add((long) board.count(side, kind));
      }
      for (int word = 0; word < board.grid().words(); word++) {
        state.addAll(List.of(board.forcingCells(side, word), board.candidates(word)));
      }
    }
    return state;
  }
}
