package dev.gomoku.ai.engine.kernel.simd;

import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The widest vectors that this processor has and a cell can fill. */
final class Species {
  private static final int MOST_BITS = 512;

  static final int BITS = Math.min(MOST_BITS, VectorShape.preferredShape().vectorBitSize());

  private static final VectorShape SHAPE = VectorShape.forBitSize(Integer.highestOneBit(BITS));

  static final VectorSpecies<Long> LONGS = SHAPE.withLanes(long.class);
  static final VectorSpecies<Integer> INTS = SHAPE.withLanes(int.class);
  static final VectorSpecies<Float> FLOATS = SHAPE.withLanes(float.class);

  private Species() {}
}
