package dev.gomoku.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * The three standard streams, in UTF-8 whatever the locale. On a real terminal, standard error also
 * has a status line, which stays below other output. Thread-safe.
 */
public final class Terminal {
  private static final String CLEAR_LINE = "\r\u001b[K";

  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final boolean showsStatus;
  private String status = "";
  private volatile boolean verbose;

  public Terminal(InputStream in, OutputStream out, OutputStream err, boolean showsStatus) {
    this.in = in;
    this.out = out;
    this.err = new PrintStream(err, true, UTF_8);
    this.showsStatus = showsStatus;
  }

  /** Writes to the descriptors, since {@code System.out} hides a full disk and a closed pipe. */
  @SuppressWarnings("SystemConsoleNull") // On Java 17 that is the only test there is.
  public static Terminal system() {
    // Java cannot ask about standard error alone, so the launcher tells us.
    String told = System.getProperty("gomoku.terminal");
    return new Terminal(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        told == null ? System.console() != null : Boolean.parseBoolean(told));
  }

  /** Keeps text from outside on one line, and its control characters from the terminal. */
  public static String plain(String text) {
    return CharMatcher.javaIsoControl().replaceFrom(text, ' ');
  }

  public InputStream in() {
    return in;
  }

  /** Returns standard output as bytes, unbuffered. */
  OutputStream out() {
    return out;
  }

  /** Writes to standard output at once. */
  public synchronized void print(String text) {
    hideStatus();
    try {
      out.write(text.getBytes(UTF_8));
      out.flush();
    } catch (IOException e) {
      throw new OutputException(e);
    }
    drawStatus();
  }

  /** Returns standard output for text that is too long to gather first. */
  public Appendable asAppendable() {
    return new Appendable() {
      @Override
      public Appendable append(CharSequence text) {
        print(text.toString());
        return this;
      }

      @Override
      public Appendable append(CharSequence text, int start, int end) {
        return append(text.subSequence(start, end));
      }

      @Override
      public Appendable append(char character) {
        return append(String.valueOf(character));
      }
    };
  }

  public void println(String line) {
    print(line + "\n");
  }

  /** Writes one line to standard error, after the program's name. */
  public void error(String message) {
    printToError("gomoku: " + plain(message) + "\n");
  }

  synchronized void printToError(String text) {
    hideStatus();
    err.print(text);
    drawStatus();
  }

  /** Tells whether a person is watching standard error. */
  public boolean showsStatus() {
    return showsStatus;
  }

  /** Replaces the status line; does nothing unless standard error is a terminal. */
  public synchronized void status(String text) {
    if (showsStatus) {
      hideStatus();
      status = plain(text);
      drawStatus();
    }
  }

  public void clearStatus() {
    status("");
  }

  private void hideStatus() {
    if (!status.isEmpty()) {
      err.print(CLEAR_LINE);
    }
  }

  private void drawStatus() {
    if (!status.isEmpty()) {
      // Wrapping is switched off meanwhile: a line that wrapped could not be cleared.
      err.print("\u001b[?7l" + status + "\u001b[?7h");
    }
  }

  public boolean isVerbose() {
    return verbose;
  }

  public void setVerbose(boolean verbose) {
    this.verbose = verbose;
  }

  /** Standard output takes no more, which ends the command. */
  public static final class OutputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutputException(IOException cause) {
      super("cannot write to standard output: " + cause.getMessage(), cause);
    }

    /** Tells whether a reader such as {@code head} has merely had enough. */
    boolean isReaderGone() {
      return String.valueOf(getMessage()).contains("Broken pipe");
    }
  }
}
