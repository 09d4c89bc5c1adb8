package dev.gomoku.arena.selfplay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.Strategy;
import dev.gomoku.arena.Shard;
import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelfPlayTest {
  private static final Rules RULES = Rules.parse("run=4");
  private static final BoardSize SIZE = new BoardSize(6, 5);
  private static final String FIRST = "part-0000000.npz";

  @TempDir Path folder;

  private static SelfPlay small(String name, Supplier<Strategy> factory) {
    return SelfPlay.of(name, factory).rules(RULES).size(SIZE).limits(Limits.nodes(60));
  }

  private static SelfPlay small(String name) {
    return small(name, Strategies.named(name));
  }

  private ByteBuffer array(String name, String type, String shape) throws IOException {
    try (ZipFile zip = new ZipFile(folder.resolve(FIRST).toFile())) {
      byte[] bytes = zip.getInputStream(zip.getEntry(name + ".npy")).readAllBytes();
      int start = 10 + ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getShort(8);
      assertThat(start % 64).isZero();
      assertThat(new String(bytes, 0, start, ISO_8859_1))
          .startsWith("\u0093NUMPY\1\0")
          .contains("'" + type + "'", "(" + shape + ")")
          .endsWith("\n");
      return ByteBuffer.wrap(bytes).position(start).slice().order(ByteOrder.LITTLE_ENDIAN);
    }
  }

  @ParameterizedTest
  @CsvSource({"engine, false, true", "mcts, true, true", "random, false, false"})
  void theArraysHoldTheGames(String strategy, boolean spreads, boolean scores) throws Exception {
    long count = small(strategy).games(6).writeTo(folder).positions();
    ByteBuffer boards = array("boards", "|i1", count + ", 5, 6,");
    ByteBuffer policy = array("policy", "<f4", count + ", 5, 6,");
    ByteBuffer movers = array("to_move", "|i1", count + ",");
    ByteBuffer values = array("value", "<f4", count + ",");
    ByteBuffer results = array("result", "<f4", count + ",");
    ByteBuffer moves = array("move", "<i4", count + ",");
    ByteBuffer games = array("game", "<i4", count + ",");
    boolean spread = false;
    boolean scored = false;

    Position expected = null;
    for (int row = 0; row < count; row++) {
      Position position =
          Position.of(RULES, nextBoard(boards), movers.get() == 1 ? Side.BLACK : Side.WHITE);
      assertThat(expected).isIn(null, position);
      int move = moves.getInt();
      float share = policy.getFloat(policy.position() + 4 * move);
      float sum = 0;
      for (int cell = 0; cell < SIZE.area(); cell++) {
        sum += policy.getFloat();
      }
      assertThat(sum).isCloseTo(1, within(1e-5f));
      assertThat(share).isPositive();
      spread |= share < 1;
      float result = results.getFloat();
      scored |= values.getFloat() != result;

      Position next = position.play(Cell.of(move % 6, move / 6));
      boolean last = row + 1 == count || games.getInt(4 * row) != games.getInt(4 * row + 4);
      assertThat(next.isOver()).isEqualTo(last);
      float fromBoard = RULES.hasWon(next.board(), position.toMove()) ? 1 : 0.5f;
      assertThat(result).isEqualTo(last ? fromBoard : 1 - results.getFloat(4 * row + 4));
      expected = last ? null : next;
    }
    assertThat(boards.remaining() + policy.remaining()).isZero();
    assertThat(spread).isEqualTo(spreads);
    assertThat(scored).isEqualTo(scores);
  }

  private static Board nextBoard(ByteBuffer boards) {
    Board board = Board.empty(SIZE);
    for (int cell = 0; cell < SIZE.area(); cell++) {
      byte stone = boards.get();
      if (stone != 0) {
        board = board.with(Cell.of(cell % 6, cell / 6), stone == 1 ? Side.BLACK : Side.WHITE);
      }
    }
    return board;
  }

  @Test
  void shardsAndResumedRunsWriteTheSameFiles(@TempDir Path whole) throws Exception {
    AtomicInteger played = new AtomicInteger();
    SelfPlay counted =
        small(
            "random",
            () -> {
              played.incrementAndGet();
              return Strategies.named("random").get();
            });
    SelfPlay.Totals expected = small("random").games(120).concurrency(1).writeTo(whole);

    assertThat(counted.games(110).shard(new Shard(2, 2)).writeTo(folder).games()).isEqualTo(10);
    assertThat(counted.games(110).shard(new Shard(1, 2)).writeTo(folder).games()).isEqualTo(100);
    WrittenArrays resumed = counted.games(120).run(folder);
    assertThat(resumed.totals()).isEqualTo(expected);
    assertThat(resumed.warnings())
        .singleElement()
        .asString()
        .startsWith("100 of the games came from the folder unchecked");

    assertThat(played).hasValue(10 + 100 + 20);
    for (String part : new String[] {FIRST, "part-0000001.npz"}) {
      assertThat(folder.resolve(part)).hasSameBinaryContentAs(whole.resolve(part));
    }
  }

  @Test
  void otherSettingsAreNotMixedIn() throws Exception {
    small("random").games(1).writeTo(folder);

    assertThatIOException()
        .isThrownBy(() -> small("threat").writeTo(folder))
        .withMessageContaining("its strategy is random, not threat");
    assertThatIOException()
        .isThrownBy(() -> small("random").limits(Limits.nodes(9)).writeTo(folder))
        .withMessageContaining("its nodes is 60, not 9");
  }

  @Test
  void aPartOfAnotherRunIsNamed(@TempDir Path other) throws Exception {
    SelfPlay second = small("random").games(101).shard(new Shard(2, 2));
    second.writeTo(folder);
    small("random").rules(Rules.parse("run=3")).games(1).writeTo(other);
    Path stranger = Files.copy(other.resolve(FIRST), folder.resolve(FIRST));

    assertThatIOException()
        .isThrownBy(() -> second.writeTo(folder))
        .withMessageStartingWith(stranger + " is from another self-play");
  }

  @Test
  void aRefusedRunLeavesCopiedPartsToTheirOwnRun() throws Exception {
    small("random").games(1).writeTo(folder);
    Files.delete(folder.resolve("selfplay.json"));

    assertThatIOException()
        .isThrownBy(() -> small("random").seed(1).writeTo(folder))
        .withMessageContaining("is from another self-play than this one");
    assertThat(small("random").games(1).run(folder).resumedGames()).isEqualTo(1);
  }

  @Test
  void aUsersFileIsRefusedBeforeAnyWork() throws IOException {
    Path mine = Files.writeString(folder.resolve("part-0000001.npz"), "mine");

    assertThatIOException()
        .isThrownBy(() -> small("random").games(200).writeTo(folder))
        .withMessageStartingWith(mine + " is damaged, or not ours");
    assertThat(mine).hasContent("mine");
    assertThat(folder.resolve(FIRST)).doesNotExist();
  }

  @Test
  void anIllegalMoveStopsTheRunAndIsNamed() {
    SelfPlay stubborn = small("stubborn", () -> (position, context) -> Cell.of(0, 0)).games(1);

    assertThatIllegalStateException()
        .isThrownBy(() -> stubborn.writeTo(folder))
        .withMessageContainingAll("stubborn failed in game 0", "cannot play a1");
    assertThat(folder.resolve(FIRST)).doesNotExist();
  }
}
