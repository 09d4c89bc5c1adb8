package dev.gomoku.arena.io;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;

/** Keeps two runs from working on the same files. */
public final class RunLock {
  private RunLock() {}

  /** Locks a file until it is closed, and returns false if another run has it. */
  public static boolean tryTake(RandomAccessFile file) {
    try {
      return file.getChannel().tryLock() != null;
    } catch (OverlappingFileLockException e) {
      return false;
    } catch (IOException e) {
      // Some clusters' file systems have no locks, and a run must still be possible there.
      return true;
    }
  }
}
