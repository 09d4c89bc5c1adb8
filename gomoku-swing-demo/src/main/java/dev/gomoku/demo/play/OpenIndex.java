package dev.gomoku.demo.play;

import static java.util.Objects.requireNonNull;

import dev.gomoku.core.Rules;
import dev.gomoku.core.explorer.PositionIndex;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.ReadOptions;
import dev.gomoku.core.records.RecordReader;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an index of the collection or the library that is open, and builds it in the background.
 */
final class OpenIndex {
  // Typing a comment changes the tree with every key.
  private static final Duration AFTER_AN_EDIT = Duration.ofMillis(700);

  private final BackgroundWorker worker;
  private final Runnable onChange;
  // What is open, and the state of it that was indexed last: a file, or else a tree.
  private @Nullable GamePlace collection;
  private @Nullable Rules rules;
  private @Nullable GameRecord library;
  private @Nullable GameRecord tree;
  private @Nullable PositionIndex index;

  OpenIndex(UiThread ui, Runnable onChange, Consumer<Throwable> onFailure) {
    this.worker = new BackgroundWorker("gomoku-index", ui, onFailure);
    this.onChange = onChange;
  }

  /** Returns the latest index. After an edit or a save, that is the old one for a moment. */
  Optional<PositionIndex> index() {
    return Optional.ofNullable(index);
  }

  boolean isCollection() {
    return collection != null;
  }

  boolean isLibrary() {
    return library != null;
  }

  boolean isBuildingTheFirst() {
    return index == null && worker.isBusy();
  }

  void follow(Session session, @Nullable GamePlace place) {
    if (session.isBrowsing() && place != null && place.isOneOfMany()) {
      followCollection(place, session.record().rules());
    } else if (session.isBrowsing() && session.study().isLibrary()) {
      followLibrary(requireNonNull(session.study().source()), session.record());
    } else {
      forget();
    }
  }

  private void followCollection(GamePlace place, Rules usual) {
    GamePlace before = usual.equals(rules) ? collection : null;
    if (before == null || !before.file().equals(place.file())) {
      forget();
    } else if (before.fingerprint().equals(place.fingerprint())) {
      return;
    }
    collection = place;
    rules = usual;
    build(Duration.ZERO, builder -> addGames(place.file(), usual, builder));
  }

  private static void addGames(Path file, Rules usual, PositionIndex.Builder builder) {
    try (RecordReader items = Records.open(file, ReadOptions.defaults().withUsualRules(usual))) {
      items.forEach(item -> item.record().ifPresent(builder::add));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @SuppressWarnings("ReferenceEquality") // equals would walk the whole tree.
  private void followLibrary(GameRecord opened, GameRecord now) {
    if (opened != library) {
      forget();
    } else if (now == tree) {
      return;
    }
    Duration delay = tree == null ? Duration.ZERO : AFTER_AN_EDIT;
    library = opened;
    tree = now;
    build(delay, builder -> builder.add(now));
  }

  private void build(Duration delay, Consumer<PositionIndex.Builder> fill) {
    worker.start(
        delay,
        stop -> {
          PositionIndex.Builder builder = PositionIndex.builder().stopWhen(stop::isRequested);
          fill.accept(builder);
          return builder.build();
        },
        built -> {
          index = built;
          onChange.run();
        });
  }

  private void forget() {
    worker.cancel();
    collection = null;
    rules = null;
    library = null;
    tree = null;
    index = null;
  }

  void close() {
    worker.close(() -> {});
  }
}
