package dev.gomoku.demo.sound;

import java.util.Random;

/** The game's sounds, each with its recipe. */
public enum Sound {
  /** A stone on wood. */
  STONE,
  /** A dull knock. */
  REFUSAL,
  /** A rising phrase. */
  WIN,
  /** A falling phrase. */
  LOSS,
  /** A level phrase. */
  DRAW,
  /** A slow pentatonic loop. */
  MUSIC;

  private static final int[] PENTATONIC = {-3, 0, 2, 4, 7, 9, 12, 14, 16};
  private static final int[] BASS = {-12, -15, -10, -17};
  private static final double BEAT = 0.75;
  private static final int BEATS_IN_A_BAR = 8;
  private static final int BARS = 8;

  Track synthesize() {
    return switch (this) {
      case STONE ->
          new Track(0.25)
              .tone(0, 310, 0.25, 0.028)
              .tone(0, 870, 0.3, 0.014)
              .tone(0, 1930, 0.28, 0.008)
              .tone(0, 3470, 0.2, 0.004);
      case REFUSAL -> new Track(0.4).tone(0, 196, 0.3, 0.03).tone(0.1, 165, 0.3, 0.04);
      case WIN -> phrase(0.11, 0, 4, 7, 12, 16);
      case LOSS -> phrase(0.2, 4, 2, 0, -3);
      case DRAW -> phrase(0.2, 2, 7, 2);
      case MUSIC -> music();
    };
  }

  private static Track phrase(double spacing, int... notes) {
    Track track = new Track(3.2);
    for (int i = 0; i < notes.length; i++) {
      track.pluck(0.15 + i * spacing, notes[i], 0.2, 0.32);
    }
    return track;
  }

  /** A melody that wanders by small steps over a bass note, and rests at the end of each bar. */
  private static Track music() {
    Track track = new Track(BARS * BEATS_IN_A_BAR * BEAT);
    Random random = new Random(15);
    int degree = PENTATONIC.length / 2;
    for (int bar = 0; bar < BARS; bar++) {
      double start = bar * BEATS_IN_A_BAR * BEAT;
      track.pluck(start, BASS[bar % BASS.length], 0.11, 1.6);
      for (double beat = 0; beat < BEATS_IN_A_BAR - 2; beat += 0.5 * (1 + random.nextInt(3))) {
        int step = (1 + random.nextInt(2)) * (random.nextBoolean() ? 1 : -1);
        degree += degree + step < 0 || degree + step >= PENTATONIC.length ? -step : step;
        track.pluck(
            start + beat * BEAT, PENTATONIC[degree], 0.06 + 0.03 * random.nextDouble(), 0.7);
      }
    }
    return track;
  }
}
