package dev.gomoku.core;

import static dev.gomoku.core.SampleBoards.H8;
import static dev.gomoku.core.SampleBoards.board;
import static dev.gomoku.core.SampleBoards.cells;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SymmetryTest {
  @ParameterizedTest
  @CsvSource({
    "IDENTITY,b1",
    "ROTATE_90,o2",
    "ROTATE_180,n15",
    "ROTATE_270,a14",
    "FLIP_LEFT_RIGHT,n1",
    "FLIP_TOP_BOTTOM,b15",
    "FLIP_DIAGONAL,a2",
    "FLIP_ANTIDIAGONAL,o14"
  })
  void mapsB1AndBack(Symmetry symmetry, String image) {
    assertThat(board("b1", "h8").transform(symmetry)).isEqualTo(board(image, "h8"));
    assertThat(symmetry.inverse().apply(Cell.parse(image), BoardSize.DEFAULT)).hasToString("b1");
  }

  @Test
  void aRectangleHasFour() {
    BoardSize size = new BoardSize(5, 3);
    assertThat(Symmetry.of(size).stream().map(each -> each.apply(Cell.of(0, 0), size)))
        .containsExactlyInAnyOrderElementsOf(cells("a1 a3 e1 e3"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Board.empty(size).transform(Symmetry.ROTATE_90))
        .withMessage("ROTATE_90 needs a square board, not 5x3");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Symmetry.FLIP_DIAGONAL.apply(Cell.of(0, 0), size));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Symmetry.IDENTITY.apply(H8, size))
        .withMessage("h8 is off the 5x3 board");
  }

  @ParameterizedTest
  @ValueSource(strings = {"3", "15", "26", "15x20"})
  void allImagesShareOneCanonicalForm(String sizeText) {
    BoardSize size = BoardSize.parse(sizeText);
    Random random = new Random(2);
    List<Cell> cells = new ArrayList<>(size.cells());
    for (int i = 0; i < 60; i++) {
      Collections.shuffle(cells, random);
      Board board = Board.of(size, cells.subList(0, i % 4), cells.subList(4, 5 + i % 3));
      List<Board> images = Symmetry.of(size).stream().map(board::transform).toList();
      assertThat(images.stream().map(Board::canonical).distinct()).singleElement().isIn(images);
    }
  }

  @Test
  void theCanonicalFormIsFixed() {
    assertThat(board("h8", "").canonicalSymmetry()).isEqualTo(Symmetry.IDENTITY);
    assertThat(board("a1", "").canonical()).isEqualTo(board("o1", ""));
    assertThat(board("", "a1").canonical()).isEqualTo(board("", "o1"));
  }

  @Test
  void oneSymmetryAndThenAnotherMoveEveryCellAsTheTwoDo() {
    BoardSize size = BoardSize.square(5);
    for (Symmetry first : Symmetry.values()) {
      for (Symmetry next : Symmetry.values()) {
        assertThat(size.cells())
            .allMatch(
                cell ->
                    first
                        .andThen(next)
                        .apply(cell, size)
                        .equals(next.apply(first.apply(cell, size), size)));
      }
    }
  }
}
