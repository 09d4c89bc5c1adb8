package dev.gomoku.core.records;

import java.util.Locale;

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
  RIF;

  /** Returns the name in lower case, as on the command line. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Tells whether records can be written in this format. All can be read. */
  public boolean isWritable() {
    return this == SGF || this == PSQ || this == POS || this == OFFSET;
  }
}
