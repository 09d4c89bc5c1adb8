package dev.gomoku.core.records.renlib;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Position;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.common.GameSource;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordDraft;
import dev.gomoku.core.records.text.ByteWindow;
import dev.gomoku.core.records.tree.HeapRoom;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the one tree of a RenLib library. */
public final class RenLibReader implements GameSource {
  /** The root's property for the encoding of a library, in which it is written again. */
  static final String CODE_PAGE = "XC";

  static final String SIGNATURE = "\u00FFRenLib\u00FF";
  static final int HEADER_LENGTH = 20;
  private static final int NEWEST_VERSION = 304;
  private static final int CENTRE = 0x78;

  private final ByteWindow in;
  private final RenLibBytes bytes;
  private final ReadContext context;
  private boolean done;

  public RenLibReader(ByteWindow in, ReadContext context) {
    this.in = in;
    this.bytes = new RenLibBytes(in, context);
    this.context = context;
  }

  /** The oldest files have no header: the centre, then flags that would be odd in a text. */
  public static boolean recognises(ByteWindow in) {
    int flags = in.peek(1);
    return in.startsWith(SIGNATURE)
        || (in.peek(0) == CENTRE
            && (flags == 0 || flags == RenLibBytes.COMMENT || flags == RenLibNodes.MARKED));
  }

  @Override
  public @Nullable RecordDraft next() throws IOException {
    if (done) {
      return null;
    }
    done = true;
    header();
    return HeapRoom.guard(this::library, context).next();
  }

  private RecordDraft library() throws IOException {
    MoveNode tree = new RenLibNodes(bytes, context).read();
    MoveNode root =
        bytes.charset().map(used -> tree.withProperty(CODE_PAGE, used.name())).orElse(tree);
    bytes.noteCharset();
    Position start =
        Position.start(
            context.unstatedRules(), context.statedSize(BoardSize.square(RenLibNodes.SIDE)));
    return context.finish(GameRecord.builder(start).tree(root));
  }

  private void header() throws IOException {
    if (!in.startsWith(SIGNATURE)) {
      return;
    }
    int major = in.peek(SIGNATURE.length());
    int minor = in.peek(SIGNATURE.length() + 1);
    while (bytes.offset() < HEADER_LENGTH) {
      bytes.pair();
    }
    if (bytes.wasCutOff()) {
      throw context.error("the file is cut off in its header");
    }
    if (100 * major + minor > NEWEST_VERSION) {
      throw context.error(
          "this is RenLib's version " + major + "." + minor + ", and 3.4 is the newest known");
    }
  }
}
