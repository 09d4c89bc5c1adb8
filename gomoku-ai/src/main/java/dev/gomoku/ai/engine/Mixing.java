package dev.gomoku.ai.engine;

/** How the engine's caches spread their keys. */
public final class Mixing {
  /** 2^64 over the golden ratio. A product with it has high bits that depend on the whole key. */
  public static final long MIXER = 0x9E3779B97F4A7C15L;

  private Mixing() {}
}
