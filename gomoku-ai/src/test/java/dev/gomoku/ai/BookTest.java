package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.explorer.PositionIndex;
import dev.gomoku.core.records.ReadOptions;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookTest {
  private static final Cell OWN = Cell.parse("o15");
  private static final Strategy THINKER = (position, context) -> OWN;

  private static Book book(String games) {
    return Book.of(
        PositionIndex.of(
            Records.openText(games, ReadOptions.defaults()).stream()
                .map(item -> item.record().orElseThrow())
                .toList()));
  }

  private static SearchContext after(Rules rules, String moves) {
    return SearchContext.of(Game.start(rules).play(moves), Limits.nodes(1));
  }

  private static Multiset<String> played(Strategy strategy, SearchContext context, int seeds) {
    Multiset<String> moves = HashMultiset.create();
    for (int seed = 0; seed < seeds; seed++) {
      moves.add(strategy.chooseMove(context.position(), context.withSeed(seed)).toString());
    }
    return moves;
  }

  @Test
  void movesAreWeightedByResultsTurnedAndVariedByTheSeed() {
    Strategy strategy =
        book("h8 h9 j10 a1 0-1\nh8 h9 j10 b1 0-1\nh8 h9 j10 b1 1-0\nh8 h9 j10 c1 1-0\n")
            .before(THINKER);
    SearchContext mirrored = after(Rules.freestyle(), "h8 h9 f10");

    Multiset<String> moves = played(strategy, mirrored, 600);

    // The weights are 1, 2 / 4 and 0.
    assertThat(moves.elementSet()).containsExactlyInAnyOrder("o1", "n1");
    assertThat(moves.count("o1")).isBetween(360, 440);
    assertThat(played(strategy, mirrored, 600)).isEqualTo(moves);
    assertThat(played(strategy, after(Rules.freestyle(), "h8"), 60).elementSet())
        .containsExactlyInAnyOrder("h9", "h7", "g8", "i8");
    assertThat(played(strategy, mirrored.withExcluded(Set.of(Cell.parse("o1"))), 9).elementSet())
        .containsExactly("n1");
  }

  @Test
  void theStrategyThinksOutOfTheBookAfterLossesAloneAndWhereAFiveIsAtStake() {
    String overlooked = "h8 a1 i8 c1 j8 e1 k8 g1";
    Strategy strategy = book("h8 i9 1-0\n" + overlooked + " a9 i1 1/2-1/2\n").before(THINKER);

    for (String moves : List.of("a1 a2", overlooked, "h8 a1 i8 c1 j8 e1 k8")) {
      assertThat(played(strategy, after(Rules.freestyle(), moves), 1)).containsExactly("o15");
    }
    assertThat(played(strategy, after(Rules.renju(), "h8"), 1)).containsExactly("o15");
    assertThat(played(book("h8 i9 1-0\n").before(THINKER), after(Rules.freestyle(), "h8"), 1))
        .containsExactly("o15");
  }

  @Test
  void aFileThatNamesNoRuleServesUnderAnyButNeverWithAFoul(@TempDir Path folder)
      throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a,b.sgf"),
            "(;SZ[15];B[gh];W[ao];B[ih];W[co];B[hi];W[eo];B[hg];W[go](;B[hh])(;B[aa]))");
    Strategy strategy = Strategies.named("book:" + file + ",then=random").get();
    String moves = "g8 a1 i8 c1 h7 e1 h9 g1";

    assertThat(played(strategy, after(Rules.freestyle(), moves), 20).elementSet())
        .containsExactlyInAnyOrder("h8", "a15");
    assertThat(played(strategy, after(Rules.renju(), moves), 20).elementSet())
        .containsExactly("a15");
  }

  @Test
  void aBadNameSaysWhatIsWrong(@TempDir Path folder) throws IOException {
    Path prose = Files.writeString(folder.resolve("notes.txt"), "These are not games.\n");

    assertThatThrownBy(() -> Strategies.named("book:missing.sgf"))
        .hasMessageContaining("no file 'missing.sgf'");
    assertThatThrownBy(() -> Strategies.named("book:" + prose))
        .hasMessageContaining("cannot be read");
    assertThatThrownBy(() -> Strategies.named("book:" + prose + ",then=nobody"))
        .hasMessageContaining("nobody");
  }
}
