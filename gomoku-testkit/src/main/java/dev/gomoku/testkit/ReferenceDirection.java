package dev.gomoku.testkit;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The four lines through a point. */
enum ReferenceDirection {
  ROW(1, 0, "a row"),
  COLUMN(0, 1, "a column"),
  DIAGONAL(1, 1, "a rising diagonal"),
  ANTIDIAGONAL(1, -1, "a falling diagonal");

  final int stepX;
  final int stepY;
  final String phrase;

  ReferenceDirection(int stepX, int stepY, String phrase) {
    this.phrase = phrase;
    this.stepX = stepX;
    this.stepY = stepY;
  }

  /** Returns the directions in a random order. */
  static List<ReferenceDirection> shuffled(Random random) {
    List<ReferenceDirection> directions = Lists.newArrayList(values());
    Collections.shuffle(directions, random);
    return directions;
  }
}
