package dev.gomoku.cli.input;

import dev.gomoku.core.Notation;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts together again the move lists and set-ups that the shell split because they were not quoted.
 */
public final class InputWords {
  private static final Pattern PART = Pattern.compile("(black|white|turn|moves):\\S*");
  private static final Pattern STONE_LISTS = Pattern.compile("[a-z\\d,]*/[a-z\\d,]*");
  private static final Pattern ONE_MOVE = Pattern.compile("([a-z]\\d+|pass),?");

  private InputWords() {}

  /** Returns one string an INPUT. A part that a set-up already has starts the next set-up. */
  public static List<String> join(List<String> words) {
    List<String> inputs = new ArrayList<>();
    Set<String> parts = new HashSet<>();
    String previous = "";
    boolean inMoveList = false;
    for (String word : words) {
      String lowerCase = word.toLowerCase(Locale.ROOT);
      Matcher part = PART.matcher(lowerCase);
      boolean isPart = part.matches();
      boolean continues =
          !parts.isEmpty()
              && (isPart
                  ? !parts.contains(part.group(1)) && !parts.contains("moves")
                  : continuesPart(previous, lowerCase));
      if (continues || (inMoveList && isLoneMove(word))) {
        inputs.add(inputs.remove(inputs.size() - 1) + " " + word);
      } else {
        inputs.add(word);
        parts.clear();
      }
      if (isPart) {
        parts.add(part.group(1));
      } else if (!continues && STONE_LISTS.matcher(lowerCase).matches() && Notation.isSetUp(word)) {
        parts.addAll(List.of("black", "white"));
      }
      inMoveList = !continues && isLoneMove(word);
      previous = lowerCase;
    }
    return inputs;
  }

  /** Files may be called g1 and g2. */
  private static boolean isLoneMove(String word) {
    return ONE_MOVE.matcher(word.toLowerCase(Locale.ROOT)).matches() && !new File(word).isFile();
  }

  private static boolean continuesPart(String previous, String word) {
    if (previous.equals("turn:")) {
      return word.equals("black") || word.equals("white");
    }
    return !previous.startsWith("turn:")
        && !STONE_LISTS.matcher(previous).matches()
        && ONE_MOVE.matcher(word).matches();
  }
}
