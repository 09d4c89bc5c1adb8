package dev.gomoku.demo.window;

import com.formdev.flatlaf.util.UIScale;
import dev.gomoku.ai.Strategy;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import dev.gomoku.demo.play.GamePlace;
import dev.gomoku.demo.play.Participant;
import dev.gomoku.demo.play.Recovered;
import dev.gomoku.demo.play.RecoveryStore;
import dev.gomoku.demo.settings.SettingsFile;
import java.awt.Point;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens the windows of one start: one for each session that comes back, and the one asked for. */
public final class GameWindows {
  private static final int CASCADE = 32;

  private final Path config;
  private final Function<Participant, Strategy> newStrategy;
  private final List<Path> unreadable = new ArrayList<>();
  private final List<RecoveryStore.Orphan> orphans = new ArrayList<>();
  private final List<GameWindow> windows = new ArrayList<>();
  private final AtomicInteger closed = new AtomicInteger();

  /**
   * Takes over the sessions of windows that are gone, which may mean reading large files.
   *
   * @param forAnotherGame whether the user has asked for a game, so that one that was left
   *     unfinished on purpose can wait for a later start
   */
  public GameWindows(
      Path config, boolean forAnotherGame, Function<Participant, Strategy> newStrategy) {
    this.config = config;
    this.newStrategy = newStrategy;
    for (RecoveryStore.Orphan orphan : RecoveryStore.orphans(config, unreadable::add)) {
      if (!(forAnotherGame && orphan.recovered().stored().wasClosed() && putBack(orphan))) {
        orphans.add(orphan);
      }
    }
  }

  private static boolean putBack(RecoveryStore.Orphan orphan) {
    try {
      orphan.store().close();
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  /**
   * Shows the windows, and runs a task once all have been closed. Call it on the event thread.
   *
   * @param record a file to open, unless a window has come back with it
   * @param rules the rules of a new game, or null
   * @param size the board of a new game, or null
   */
  public void show(
      @Nullable Path record, @Nullable Rules rules, @Nullable BoardSize size, Runnable onClosed) {
    orphans.forEach(orphan -> add(orphan.store(), orphan.recovered()));
    boolean opens = record != null && orphans.stream().noneMatch(orphan -> has(orphan, record));
    boolean starts = record == null && (rules != null || size != null);
    if (opens || starts || windows.isEmpty()) {
      add(new RecoveryStore(config), null);
    }
    GameWindow front = windows.get(windows.size() - 1);
    unreadable.forEach(file -> front.context().preferences().report("session.damaged", file));
    for (GameWindow window : windows) {
      window.show(
          () -> {
            if (closed.incrementAndGet() == windows.size()) {
              onClosed.run();
            }
          });
    }
    if (record != null && opens) {
      front.open(record);
    } else if (starts) {
      front.start(rules, size);
    }
  }

  private static boolean has(RecoveryStore.Orphan orphan, Path record) {
    GamePlace place = orphan.recovered().stored().document().place();
    return place != null && place.isIn(record);
  }

  private void add(RecoveryStore store, @Nullable Recovered recovered) {
    GameWindow window = new GameWindow(new SettingsFile(config), store, recovered, newStrategy);
    Point corner = window.context().frame().getLocation();
    int shift = UIScale.scale(CASCADE) * (windows.size() % 8);
    window.context().frame().setLocation(corner.x + shift, corner.y + shift);
    windows.add(window);
  }

  List<GameWindow> windows() {
    return windows;
  }
}
