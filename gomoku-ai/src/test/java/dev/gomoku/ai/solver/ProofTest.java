package dev.gomoku.ai.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Iterables;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.RecordException;
import dev.gomoku.core.records.Records;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Proofs as records, and what the checker makes of damaged ones. */
class ProofTest {
  private static final String OPEN_THREE = "black:g8,h8,i8 white:a1 turn:black";
  private static final Position TWOS = Problems.of(Rules.freestyle(), Problems.CROSSING_TWOS);

  private static Proof proof(Position start, MoveNode tree) {
    return Proof.fromRecord(GameRecord.builder(start).tree(tree).build());
  }

  private static MoveNode line(String moves) {
    return MoveNode.line(Notation.parseMoves(moves));
  }

  private static Optional<String> flaw(Rules rules, String setUp, String moves) {
    return proof(Problems.of(rules, setUp), line(moves)).findFlaw();
  }

  /** Every tree that differs from this one by a change to the children of one node. */
  private static List<MoveNode> variants(MoveNode node, UnaryOperator<List<MoveNode>> change) {
    List<MoveNode> variants = new ArrayList<>();
    for (int i = 0; i < node.children().size(); i++) {
      MoveNode child = node.children().get(i);
      List<List<MoveNode>> replacements = new ArrayList<>();
      replacements.add(change.apply(List.of(child)));
      variants(child, change).forEach(variant -> replacements.add(List.of(variant)));
      for (List<MoveNode> replacement : replacements) {
        List<MoveNode> children = new ArrayList<>(node.children());
        children.remove(i);
        children.addAll(i, replacement);
        variants.add(node.withChildren(children));
      }
    }
    return variants;
  }

  /** Asserts that no branch can be removed, nor any move changed to a cell that does nothing. */
  private static int assertEveryMoveIsNeeded(Proof proof, Cell idle) {
    MoveNode first = proof.toRecord().root().children().get(0);
    List<MoveNode> damaged = variants(first, removed -> List.of());
    damaged.addAll(
        variants(
            MoveNode.empty().plusChild(first),
            moved -> List.of(MoveNode.of(idle).withChildren(moved.get(0).children()))));
    for (MoveNode tree : damaged) {
      assertThat(proof(proof.start(), tree).findFlaw())
          .as("%s%n%s", tree, proof.start())
          .isPresent();
    }
    return damaged.size();
  }

  @Test
  void aRemovedBranchOrAChangedMoveIsAFlaw() {
    Solver solver = Solver.create();
    int damaged = 0;
    for (int seed = 0; seed < 160; seed++) {
      Random random = new Random(seed * 7919L);
      Position start = Problems.open(Rules.presets().get(seed % Rules.presets().size()), random);
      Cell corner = Cell.of(start.size().width() - 1, start.size().height() - 1);
      Proof proof = solver.solve(start, Solver.Mode.VCT, Limits.nodes(3000)).proof().orElse(null);
      if (proof != null && proof.size() <= 20 && isFarFromPlay(proof, corner)) {
        damaged += assertEveryMoveIsNeeded(proof, corner);
      }
    }
    assertThat(damaged).isGreaterThan(100);
  }

  private static boolean isFarFromPlay(Proof proof, Cell corner) {
    return proof.start().size().width() + proof.start().size().height() > 19
        && !Iterables.any(
            proof.toRecord().root().walk(), node -> node.move().equals(Optional.of(corner)));
  }

