/** Bytes to text, whatever the encoding and the line ending. Not part of the API. */
@NullMarked
package dev.gomoku.core.records.text;

import org.jspecify.annotations.NullMarked;
