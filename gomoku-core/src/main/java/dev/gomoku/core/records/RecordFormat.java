package dev.gomoku.core.records;

/** A file format that holds games. */
public enum RecordFormat {
  /** The Smart Game Format, which loses nothing. */
  SGF,
  /** Piskvork's and Gomocup's {@code .psq}. */
  PSQ,
  /** One move list or set-up a line. */
  POS,
  /** Gomocup's openings, as offsets from the centre. */
  OFFSET,
  /** Piskvork's older {@code .rec}. */
  REC,
  /** RenLib's {@code .lib} trees. */
  RENLIB,
  /** PlayOK's text. */
  PLAYOK,
  /** RenjuNet's {@code .rif} database. */
  RIF
}
