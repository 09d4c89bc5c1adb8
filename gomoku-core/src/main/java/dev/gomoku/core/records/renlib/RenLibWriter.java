package dev.gomoku.core.records.renlib;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.common.DroppedContent;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.text.Encodings;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects records, and writes them as the one tree of a RenLib library. */
public final class RenLibWriter {
  static final BoardSize SIZE = BoardSize.square(RenLibNodes.SIDE);

  /** One ends a text, and the other parts a comment's title from the rest. */
  static final CharMatcher RESERVED = CharMatcher.anyOf("\0\b");

  private final List<MoveNode> roots = new ArrayList<>();
  private @Nullable Charset charset;
  private boolean hasPass;

  /** Takes the encoding, or null for that of the first library with text beyond ASCII. */
  public RenLibWriter(@Nullable Charset charset) {
    this.charset = charset;
  }

  /**
   * Takes a record, and notes what is lost of it.
   *
   * @return whether its text makes the library UTF-8, as nothing has named an encoding
   */
  public boolean add(GameRecord record, DroppedContent lost) throws RecordProblem {
    if (!record.size().equals(SIZE)) {
      throw lost.refusal("the size " + record.size() + ", but only " + SIZE);
    }
    List<MoveNode> line = Lists.newArrayList(MoveNode.empty());
    lost.setUpInTurn().forEach(stone -> line.add(MoveNode.of(stone)));
    line.add(record.root());
    Charset known = charset != null ? charset : codePageOf(record).orElse(null);
    RenLibSurvey survey = new RenLibSurvey(record.root(), known == null ? UTF_8 : known);
    survey.report(lost);
    roots.add(MoveNode.chain(line));
    hasPass |= survey.hasPass;
    if (survey.goesBeyondAscii) {
      charset = known == null ? UTF_8 : known;
    }
    return survey.goesBeyondAscii && known == null;
  }

  private static Optional<Charset> codePageOf(GameRecord record) {
    return Optional.ofNullable(record.root().properties().get(RenLibReader.CODE_PAGE))
        .flatMap(names -> Encodings.named(names.get(0)))
        .filter(RenLibWriter::canWriteIn);
  }

  /**
   * Tells whether an encoding can be written, and keeps the bytes that end a text to themselves.
   */
  public static boolean canWriteIn(Charset charset) {
    return charset.canEncode() && Encodings.extendsAscii(charset);
  }

  /** Writes the library. Several records share the nodes of the moves that they have in common. */
  public void write(OutputStream target) throws IOException {
    OutputStream out = new BufferedOutputStream(target, 1 << 16);
    boolean merge = roots.size() > 1;
    RenLibNode root = new RenLibNode(null);
    root.sources.addAll(roots);
    List<RenLibNode> first = root.expand(merge);
    // As RenLib does, for the sake of its older versions.
    boolean oldForm =
        !hasPass && flagsOf(root) == 0 && first.size() == 1 && isCentreMove(first.get(0));
    writeHeader(oldForm, out);
    if (!oldForm) {
      writeNode(root, first.isEmpty() ? RenLibNodes.NO_CHILD : 0, out);
    }
    Deque<Iterator<RenLibNode>> unwritten = new ArrayDeque<>();
    if (!first.isEmpty()) {
      unwritten.push(first.iterator());
    }
    while (!unwritten.isEmpty()) {
      RenLibNode node = unwritten.element().next();
      boolean hasSibling = unwritten.element().hasNext();
      if (!hasSibling) {
        unwritten.pop();
      }
      List<RenLibNode> children = node.expand(merge);
      if (!children.isEmpty()) {
        unwritten.push(children.iterator());
      }
      writeNode(
          node,
          (hasSibling ? RenLibNodes.HAS_SIBLING : 0)
              | (children.isEmpty() ? RenLibNodes.NO_CHILD : 0),
          out);
    }
    out.flush();
  }

  private static boolean isCentreMove(RenLibNode node) {
    return SIZE.center().equals(node.move) && !node.sources.isEmpty();
  }

  private static void writeHeader(boolean oldForm, OutputStream out) throws IOException {
    String start = RenLibReader.SIGNATURE + (oldForm ? "\3\0" : "\3\4");
    out.write(Strings.padEnd(start, RenLibReader.HEADER_LENGTH, '\u00FF').getBytes(ISO_8859_1));
  }

  private static int flagsOf(RenLibNode node) {
    return (node.comment().isEmpty() ? 0 : RenLibBytes.COMMENT)
        | (node.shownText().isEmpty() ? 0 : RenLibBytes.EXTENSION)
        | (node.property(RenLibNodes.IS_MARKED).isPresent() ? RenLibNodes.MARKED : 0)
        | (node.property(RenLibNodes.IS_START).isPresent() ? RenLibNodes.START : 0)
        | (node.move != null && node.sources.isEmpty() ? RenLibNodes.NOT_A_MOVE : 0);
  }

  private void writeNode(RenLibNode node, int place, OutputStream out) throws IOException {
    int flags = place | flagsOf(node);
    out.write(
        node.move instanceof Cell cell
            ? (RenLibNodes.SIDE - 1 - cell.y()) << 4 | (cell.x() + 1)
            : 0);
    out.write(flags);
    if ((flags & RenLibBytes.EXTENSION) != 0) {
      out.write(0);
      out.write(RenLibBytes.LABEL_EXTENSION);
    }
    if ((flags & RenLibBytes.COMMENT) != 0) {
      writeText(commentBytes(node), out);
    }
    if ((flags & RenLibBytes.EXTENSION) != 0) {
      writeText(encode(RESERVED.replaceFrom(node.shownText(), '?')), out);
    }
  }

  private byte[] commentBytes(RenLibNode node) {
    String comment = node.comment();
    for (MoveNode source : node.sources) {
      Optional<byte[]> kept = RenLibComments.keptBytes(source, encoding());
      if (kept.isPresent() && source.comment().equals(Optional.of(comment))) {
        return kept.get();
      }
    }
    return encode(RenLibComments.toStored(RESERVED.replaceFrom(comment, '?')));
  }

  private Charset encoding() {
    return charset == null ? UTF_8 : charset;
  }

  private byte[] encode(String text) {
    return text.replace("\n", "\r\n").getBytes(encoding());
  }

  private static void writeText(byte[] bytes, OutputStream out) throws IOException {
    out.write(bytes);
    out.write(new byte[2 - bytes.length % 2]);
  }
}
