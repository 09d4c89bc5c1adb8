package dev.gomoku.ai.engine;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Marks code that tests for what Android lacks before it uses it, and which the build lets pass.
 */
@Retention(RetentionPolicy.CLASS)
public @interface GuardedOnAndroid {}
