package dev.gomoku.demo.play;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.review.Hint;
import dev.gomoku.ai.review.OpeningHint;
import dev.gomoku.ai.review.Review;
import dev.gomoku.ai.review.ReviewedMove;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.opening.Opening;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds hints, reviews and the analysis in the background, and holds them while they apply. */
public final class Coach {
  private static final Limits HINT_LIMITS = Limits.nodes(300_000).withTime(Duration.ofSeconds(2));
  private static final Limits REVIEW_LIMITS = Limits.nodes(30_000);
  private static final Limits ANALYSIS_LIMITS = Limits.time(Duration.ofMinutes(1));
  private static final int LINES = 4;

  private final UiThread ui;
  private final BackgroundWorker hints;
  private final BackgroundWorker reviews;
  private final BackgroundWorker analyses;
  private final Runnable onChange;
  private @Nullable Hint hint;
  private @Nullable OpeningHint openingHint;
  private @Nullable Game reviewed;
  private @Nullable Review review;
  private List<ReviewedMove> reviewedMoves = List.of();
  private @Nullable Game analysed;
  private @Nullable Analysis analysis;

  Coach(UiThread ui, Runnable onChange, Consumer<Throwable> onFailure) {
    this.ui = ui;
    this.hints = new BackgroundWorker("gomoku-hint", ui, onFailure);
    this.reviews = new BackgroundWorker("gomoku-review", ui, onFailure);
    this.analyses = new BackgroundWorker("gomoku-analysis", ui, onFailure);
    this.onChange = onChange;
  }

  /** Returns the hint for the position shown, once one was asked for and found. */
  public Optional<Hint> hint() {
    return Optional.ofNullable(hint);
  }

  /** As {@link #hint}, during an opening protocol. */
  public Optional<OpeningHint> openingHint() {
    return Optional.ofNullable(openingHint);
  }

  /** Tells whether a hint is on its way. */
  public boolean isFindingHint() {
    return hints.isBusy();
  }

  /** Returns the review of the latest complete game, which stays while variations are tried. */
  public Optional<Review> review() {
    return Optional.ofNullable(review);
  }

  /** Returns the game whose review is there, or on its way. */
  public Optional<Game> reviewedGame() {
    return Optional.ofNullable(reviewed);
  }

  /** Returns the moves that have been reviewed so far, which are the last of that game. */
  public List<ReviewedMove> reviewedMoves() {
    return reviewedMoves;
  }

  /** Returns what the review says of the last of some moves, if they begin the reviewed game. */
  public Optional<ReviewedMove> verdict(List<Move> moves) {
    return reviewedGame()
        .filter(game -> Study.sharedMoves(game.refereedMoves(), moves) == moves.size())
        .flatMap(
            game ->
                reviewedMoves.stream().filter(move -> move.number() == moves.size()).findFirst());
  }

  /** Tells whether a review is on its way. */
  public boolean isReviewing() {
    return reviews.isBusy();
  }

  /** Returns what the live analysis has found so far in the position shown. */
  public Optional<Analysis> analysis() {
    return Optional.ofNullable(analysis);
  }

  void startHint(Game game, Optional<Opening> opening) {
    SearchContext request = SearchContext.of(game, HINT_LIMITS);
    if (opening.isPresent()) {
      run(
          hints,
          (engine, stop) -> OpeningHint.find(engine, opening.get(), request.withStop(stop)),
          found -> openingHint = found);
    } else {
      run(
          hints,
          (engine, stop) -> Hint.find(engine, request.withStop(stop)),
          found -> hint = found);
    }
  }

  /** Finds the rest of a line that wins or loses by force. */
  void playOut(Game game, Line line, Consumer<Line> onFound) {
    run(
        hints,
        (engine, stop) -> engine.playOut(SearchContext.of(game, HINT_LIMITS).withStop(stop), line),
        onFound);
  }

  /** Reviews a game, unless that has been started, and spares the stones of its protocol. */
  void review(Game game, int openingStones) {
    if (!game.equals(reviewed)) {
      forgetReview();
      reviewed = game;
      run(
          reviews,
          (engine, stop) ->
              Review.of(game, engine, REVIEW_LIMITS, stop, fillIn(openingStones, stop))
                  .withOpeningStones(openingStones),
          found -> {
            review = found;
            reviewedMoves = found.moves();
          });
    }
  }

  /** The protocol's stones wait for the whole review, which alone takes the blame off them. */
  private Review.Listener fillIn(int openingStones, StopSignal cancelled) {
    return (move, done, total) ->
        ui.post(
            () -> {
              if (!cancelled.isRequested() && move.number() > openingStones) {
                reviewedMoves = Stream.concat(Stream.of(move), reviewedMoves.stream()).toList();
                onChange.run();
              }
            });
  }

  void forgetReview() {
    reviews.cancel();
    reviewed = null;
    review = null;
    reviewedMoves = List.of();
  }

  /** Analyses a game's position, unless that has been started. Null stops the analysis. */
  void analyse(@Nullable Game game) {
    if (!Objects.equals(game, analysed)) {
      analyses.cancel();
      analysed = game;
      analysis = null;
      if (game != null) {
        run(analyses, (engine, stop) -> deepen(engine, game, stop), found -> analysis = found);
      }
    }
  }

  private Analysis deepen(Engine engine, Game game, StopSignal stop) {
    SearchContext request = SearchContext.of(game, ANALYSIS_LIMITS).withStop(stop).withLines(LINES);
    return engine.analyze(request.withListener(progress -> ui.post(() -> accept(progress, stop))));
  }

  private void accept(Analysis progress, StopSignal cancelled) {
    if (!cancelled.isRequested()) {
      analysis = progress;
      onChange.run();
    }
  }

  private <T> void run(
      BackgroundWorker worker, BiFunction<Engine, StopSignal, T> job, Consumer<T> keep) {
    worker.start(
        Duration.ZERO,
        stop -> {
          try (Engine engine = Engine.create()) {
            return job.apply(engine, stop);
          }
        },
        keep.andThen(found -> onChange.run()));
  }

  void forgetHint() {
    hints.cancel();
    hint = null;
    openingHint = null;
  }

  void close() {
    List.of(hints, reviews, analyses).forEach(worker -> worker.close(() -> {}));
  }
}
