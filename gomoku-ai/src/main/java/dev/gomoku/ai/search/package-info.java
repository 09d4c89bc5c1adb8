/** The alpha-beta search. Not API. */
@NullMarked
package dev.gomoku.ai.search;

import org.jspecify.annotations.NullMarked;
