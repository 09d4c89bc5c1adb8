package dev.gomoku.testkit;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Runs a fifth of each property's tries, except in a run with several seeds. */
final class FewerTries implements AroundPropertyHook {
  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    if (Integer.getInteger("gomoku.seeds", 1) == 1) {
      context
          .attributes()
          .tries()
          .ifPresent(tries -> context.attributes().setTries((tries + 4) / 5));
    }
    return property.execute();
  }
}
