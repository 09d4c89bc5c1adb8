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
  RIF,
  /** Yixin-Board's {@code .sav}. */
  SAV,
  /** The records of Chinese computer game contests, which start with {@code [C5]}. */
  CONTEST,
  /** The binary {@code .pos} of RenLib and other Renju programs. */
  BINPOS,
  /** RenjuBase's {@code .bdt}. */
  BDT,
  /** Boards drawn as text, each of which is read as a set-up. */
  DIAGRAM;

  /** Returns the name in lower case, as on the command line. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Tells whether records can be written in this format. All can be read. */
  public boolean isWritable() {
    return this == SGF
        || this == PSQ
        || this == POS
        || this == OFFSET
        || this == CONTEST
        || this == RENLIB;
  }

  /** Tells whether the format is text. Any other can be written only to a file. */
  public boolean isText() {
    return this != RENLIB && this != BINPOS;
  }
}
