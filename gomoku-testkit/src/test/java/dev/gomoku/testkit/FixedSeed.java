package dev.gomoku.testkit;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Seeds the contracts, which users run on fresh seeds, so that our own build repeats. */
public final class FixedSeed implements AroundPropertyHook {
  private static final ThreadLocal<Integer> OFFSET = ThreadLocal.withInitial(() -> 0);

  /** Runs contracts from a later seed. */
  static void withOffset(int offset, Runnable contracts) {
    OFFSET.set(offset);
    try {
      contracts.run();
    } finally {
      OFFSET.remove();
    }
  }

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    if (context.attributes().seed().isEmpty()) {
      context.attributes().setSeed(Long.toString(Long.getLong("gomoku.seed", 1) + OFFSET.get()));
    }
    return property.execute();
  }
}
