package dev.gomoku.core.records.renlib;

import com.google.common.io.BaseEncoding;
import com.google.common.primitives.Bytes;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.text.TypedText;
import java.nio.charset.Charset;
import java.util.Optional;

/** A comment as a library has it: a title, a backspace, and the rest. */
final class RenLibComments {
  /** A node's property for the bytes of a comment that is no text in its library's encoding. */
  static final String BYTES = "XB";

  // RenLib shows a title in a field of one line.
  private static final int LONGEST_TITLE = 120;

  private RenLibComments() {}

  static String fromStored(String stored) {
    return TypedText.unixLines(TypedText.trim(stored.replace('\b', '\n')));
  }

  static String toStored(String comment) {
    int firstLine = (comment + "\n").indexOf('\n');
    return firstLine > LONGEST_TITLE ? "\b" + comment : comment.replaceFirst("\n", "\b");
  }

  static String toProperty(byte[] stored) {
    return BaseEncoding.base16().encode(stored);
  }

  /** Returns the bytes that a node has kept, unless they no longer stand for its comment. */
  static Optional<byte[]> keptBytes(MoveNode node, Charset charset) {
    return Optional.ofNullable(node.properties().get(BYTES))
        .map(values -> values.get(0))
        .filter(BaseEncoding.base16()::canDecode)
        .map(BaseEncoding.base16()::decode)
        .filter(bytes -> !Bytes.contains(bytes, (byte) 0))
        .filter(
            bytes -> node.comment().equals(Optional.of(fromStored(new String(bytes, charset)))));
  }
}
