package dev.gomoku.core.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.ReadOptions;
import dev.gomoku.core.records.RecordCursor;
import dev.gomoku.core.records.RecordException;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.records.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PositionIndexTest {
  private static final Rules THREE = Rules.builder().runLength(3).build();
  private static final List<Position> STARTS =
      List.of(
          Position.start(THREE, BoardSize.square(3)),
          Position.start(Rules.freestyle(), BoardSize.square(3)),
          Position.start(THREE, new BoardSize(3, 4)),
          Position.start(THREE, new BoardSize(4, 3)),
          Game.start(THREE, BoardSize.square(3)).play("a1 b2").position(),
          Game.start(THREE, BoardSize.square(3)).pass().position());

  /** A place in a record's tree, found by walking it. */
  private record Visit(int number, RecordCursor at, boolean inGame) {}

  @Property(tries = 12, seed = "30")
  void itAgreesWithAPlainReplayUnderEverySymmetryWhateverTheHash(@ForAll long seed) {
    Random random = new Random(seed);
    List<GameRecord> records = Stream.generate(() -> randomRecord(random)).limit(14).toList();
    List<Visit> visits = new ArrayList<>();
    for (GameRecord record : records) {
      visit(
          new Visit(
              visits.isEmpty() ? 0 : visits.get(visits.size() - 1).number + 1,
              RecordCursor.of(record),
              !record.isLibrary()),
          visits);
    }
    PositionIndex.Builder colliding = new PositionIndex.Builder(random.nextInt(2));
    records.forEach(colliding::add);
    List<PositionIndex> indexes = List.of(PositionIndex.of(records), colliding.build());

    Set<Position> asked = new LinkedHashSet<>();
    for (Visit visit : visits) {
      Position position = visit.at.game().position();
      Symmetry.of(position.size()).forEach(turn -> asked.add(position.transform(turn)));
      asked.add(Position.of(position.rules(), position.board(), position.toMove().opponent()));
    }
    Map<Position, List<Visit>> byCanonical = new HashMap<>();
    for (Visit visit : visits) {
      Game game = visit.at.game();
      if (!game.isOver() || game.position().isOver()) {
        byCanonical
            .computeIfAbsent(game.position().canonical(), any -> new ArrayList<>())
            .add(visit);
      }
    }
    for (Position position : asked) {
      Summary expected =
          replayed(position, byCanonical.getOrDefault(position.canonical(), List.of()));
      indexes.forEach(index -> assertThat(found(index.find(position))).isEqualTo(expected));
    }
  }

  private static void visit(Visit visit, List<Visit> visits) {
    visits.add(visit);
    for (RecordCursor next : visit.at.branches()) {
      visit(new Visit(visit.number, next, visit.inGame && next.isOnMainLine()), visits);
    }
  }

  /** What is known at a position or of a move, in a form that can be compared. */
  private record Summary(
      List<Integer> games, GameCounts counts, Set<String> texts, Map<Set<Move>, Summary> moves) {}

  private static Summary found(KnownPosition known) {
    Map<Set<Move>, Summary> moves = new HashMap<>();
    for (KnownMove move : known.moves()) {
      Set<String> texts = new HashSet<>(move.comments());
      texts.addAll(move.labels());
      Summary summary = new Summary(numbers(move.games()), move.counts(), texts, Map.of());
      assertThat(moves.put(Set.copyOf(move.equivalents()), summary)).isNull();
    }
    for (KnownLine line : known.lines()) {
      assertThat(line.game().position().transform(line.symmetry())).isEqualTo(known.position());
    }
    return new Summary(numbers(known.games()), known.counts(), Set.copyOf(known.comments()), moves);
  }

  private static List<Integer> numbers(List<KnownGame> games) {
    return games.stream().map(KnownGame::number).toList();
  }

  private static Summary replayed(Position position, List<Visit> here) {
    Map<Set<Move>, List<Visit>> next = new HashMap<>();
    Map<Set<Move>, Set<String>> labels = new HashMap<>();
    for (Visit visit : here) {
      for (RecordCursor branch : visit.at.branches()) {
        next.computeIfAbsent(
                images(branch.node().move().orElseThrow(), visit, position),
                any -> new ArrayList<>())
            .add(new Visit(visit.number, branch, visit.inGame && branch.isOnMainLine()));
      }
      visit
          .at
          .node()
          .labels()
          .forEach(
              (cell, text) ->
                  labels
                      .computeIfAbsent(images(cell, visit, position), any -> new HashSet<>())
                      .add(text));
    }
    Map<Set<Move>, Summary> moves = new HashMap<>();
    next.forEach(
        (move, after) ->
            moves.put(move, sum(after, labels.getOrDefault(move, Set.of()), Map.of())));
    return sum(here, Set.of(), moves);
  }

  /** Returns where a move goes under each symmetry that makes a visit's position the wanted one. */
  private static Set<Move> images(Move move, Visit visit, Position wanted) {
    Set<Move> images = new HashSet<>();
    for (Symmetry turn : Symmetry.of(wanted.size())) {
      if (visit.at.game().position().transform(turn).equals(wanted)) {
        images.add(move instanceof Cell cell ? turn.apply(cell, wanted.size()) : move);
      }
    }
    return images;
  }

  @SuppressWarnings("OptionalMapToOptional") // A draw is a result with no winner.
  private static Summary sum(
      List<Visit> visits, Set<String> labels, Map<Set<Move>, Summary> moves) {
    Set<String> texts = new HashSet<>(labels);
    visits.forEach(visit -> visit.at.node().comment().ifPresent(texts::add));
    List<Visit> games = visits.stream().filter(Visit::inGame).toList();
    List<Optional<Side>> winners =
        games.stream()
            .map(visit -> visit.at.record())
            .flatMap(
                record ->
                    record
                        .result()
                        .map(RecordedResult::winner)
                        .or(() -> record.game().outcome().map(Outcome::winner))
                        .stream())
            .toList();
    GameCounts counts =
        new GameCounts(
            games.size(),
            Collections.frequency(winners, Optional.of(Side.BLACK)),
            Collections.frequency(winners, Optional.empty()),
            Collections.frequency(winners, Optional.of(Side.WHITE)));
    return new Summary(games.stream().map(Visit::number).toList(), counts, texts, moves);
  }

  /** On boards so small that games meet, with passes, variations and moves that are illegal. */
  private static GameRecord randomRecord(Random random) {
    Position start = STARTS.get(random.nextBoolean() ? 0 : random.nextInt(STARTS.size()));
    List<Cell> cells = Board.empty(start.size()).emptyCells();
    RecordedResult.Reason unstated = RecordedResult.Reason.UNSTATED;
    List<RecordedResult> results =
        Arrays.asList(
            RecordedResult.win(Side.BLACK, unstated),
            RecordedResult.win(Side.WHITE, unstated),
            RecordedResult.draw(unstated),
            null);
    return GameRecord.builder(start)
        .tree(randomTree(random, cells, random.nextInt(8)))
        .result(results.get(random.nextInt(results.size())))
        .build();
  }

  private static MoveNode randomTree(Random random, List<Cell> cells, int depth) {
    MoveNode node =
        MoveNode.of(random.nextInt(5) == 0 ? Pass.PASS : cells.get(random.nextInt(cells.size())));
    if (random.nextInt(3) == 0) {
      node =
          node.withComment("comment " + random.nextInt(9))
              .withLabel(cells.get(random.nextInt(cells.size())), "L" + random.nextInt(9));
    }
    for (int left = depth == 0 ? 0 : random.nextInt(6) == 0 ? 2 : 1; left > 0; left--) {
      node = node.plusChild(randomTree(random, cells, depth - 1));
    }
    return node;
  }

  @Example
  void aLibrarysNotesAreFoundInAnotherOrderAndTurnedToTheAsker() throws RecordException {
    GameRecord library =
        Records.parse(
            "(;GM[4]SZ[15];B[hh];W[hg];B[ig];W[gf];B[ih];C[Even.]LB[ii:A][aa:far](;W[ii]C[Best.])(;W[jh]))");
    PositionIndex index = PositionIndex.of(List.of(library));

    KnownPosition mirrored =
        index.find(Game.start(Rules.freestyle()).play("h8 h9 g8 i10 g9").position());

    assertThat(mirrored).hasToString("[g7 (0), f8 (0)]");
    assertThat(mirrored.comments()).containsExactly("Even.");
    assertThat(mirrored.labels()).hasToString("{g7=A, o15=far}");
    assertThat(mirrored.moves().get(0).labels()).containsExactly("A");
    assertThat(mirrored.lines()).hasToString("[h8 h9 i9 g10 i8]");
    assertThat(mirrored.games()).isEmpty();
  }

  @Example
  void aGameLeadsBackToItsRecordAndAFoulIsAMoveButNoPosition() {
    String lost = "g8 a1 i8 c1 h7 e1 h9 g1 h8";
    PositionIndex.Builder builder = PositionIndex.builder();
    Records.openText("h8 h9\n" + lost + "\n", ReadOptions.defaults().withRules(Rules.renju()))
        .forEach(item -> builder.add(item.record().orElseThrow()));
    PositionIndex index = builder.build();
    Game before = Game.start(Rules.renju()).play(lost.substring(0, lost.length() - 3));

    KnownPosition known = index.find(before.position());

    assertThat(known.counts()).isEqualTo(new GameCounts(1, 0, 0, 1));
    assertThat(known).hasToString("[h8 (1)]");
    assertThat(known.games().get(0).origin().game()).hasValue(2);
    assertThat(known.lines().get(0).origin().game()).hasValue(2);
    assertThat(known.games().get(0).toRecord().game())
        .isEqualTo(before.playRefereed(Cell.parse("h8")));
    Board withFoul = before.board().with(Cell.parse("h8"), Side.BLACK);
    assertThat(index.find(Position.of(Rules.renju(), withFoul, Side.WHITE)).isFound()).isFalse();
  }

  @Example
  void aBuilderThatWasStoppedOrHasBuiltTakesNoMore() {
    GameRecord record = GameRecord.of(Game.start(Rules.freestyle()).play("h8"));
    PositionIndex.Builder stopped = PositionIndex.builder().stopWhen(() -> true);
    assertThatThrownBy(() -> stopped.add(record)).isInstanceOf(CancellationException.class);
    assertThatThrownBy(stopped::build).hasMessageContaining("stopped");

    PositionIndex.Builder used = PositionIndex.builder();
    assertThat(used.build().find(record.start()).isFound()).isFalse();
    assertThatThrownBy(() -> used.add(record)).hasMessageContaining("has built");
  }
}
