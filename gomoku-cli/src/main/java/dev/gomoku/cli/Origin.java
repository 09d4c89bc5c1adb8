package dev.gomoku.cli;

/**
 * Where an item of input came from.
 *
 * @param source the file as it was named, {@code -}, or the argument itself
 * @param unit what {@code number} counts in the source, such as "line"; empty for the whole source
 */
record Origin(String source, String unit, long number) {
  private static final int LONGEST_ARGUMENT = 200;

  static Origin of(String source) {
    return new Origin(source, "", 0);
  }

  /** Starts the item's JSON object. */
  JsonObject toJson() {
    JsonObject json = new JsonObject().put("source", source);
    return unit.isEmpty() ? json : json.put(unit, number);
  }

  /** Returns text such as "games.txt, line 3". */
  @Override
  public String toString() {
    String name =
        switch (source) {
          case "-" -> "standard input";
          case "" -> "the empty board";
          default ->
              source.length() > LONGEST_ARGUMENT
                  ? source.substring(0, LONGEST_ARGUMENT) + "..."
                  : source;
        };
    return Terminal.plain(name) + (unit.isEmpty() ? "" : ", " + unit + " " + number);
  }
}