  @Test
  void aProofSurvivesSgf() throws RecordException {
    Solver solver = Solver.create();
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed * 7919L);
      Position start = Problems.open(RandomPositions.rules(random), random);
      Optional<Proof> proof = solver.solve(start, Solver.Mode.VCT, Limits.nodes(5000)).proof();
      if (proof.isPresent()) {
        assertSurvivesSgf(proof.get());
      }
    }
  }

  @Test
  void defendersFoursInAnotherOrderAreWrittenOnce() throws RecordException {
    String spareFours = "black:f8,g8,h6,h7 white:a1,a2,a3,o1,o2,o3,a15,b15,c15 turn:black";
    Proof proof = Problems.proof(Problems.of(Rules.freestyle(), spareFours), Solver.Mode.VCT);
    String sgf = assertSurvivesSgf(proof);
    assertThat(sgf).contains("earlier variation");
    assertThat(Proof.fromRecord(Records.parse(sgf)).findFlaw()).isEmpty();
  }

  private static String assertSurvivesSgf(Proof proof) throws RecordException {
    String sgf = Records.toSgf(proof.toRecord());
    Proof read = Proof.fromRecord(Records.parse(sgf));
    assertThat(read.start()).isEqualTo(proof.start());
    assertThat(read.line()).isEqualTo(proof.line());
    assertThat(Records.toSgf(read.toRecord())).isEqualTo(sgf);
    return sgf;
  }

  @Test
  void theRecordsMainLineIsTheProofsLine() {
    Proof proof = Problems.proof(TWOS, Solver.Mode.VCT);
    List<Cell> line = proof.line();
    assertThat(proof.toRecord().game().moves()).isEqualTo(line.subList(0, line.size() - 2));
    assertThat(2 * proof.size()).isEqualTo(Iterables.size(proof.toRecord().root().walk()));
  }

  @Test
  void aFlawSaysWhereAndWhy() {
    assertThat(flaw(Rules.freestyle(), OPEN_THREE, "j8")).isEmpty();
    assertThat(flaw(Rules.freestyle(), OPEN_THREE, "k8"))
        .contains("k8 j8: the proof has no answer");
    assertThat(flaw(Rules.freestyle(), OPEN_THREE, "h9"))
        .contains("h9 pass: the proof has no answer");
    assertThat(flaw(Rules.freestyle(), "black:g8,h8,i8 white:a1,a2,a3,a4 turn:black", "j8"))
        .contains("j8 a5: White wins");
    assertThat(flaw(Rules.freestyle(), "black:a1,a2,a3,a4,a5 turn:black", "j8"))
        .contains("the game is over before the first move");
  }

  @Test
  void theRulesDecideWhatIsADefence() {
    String halfShut = "black:g8,h8,i8 white:e8 turn:black";
    assertThat(flaw(Rules.standard(), halfShut, "j8")).isEmpty();
    assertThat(flaw(Rules.caro(), halfShut, "j8")).contains("j8 k8: the proof has no answer");

    String twoFours = "black:e8,f8,g8,h5,h6,h7 white:d8,h4 turn:black";
    assertThat(flaw(Rules.standard(), twoFours, "h8")).isEmpty();
    assertThat(flaw(Rules.renju(), twoFours, "h8")).contains("h8: Black may not play there");

    String trap = "black:f8,g8,h6,h7,c13 white:d12,e11,f10 turn:white";
    assertThat(flaw(Rules.renju(), trap, "g9")).isEmpty();
    assertThat(flaw(Rules.standard(), trap, "g9")).contains("g9 h8: the proof has no answer");
  }

  @Test
  void thePassLineIsReplayedAgainstUnlistedMoves() {
    assertThat(proof(TWOS, line("h8 pass i8")).findFlaw())
        .contains("h8 e8 i8 j8: the proof has no answer");
    assertThat(proof(TWOS, line("b14 pass h8 pass i8")).findFlaw())
        .contains("b14 pass h8 e8 i8 j8: the proof has no answer");
  }

  @Test
  void aRecordOfAnotherShapeIsRefused() {
    MoveNode h8 = line("h8");
    assertRefused(MoveNode.empty(), "it has no moves");
    assertRefused(MoveNode.of(Pass.PASS), "at pass the attacker passes");
    assertRefused(line("h8 f8"), "at h8 f8 the cell is occupied");
    assertRefused(line("z26"), "at z26 the cell is off the board");
    assertRefused(MoveNode.empty().plusChild(h8).plusChild(line("i8")), "more than one move");
    assertRefused(h8.plusChild(line("i8 h9")).plusChild(line("i8 h5")), "listed twice");
    assertRefused(MoveNode.empty().withProperty("PROOF", "3").plusChild(h8), "version");
  }

  private static void assertRefused(MoveNode tree, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> proof(TWOS, tree))
        .withMessageContaining(message);
  }

  @Test
  void nodesWithoutAMoveAreSkippedAtAnyDepth() {
    MoveNode tree = line("j8");
    for (int i = 0; i < 50_000; i++) {
      tree = MoveNode.empty().plusChild(tree);
    }
    Proof proof = proof(Problems.of(Rules.freestyle(), OPEN_THREE), tree);
    assertThat(Notation.formatMoves(proof.line())).isEqualTo("j8 f8 k8");
  }
}
