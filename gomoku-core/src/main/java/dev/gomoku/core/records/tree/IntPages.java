package dev.gomoku.core.records.tree;

import java.util.Arrays;

/**
 * Numbers by index, 0 until they are set. They lie in pages, so that growing never copies the whole
 * and a stretch that was never set takes no room.
 */
public final class IntPages {
  private static final int SHIFT = 12;
  private static final int PAGE = 1 << SHIFT;
  private static final int SMALLEST_PAGE = 32;

  private int[][] pages = new int[1][];
  private long bytes;

  public int get(int index) {
    int number = index >>> SHIFT;
    int[] page = number < pages.length ? pages[number] : null;
    int slot = index & (PAGE - 1);
    return page == null || slot >= page.length ? 0 : page[slot];
  }

  public void set(int index, int value) {
    int number = index >>> SHIFT;
    int slot = index & (PAGE - 1);
    if (number >= pages.length) {
      pages = Arrays.copyOf(pages, 2 * number);
    }
    if (pages[number] == null || slot >= pages[number].length) {
      grow(number, slot);
    }
    pages[number][slot] = value;
  }

  /** Only the first page starts small, since most trees are one short game. */
  private void grow(int number, int slot) {
    int[] old = pages[number] == null ? new int[0] : pages[number];
    int length = number > 0 ? PAGE : Math.min(PAGE, Math.max(SMALLEST_PAGE, 2 * slot));
    pages[number] = Arrays.copyOf(old, length);
    bytes += (long) Integer.BYTES * (length - old.length);
  }

  /** Reads a field of 8 or 16 bits, where the pages are taken as a row of such fields. */
  public int getField(int index, int bits) {
    long bit = (long) index * bits;
    return (get((int) (bit >>> 5)) >>> (bit & 31)) & ((1 << bits) - 1);
  }

  /** Sets a field that is still 0. */
  public void fillField(int index, int bits, int value) {
    long bit = (long) index * bits;
    int word = (int) (bit >>> 5);
    set(word, get(word) | (value << (bit & 31)));
  }

  long bytes() {
    return bytes;
  }
}
