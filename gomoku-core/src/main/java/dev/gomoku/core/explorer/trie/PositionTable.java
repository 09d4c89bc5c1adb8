package dev.gomoku.core.explorer.trie;

import dev.gomoku.core.records.tree.IntPages;

/**
 * A hash table from a position's key to the nodes that may have it. It keeps no key: whoever asks
 * compares the stones.
 */
final class PositionTable {
  private static final int NODES_PER_BUCKET = 2;

  private final int keyMask;
  // Until the table is sealed a node's key, or 0 if it has none, and then its bucket's next node.
  private final IntPages links = new IntPages();
  private final IntPages firstNodes = new IntPages();
  private int buckets = 1;

  /** Takes how many bits of a key count, up to 30. */
  PositionTable(int keyBits) {
    this.keyMask = (1 << keyBits) - 1;
  }

  void put(int node, long key) {
    links.set(node, shortened(key));
  }

  private int shortened(long key) {
    return 1 + ((int) key & keyMask);
  }

  /** Chains each bucket's nodes in rising order, now that their number is known. */
  void seal(int endOfNodes) {
    buckets = 1 + endOfNodes / NODES_PER_BUCKET;
    for (int node = endOfNodes - 1; node != MoveTrie.NONE; node--) {
      int key = links.get(node);
      if (key != 0) {
        links.set(node, firstNodes.get(key % buckets));
        firstNodes.set(key % buckets, node);
      }
    }
  }

  int first(long key) {
    return firstNodes.get(shortened(key) % buckets);
  }

  int next(int node) {
    return links.get(node);
  }
}
