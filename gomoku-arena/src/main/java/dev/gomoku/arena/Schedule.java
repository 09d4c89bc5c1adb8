package dev.gomoku.arena;

/** Who plays whom. With two entrants, both are a head-to-head match. */
public enum Schedule {
  /** Everyone plays everyone else. */
  ROUND_ROBIN,
  /** The first entrant plays each of the others. */
  GAUNTLET
}
