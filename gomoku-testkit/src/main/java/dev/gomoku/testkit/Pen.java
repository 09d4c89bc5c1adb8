package dev.gomoku.testkit;

import dev.gomoku.testkit.Sketch.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Marks a sketch along one line, whose points are numbered from 0 at (x, y). */
record Pen(Sketch sketch, int x, int y, ReferenceDirection direction) {
  void mark(int point, Mark mark) {
    sketch.mark(x + point * direction.stepX, y + point * direction.stepY, mark);
  }

  void fill(int first, int length, Mark mark) {
    for (int point = first; point < first + length; point++) {
      mark(point, mark);
    }
  }

  /**
   * Draws a shape whose {@code *}, or else first character, is at point 0. {@code X} is an own
   * stone, {@code O} the opponent's, and a dot an empty point.
   */
  void draw(String shape) {
    int origin = Math.max(0, shape.indexOf('*'));
    for (int i = 0; i < shape.length(); i++) {
      char sign = shape.charAt(i);
      mark(i - origin, sign == 'X' ? Mark.OWN : sign == 'O' ? Mark.ENEMY : Mark.EMPTY);
    }
  }

  Pen turnedTo(ReferenceDirection other) {
    return new Pen(sketch, x, y, other);
  }

  /** Returns pens for the other three lines through a point of this one, in a random order. */
  List<Pen> crossing(int point, Random random) {
    return crossing(point, ReferenceDirection.shuffled(random));
  }

  List<Pen> crossing(int point) {
    return crossing(point, List.of(ReferenceDirection.values()));
  }

  private List<Pen> crossing(int point, List<ReferenceDirection> order) {
    List<Pen> pens = new ArrayList<>();
    for (ReferenceDirection other : order) {
      if (other != direction) {
        pens.add(new Pen(sketch, x + point * direction.stepX, y + point * direction.stepY, other));
      }
    }
    return pens;
  }
}
