package dev.gomoku.cli.output;

import dev.gomoku.ai.solver.Proof;
import dev.gomoku.ai.solver.Solution;
import dev.gomoku.ai.solver.Solver;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.util.List;

/** What {@code gomoku solve} says about one input. */
public sealed interface SolveReport {
  /** Returns lines that each end in a line feed. */
  String toText();

  void addJson(JsonObject object);

  private static String lineOf(Proof proof) {
    List<Cell> line = proof.line();
    Position end = proof.start();
    for (Cell cell : line) {
      end = end.play(cell);
    }
    return Notation.formatMoves(line)
        + (end.isOver() ? "" : ", which " + end.toMove() + " may not block")
        + "\n";
  }

  /**
   * The answer of a search.
   *
   * @param sgf the proof, if it is to be printed; otherwise empty
   */
  record Searched(
      Side attacker, Solver.Mode mode, boolean wantedShortest, Solution solution, String sgf)
      implements SolveReport {

    @Override
    public String toText() {
      String answer = solution.proof().map(this::aboutWin).orElseGet(this::aboutNoWin);
      return answer
          + aboutLength()
          + Units.count(solution.nodes(), "node")
          + ", "
          + Units.format(solution.elapsed())
          + "\n"
          + solution.proof().map(proof -> LineBoard.of(proof.start(), proof.line())).orElse("")
          + sgf;
    }

    private String aboutWin(Proof proof) {
      String kind = proof.hasQuietMove() ? "threats and quiet moves" : nameOf(mode);
      return attacker
          + " wins by "
          + kind
          + ": "
          + lineOf(proof)
          + "That is "
          + Units.count(proof.moves(), "move")
          + ", counting the five.\n";
    }

    private String aboutNoWin() {
      String kind = nameOf(mode);
      if (solution.result() == Solution.Result.NONE) {
        return attacker + " has no win by " + kind + ".\n";
      }
      return solution.isNoneWithinDepth()
          ? attacker + " has no win by " + kind + " within that depth.\n"
          : "Unknown: a limit ended the search for " + attacker + "'s win by " + kind + ".\n";
    }

    private static String nameOf(Solver.Mode mode) {
      return switch (mode) {
        case VCF -> "continuous fours";
        case VCT, QUIET -> "continuous threats";
        case ANY -> "force";
      };
    }

    private String aboutLength() {
      if (!wantedShortest || solution.result() != Solution.Result.WIN) {
        return "";
      }
      if (!solution.isShortest()) {
        return "A limit ended the search for a shorter one.\n";
      }
      // This mode does not try every quiet move.
      return mode == Solver.Mode.QUIET && solution.proof().orElseThrow().hasQuietMove()
          ? "No win by " + nameOf(mode) + " is shorter.\n"
          : "No such win is shorter.\n";
    }

    @Override
    public void addJson(JsonObject object) {
      object.put("side", attacker.id()).put("mode", mode.id()).putFieldsOf(solution);
      if (!sgf.isEmpty()) {
        object.put("proof", sgf);
      }
    }
  }

  /** A saved proof that the checker has accepted. */
  record Verified(Proof proof) implements SolveReport {
    @Override
    public String toText() {
      return "The proof holds against every defence. "
          + proof.start().toMove()
          + " wins: "
          + lineOf(proof);
    }

    @Override
    public void addJson(JsonObject object) {
      object
          .put("side", proof.start().toMove().id())
          .put("result", Solution.Result.WIN.id())
          .put("line", proof.line());
    }
  }
}
