/** A match's result as a table, JSON, CSV, SGF and HTML. */
@NullMarked
package dev.gomoku.arena.report;

import org.jspecify.annotations.NullMarked;
