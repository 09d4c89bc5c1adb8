package dev.gomoku.core.records.common;

import dev.gomoku.core.opening.OpeningProtocol;
import java.util.List;
import java.util.Map;

/** Reads from a record's properties how many stones its opening protocol placed. */
public final class OpeningStones {
  private static final int BEFORE_FIRST_SWAP = 3;
  private static final int MOST = 5;

  private OpeningStones() {}

  /** Takes the properties of the root, and the decisions that followed the third move. */
  public static int count(Map<String, List<String>> root, List<String> decisions) {
    if (!root.containsKey("XP")) {
      return root.containsKey("5A") || root.containsKey("SW") ? MOST : 0;
    }
    OpeningProtocol protocol;
    try {
      protocol = OpeningProtocol.parse(String.join("", root.get("XP")));
    } catch (IllegalArgumentException anotherProgramsProperty) {
      return 0;
    }
    return switch (protocol) {
      case SWAP1 -> 1;
      case PRO, LONG_PRO, SWAP -> BEFORE_FIRST_SWAP;
      case SWAP2 ->
          decisions.stream().anyMatch(OpeningStones::takesASide) ? BEFORE_FIRST_SWAP : MOST;
      case RIF, YAMAGUCHI, SOOSORV_8, TARAGUCHI_10 -> MOST;
    };
  }

  private static boolean takesASide(String decision) {
    return decision.endsWith("black") || decision.endsWith("white");
  }
}
