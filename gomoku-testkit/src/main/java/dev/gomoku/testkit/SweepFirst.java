package dev.gomoku.testkit;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Objects;
import java.util.Optional;
import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyAttributes;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Runs a property twice: on every edge case of its one parameter, and then as it is configured.
 * Each case is a try of its own, so that the user's {@code @BeforeTry} is called and it shrinks.
 */
final class SweepFirst implements AroundPropertyHook {
  @Override
  public int aroundPropertyProximity() {
    // Inside the user's set-up, which is to run once.
    return 100;
  }

  @Override
  @SuppressWarnings("NullAway") // jqwik takes null for "as configured".
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
    PropertyAttributes attributes = context.attributes();
    Optional<Integer> tries = attributes.tries();
    Optional<AfterFailureMode> afterFailure = attributes.afterFailure();
    // With no try to spare, jqwik would log that some cases may have been left out.
    attributes.setTries(cases(context) + 1);
    attributes.setEdgeCases(EdgeCasesMode.FIRST);
    // The last run's failure would take the place of a case.
    attributes.setAfterFailure(AfterFailureMode.RANDOM_SEED);
    PropertyExecutionResult swept = property.execute();
    if (swept.status() != PropertyExecutionResult.Status.SUCCESSFUL) {
      return swept;
    }
    attributes.setTries(tries.orElse(null));
    attributes.setEdgeCases(EdgeCasesMode.NONE);
    attributes.setAfterFailure(afterFailure.orElse(null));
    return property.execute();
  }

  private static int cases(PropertyLifecycleContext context) throws Throwable {
    Method property = context.targetMethod();
    String provider = property.getParameters()[0].getAnnotation(ForAll.class).value();
    try {
      Arbitrary<?> samples =
          (Arbitrary<?>)
              property.getDeclaringClass().getMethod(provider).invoke(context.testInstance());
      return samples.edgeCases(Integer.MAX_VALUE).size();
    } catch (InvocationTargetException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }
}
