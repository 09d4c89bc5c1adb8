package dev.gomoku.core.records.common;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.support.ProtocolSpelling;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads from a record's properties how many stones its opening protocol placed. */
public final class OpeningStones {
  /** The root's property for the protocol's name. */
  public static final String PROTOCOL = "XP";

  /** A move's property for the decisions that followed it. */
  public static final String DECISIONS = "XO";

  public static final int BEFORE_FIRST_SWAP = 3;

  private static final int MOST = 5;
  private static final Pattern SWAP1 = word("swap[ _-]?1");
  private static final Pattern SWAP2 = word("swap[ _-]?2");
  private static final Pattern OF_FIVE_STONES =
      word(
          "rif|yamaguchi|soosorv|taraguchi|tarannikov|yamasyrv|lianhuan|sakata|jonsson|swap[ _-]?5");
  private static final Pattern OF_THREE_STONES = word("(long)?pro|swap(?![ _-]?\\d)");

  private OpeningStones() {}

  private static Pattern word(String choices) {
    return Pattern.compile("(?<![a-z])(" + choices + ")(?![a-z])");
  }

  /** Takes the properties of the root, and the decisions that followed the third move. */
  public static int count(Map<String, List<String>> root, List<String> decisions) {
    for (String property : ImmutableList.of(PROTOCOL, "RU")) {
      int stones =
          count(String.join(" ", root.getOrDefault(property, ImmutableList.of())), decisions);
      if (stones > 0) {
        return stones;
      }
    }
    return root.containsKey("5A") || root.containsKey("SW") ? MOST : 0;
  }

  private static int count(String name, List<String> decisions) {
    String usual = ProtocolSpelling.usual(name);
    if (SWAP1.matcher(usual).find()) {
      return 1;
    }
    if (SWAP2.matcher(usual).find()) {
      return decisions.stream().anyMatch(OpeningStones::takesASide) ? BEFORE_FIRST_SWAP : MOST;
    }
    if (OF_FIVE_STONES.matcher(usual).find()) {
      return MOST;
    }
    return OF_THREE_STONES.matcher(usual).find() ? BEFORE_FIRST_SWAP : 0;
  }

  /** Tells whether a rule's name, such as "Gomoku - Swap2", has an opening protocol in it. */
  public static boolean isProtocolIn(String name) {
    return count(name, ImmutableList.of()) > 0;
  }

  private static boolean takesASide(String decision) {
    return decision.endsWith("black") || decision.endsWith("white");
  }
}
