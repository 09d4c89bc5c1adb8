package dev.gomoku.checks.docs;

import java.util.Optional;

/**
 * A block of Java on a page.
 *
 * @param fails whether it is a test that the page shows failing
 * @param output what the page says that it prints
 */
record Snippet(String place, String code, boolean fails, Optional<String> output) {}
