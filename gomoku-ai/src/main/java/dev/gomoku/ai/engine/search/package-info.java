/** The alpha-beta search. Not API. */
@NullMarked
package dev.gomoku.ai.engine.search;

import org.jspecify.annotations.NullMarked;
