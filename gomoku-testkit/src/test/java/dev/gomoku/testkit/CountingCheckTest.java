package dev.gomoku.testkit;

/** The contract accepts the check from which the faulty ones differ. */
class CountingCheckTest extends CountingCheck {}
