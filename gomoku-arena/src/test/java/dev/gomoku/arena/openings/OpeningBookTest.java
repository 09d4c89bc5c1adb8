package dev.gomoku.arena.openings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OpeningBookTest {
  private static final Rules FREESTYLE = Rules.freestyle();

  @TempDir Path folder;

  private OpeningBook read(String content) throws IOException {
    Path file = Files.writeString(folder.resolve("book.txt"), content);
    return OpeningBook.read(file, FREESTYLE, BoardSize.DEFAULT);
  }

  @Test
  void moveListsAndOffsetsAreRead() throws IOException {
    assertThat(read("h8i9\nH8, G7, A1\n")).hasToString("h8 i9\nh8 g7 a1\n");
    assertThat(read("0,0, 1,0\n0,0, -2,0, 3,0\n")).hasToString("h8 i8\nh8 f8 k8\n");
  }

  @Test
  void aBadOpeningIsNamedByItsLine() {
    assertThatIOException()
        .isThrownBy(() -> read("h8i9\nh8h8\n"))
        .withMessageContainingAll("book.txt", "line 2", "occupied");
    assertThatIOException()
        .isThrownBy(() -> read("h8\nd8 d10 e8 e10 f8 f10 g8 g10 h8\n"))
        .withMessageContainingAll("line 2", "over");
    assertThatIOException().isThrownBy(() -> read("")).withMessageContaining("book.txt");
  }

  @Test
  void aBookComesBackFromItsFile() throws IOException {
    Game empty = Game.start(FREESTYLE);
    OpeningBook book = OpeningBook.of(List.of(empty, empty.play("h8 pass")));
    Path file = folder.resolve("out.txt");

    book.write(file);

    assertThat(OpeningBook.read(file, FREESTYLE, BoardSize.DEFAULT).openings())
        .isEqualTo(book.openings());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aBookIsWrittenThroughALinkAndNeverOverAPipe() throws Exception {
    OpeningBook book = OpeningBook.of(List.of(Game.start(FREESTYLE).play("h8 i9")));
    Path real = Files.writeString(folder.resolve("real.txt"), "old");
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();

    book.write(Files.createSymbolicLink(folder.resolve("link.txt"), real));

    assertThat(real).hasContent("h8 i9");
    assertThatIOException()
        .isThrownBy(() -> book.write(pipe))
        .withMessageContaining("not a regular file");
  }

  @Test
  void aMadeBookIsEvenDistinctAndRepeatable() {
    BookMaker maker = BookMaker.of(FREESTYLE, BoardSize.DEFAULT).nodes(1_000).tolerance(80);

    List<Game> openings = maker.make(5, found -> {}).openings();

    assertThat(openings).hasSize(5).isEqualTo(maker.make(5, found -> {}).openings());
    assertThat(openings).map(game -> game.board().canonical()).doesNotHaveDuplicates();
    try (Engine engine = Engine.create()) {
      assertThat(openings)
          .map(game -> engine.analyze(SearchContext.of(game, Limits.nodes(1_000))).score().points())
          .allMatch(points -> Math.abs(points) <= 80);
    }
  }

  @Test
  void aMadeRenjuBookGivesBlackALeadWhoeverIsToMove() {
    BookMaker maker = BookMaker.of(Rules.renju(), BoardSize.DEFAULT).nodes(200).tolerance(60);

    List<Game> openings = maker.make(8, found -> {}).openings();

    assertThat(openings).map(Game::toMove).contains(Side.BLACK, Side.WHITE);
    try (Engine engine = Engine.create()) {
      for (Game game : openings) {
        int points = engine.analyze(SearchContext.of(game, Limits.nodes(200))).score().points();
        assertThat(game.toMove() == Side.BLACK ? points : -points).isBetween(40, 160);
      }
    }
  }

  @Test
  void mixedOrFinishedOpeningsAreNoBook() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OpeningBook.of(List.of(Game.start(FREESTYLE), Game.start(Rules.caro()))));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OpeningBook.of(List.of(Game.start(FREESTYLE).agreeDraw())));
  }
}
