package dev.gomoku.demo.play;

import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.RecordReader;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One state of a window's work, and the ways to put it into a file. Any thread may use it.
 *
 * @param record what is written, which may have players' names that the session's tree lacks
 */
public record Saving(Session session, Document document, GameRecord record) {
  /** A reason not to write back unasked. */
  public enum Obstacle {
    /** The file is no longer there. */
    GONE,
    /** The file has changed, and this place in it holds something else now. */
    GAME_CHANGED,
    /** The file has changed, but not in this game. */
    FILE_CHANGED,
    /** The game has a part that was not read, and so would not be written. */
    PARTLY_READ;

    /** Tells whether the user may have the game written back all the same. */
    public boolean canBeAccepted() {
      return this == FILE_CHANGED || this == PARTLY_READ;
    }
  }

  /** Takes the present state. A game that was started in the window is given its players' names. */
  public static Saving of(Controller controller, Function<Participant, String> names) {
    Session session = controller.session();
    GameRecord record = session.record();
    if (session.study().source() == null) {
      GameRecord.Builder named = record.toBuilder();
      Stream.of(Side.values())
          .forEach(side -> named.player(side, names.apply(session.player(side))));
      record = named.build();
    }
    return new Saving(session, controller.document(), record);
  }

  /** Looks at the document's file for the first obstacle that the user has not accepted. */
  public Optional<Obstacle> obstacle(Set<Obstacle> accepted) throws IOException {
    GamePlace place = place();
    if (Files.notExists(place.file())) {
      return Optional.of(Obstacle.GONE);
    }
    Set<Obstacle> found = EnumSet.noneOf(Obstacle.class);
    if (!place.now().equals(place)) {
      GameRecord known = document.inFile();
      boolean same = known != null && place.read(known.rules()).filter(known::equals).isPresent();
      found.add(same ? Obstacle.FILE_CHANGED : Obstacle.GAME_CHANGED);
    }
    if (!place.unread().isEmpty() && !document.hasInFile(record)) {
      found.add(Obstacle.PARTLY_READ);
    }
    found.removeAll(accepted);
    return found.stream().findFirst();
  }

  /**
   * Writes the game back to its place, unless it is unchanged. Ask for an {@link #obstacle} first.
   */
  public GamePlace writeBack() throws IOException {
    GamePlace place = place();
    if (document.hasInFile(record)) {
      return place.now();
    }
    Records.replace(place.file(), place.game(), record);
    return GamePlace.of(place.file(), place.game(), place.isOneOfMany());
  }

  /** Tells whether a file is there and holds more than one game. */
  public static boolean isCollection(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (RecordReader reader = Records.open(file)) {
      return reader.stream().skip(1).findFirst().isPresent();
    }
  }

  /** Adds the game at the end of a collection. */
  public GamePlace appendTo(Path file) throws IOException {
    return GamePlace.of(file, Records.append(file, record), true);
  }

  /** Tells whether a file's name asks for RenLib's format instead of SGF. */
  public static boolean isLibraryName(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".lib");
  }

  /** Makes the game the whole of a file, in place of anything that is there. */
  public GamePlace writeAlone(Path file) throws IOException {
    if (isLibraryName(file)) {
      Records.writeLibrary(record, file);
    } else {
      Records.write(record, file, RecordFormat.SGF);
    }
    return GamePlace.of(file, 1, false);
  }

  private GamePlace place() {
    return Objects.requireNonNull(document.place(), "the game has no file yet");
  }
}
