package dev.gomoku.demo.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;

/** A stretch of sound, made by adding up fading sine waves. Times are in seconds. */
final class Track {
  private static final int RATE = 22_050;
  static final AudioFormat FORMAT = new AudioFormat(RATE, 16, 1, true, false);

  // A tone is inaudible after this many of its decay times.
  private static final int DECAYS_HEARD = 7;
  private static final double ATTACK = 0.0015;
  private static final double MIDDLE_C = 261.63;

  private final double[] samples;

  Track(double seconds) {
    samples = new double[(int) (seconds * RATE)];
  }

  /** Adds a tone. What rings past the end comes in at the start, so that a loop has no seam. */
  Track tone(double start, double hertz, double volume, double decay) {
    int first = (int) (start * RATE);
    for (int i = 0; i < DECAYS_HEARD * decay * RATE; i++) {
      double time = (double) i / RATE;
      double envelope = Math.min(1, time / ATTACK) * Math.exp(-time / decay);
      samples[(first + i) % samples.length] +=
          volume * envelope * Math.sin(2 * Math.PI * hertz * time);
    }
    return this;
  }

  /** Adds a plucked string, so many semitones above middle C. Its overtones fade first. */
  Track pluck(double start, int semitones, double volume, double decay) {
    double hertz = MIDDLE_C * Math.pow(2, semitones / 12.0);
    for (int overtone = 1; overtone <= 4; overtone++) {
      tone(start, overtone * hertz, volume / (overtone * overtone), decay / overtone);
    }
    return this;
  }

  /** Returns the sound in {@link #FORMAT}. */
  byte[] toBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
    for (double sample : samples) {
      bytes.putShort((short) (Short.MAX_VALUE * Math.tanh(sample)));
    }
    return bytes.array();
  }
}
