/** What a search or a solver may spend. Not exported. */
@NullMarked
package dev.gomoku.ai.engine.budget;

import org.jspecify.annotations.NullMarked;
