/**
 * Game records and their file formats.
 *
 * <p>Later versions may add constants to the enums, so give a switch on one a default.
 */
@NullMarked
package dev.gomoku.core.records;

import org.jspecify.annotations.NullMarked;
