/** The Java half of the npm package: calls by name, with JSON in and out. It is not API. */
@NullMarked
package dev.gomoku.web;

import org.jspecify.annotations.NullMarked;
