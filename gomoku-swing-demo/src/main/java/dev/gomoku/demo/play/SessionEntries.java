package dev.gomoku.demo.play;

import dev.gomoku.core.Side;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordCursor;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Properties;

/** A session, apart from its tree, as the keys and values that the manual lists. */
record SessionEntries(Properties entries) {
  /** Describes a session whose tree is stored whole, or else is to be read from its own file. */
  static SessionEntries of(StoredSession stored, boolean whole) {
    Session session = stored.session();
    Journal journal = session.study().journal();
    SessionEntries all = new SessionEntries(new Properties());
    all.put("opened", session.study().source() != null);
    all.put("saved", stored.isSaved());
    all.put("closed", stored.wasClosed());
    all.put("first", session.setup().first().id());
    all.put("second", session.setup().second().id());
    all.put("protocol", Objects.toString(session.setup().protocol(), ""));
    all.put("live", session.live().toText());
    all.put("path", session.study().tip().path());
    all.put("shown", stored.movesShown());
    all.put("edits", journal.edits().size());
    for (int number = 0; number < journal.edits().size(); number++) {
      all.put("edit." + number, journal.edits().get(number).toText());
    }
    GamePlace place = stored.document().place();
    if (place != null) {
      all.put("file", place.file().toUri());
      all.put("file.game", place.game());
      all.put("file.many", place.isOneOfMany());
      all.put("file.sha256", place.fingerprint());
      all.put("file.unread", place.unread());
      all.put("file.has-tree", stored.document().hasInFile(journal.base()));
      all.put("file.needed", !whole);
    }
    return all;
  }

  /** Puts the session together again, from the tree that was stored with these entries. */
  Recovered recover(int version, GameRecord tree) {
    GamePlace place = get("file").isEmpty() ? null : place();
    if (place == null || !is("file.needed")) {
      Document document = new Document(place, is("file.has-tree") ? tree : null, null);
      return recover(version, tree, document, Recovered.Source.SAME);
    }
    Document reread = reread(place, tree);
    if (reread.inFile() == null) {
      // Without a place, so that these few lines are never saved over the tree if it turns up.
      return recover(version, tree, Document.UNSAVED, Recovered.Source.LOST);
    }
    return recover(
        version,
        reread.inFile(),
        reread,
        place.equals(reread.place()) ? Recovered.Source.SAME : Recovered.Source.CHANGED);
  }

  /**
   * Reads a file's tree again. In a file that has changed, it must begin as the stored root does.
   */
  private static Document reread(GamePlace place, GameRecord root) {
    try {
      GamePlace now = place.now();
      return now.read(root.rules())
          .filter(tree -> now.equals(place) || headline(tree).equals(headline(root)))
          .map(tree -> new Document(now, tree, null))
          .orElse(Document.UNSAVED);
    } catch (IOException gone) {
      return Document.UNSAVED;
    }
  }

  private static List<Object> headline(GameRecord tree) {
    return List.of(
        tree.start(), tree.player(Side.BLACK), tree.player(Side.WHITE), tree.event(), tree.date());
  }

  private Recovered recover(
      int version, GameRecord tree, Document document, Recovered.Source source) {
    Study study = Study.of(tree, is("opened"));
    for (int number = 0; number < Integer.parseInt(get("edits")); number++) {
      String edit = get("edit." + number);
      study = study.repeating(version == 1 ? firstVersionEdit(edit, study) : Edit.parse(edit));
    }
    LiveGame live = LiveGame.parse(get("live"));
    study = study.find(Edit.parsePath(get("path")), live.game().refereedMoves());
    Setup setup =
        new Setup(
            Participant.parse(get("first")),
            Participant.parse(get("second")),
            get("protocol").isEmpty() ? null : OpeningProtocol.parse(get("protocol")),
            live.clock());
    Session session = Session.of(setup, study, live);
    int shown = version == 1 ? study.moves().size() : Integer.parseInt(get("shown"));
    boolean saved = is("saved") && source == Recovered.Source.SAME;
    return new Recovered(
        new StoredSession(
            session, saved ? document.savedAs(session.record()) : document, shown, is("closed")),
        source,
        get("file").isEmpty() ? "" : place().name());
  }

  /** Version 1 has {@code PATH;MOVE;} and {@code PATH;;COMMENT}. */
  private static Edit firstVersionEdit(String text, Study study) {
    String[] parts = text.split(";", 3);
    RecordCursor node = RecordCursor.of(study.tip().record(), Edit.parsePath(parts[0]));
    return parts[1].isEmpty()
        ? Edit.at(node, Edit.Kind.COMMENT, parts[2])
        : Edit.at(node, Edit.Kind.MOVE, parts[1]);
  }

  private GamePlace place() {
    return new GamePlace(
        Path.of(URI.create(get("file"))),
        Integer.parseInt(get("file.game")),
        is("file.many"),
        get("file.sha256"),
        get("file.unread"));
  }

  private void put(String key, Object value) {
    entries.setProperty(key, value.toString());
  }

  private String get(String key) {
    return entries.getProperty(key, "");
  }

  private boolean is(String key) {
    return Boolean.parseBoolean(get(key));
  }
}
