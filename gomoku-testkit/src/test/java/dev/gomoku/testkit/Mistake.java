package dev.gomoku.testkit;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import net.jqwik.api.Tag;

/** Marks code with one deliberate mistake, and says which game it is written for. */
@Retention(RetentionPolicy.RUNTIME)
@Tag(ContractFailures.TAG)
@interface Mistake {
  String rules() default "freestyle";

  String size() default "15";

  /** The most stones, or calls of a game object, that the shrunk failure may have. */
  int stones() default 12;
}
