package dev.gomoku.ai.solver;

import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes a record with variations of a proof. */
final class ProofWriter {
  static final String VERSION_PROPERTY = "PROOF";
  static final String VERSION = "1";

  /** A pass may be answered by more than fours. Only a proof that needs this states it. */
  static final String VERSION_WITH_QUIET_MOVES = "2";

  private final Set<Attack> written = new HashSet<>();

  private ProofWriter() {}

  static GameRecord write(Proof proof) {
    MoveNode root =
        MoveNode.empty()
            .withProperty(
                VERSION_PROPERTY, proof.hasQuietMove() ? VERSION_WITH_QUIET_MOVES : VERSION)
            .withComment(
                proof.start().toMove()
                    + " wins by force. A defence that is not shown loses to the moves given for a"
                    + " pass or, where there are none, to a five at once.")
            .plusChild(new ProofWriter().attack(proof.root()));
    return GameRecord.builder(proof.start()).tree(root).build();
  }

  private MoveNode attack(Attack attack) {
    List<MoveNode> replies = new ArrayList<>();
    for (Map.Entry<Move, Attack> reply : MainLine.longestFirst(attack)) {
      replies.add(reply(reply.getKey(), reply.getValue()));
    }
    return MoveNode.of(attack.move).withChildren(replies);
  }

  private MoveNode reply(Move move, Attack next) {
    MoveNode node = MoveNode.of(move);
    // The defender's fours can come in any order, so a tree without this could be vast.
    if (!next.isAllFours && !written.add(next)) {
      return node.withComment("As in an earlier variation, " + next.move + " wins.");
    }
    return (move == Pass.PASS ? node.withComment("Or any move that is not shown.") : node)
        .plusChild(attack(next));
  }
}
