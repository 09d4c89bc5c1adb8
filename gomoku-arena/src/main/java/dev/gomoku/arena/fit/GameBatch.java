package dev.gomoku.arena.fit;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.engine.weights.Envelope;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The games of one file of self-play. Immutable.
 *
 * @param run the digest of the training that played them, which version 1 lacks
 */
public record GameBatch(Rules rules, BoardSize size, List<ScoredGame> games, Optional<String> run) {
  private static final Envelope FORMAT = new Envelope("self-play games", "GMKG", 2);

  /** Refuses a game with a move that is not on an empty cell. */
  public GameBatch {
    games = ImmutableList.copyOf(games);
    for (ScoredGame game : games) {
      BitSet empty = new BitSet();
      empty.set(0, size.area());
      for (int ply = 0; ply < game.length(); ply++) {
        int best = game.best(ply) == ScoredGame.NOT_SEARCHED ? game.played(ply) : game.best(ply);
        checkArgument(
            Math.min(best, game.played(ply)) >= 0 && empty.get(best) && empty.get(game.played(ply)),
            "move %s of a game is not on an empty cell",
            ply + 1);
        empty.clear(game.played(ply));
      }
    }
  }

  /** Makes a batch that belongs to no training. */
  public GameBatch(Rules rules, BoardSize size, List<ScoredGame> games) {
    this(rules, size, games, Optional.empty());
  }

  /** Returns the number of moves in all the games. */
  public long moves() {
    return games.stream().mapToLong(ScoredGame::length).sum();
  }

  /** Returns the batch as a file. */
  public byte[] toBytes() throws IOException {
    return FORMAT.seal(
        FORMAT.latest(),
        out -> {
          out.writeUTF(run.orElse(""));
          out.writeUTF(rules.id());
          out.writeByte(size.width());
          out.writeByte(size.height());
          out.writeInt(games.size());
          for (ScoredGame game : games) {
            game.write(out);
          }
        });
  }

  /** Reads what {@link #toBytes} gave. */
  public static GameBatch read(Path file) throws IOException {
    return FORMAT.open(file, GameBatch::readBody);
  }

  private static GameBatch readBody(DataInputStream in, int version) throws IOException {
    Optional<String> run =
        Optional.of(version == 1 ? "" : in.readUTF()).filter(text -> !text.isEmpty());
    Rules rules = Rules.parse(in.readUTF());
    BoardSize size = new BoardSize(in.readByte(), in.readByte());
    List<ScoredGame> games = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      games.add(ScoredGame.read(in));
    }
    return new GameBatch(rules, size, games, run);
  }
}
