package dev.gomoku.swing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.picture.Overlay;
import dev.gomoku.core.picture.scene.Scene;
import dev.gomoku.swing.input.BoardInput;
import dev.gomoku.swing.input.CellWords;
import dev.gomoku.swing.paint.BoardGeometry;
import dev.gomoku.swing.paint.BoardPainter;
import dev.gomoku.swing.paint.RecentValues;
import dev.gomoku.swing.paint.TurnedBoard;
import dev.gomoku.swing.paint.Viewport;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/**
 * A board that shows a game and reports the points that the user chooses. It plays no move itself:
 * your {@link #onCell listener} decides, and calls {@link #setGame}. Use it on the event thread.
 *
 * <p>The board fills the panel as far as its proportions allow, on the panel's background and with
 * its font. The <i>pointer</i> follows the mouse and the arrow keys, and Enter or Space chooses its
 * point. The keys' actions are {@code left}, {@code right}, {@code up}, {@code down} and {@code
 * choose} in the {@link #getActionMap action map}. A disabled panel takes no input.
 *
 * <p>{@code game}, {@code theme}, {@code overlay}, {@code orientation} and {@code pointer} are
 * bound properties. The pointer's values are a {@link Cell} or null.
 */
@SuppressWarnings("serial")
public class BoardPanel extends JPanel {
  private static final int PREFERRED_PITCH = 36;
  private static final int LONGEST_PREFERRED_SIDE = 700;
  private static final int SMALLEST_PITCH = 10;
  private static final Font FALLBACK_FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);

  private final List<Consumer<? super Cell>> listeners = new CopyOnWriteArrayList<>();
  private final RecentValues<BoardPainter.Plan, BoardPainter> painters =
      new RecentValues<>(1, BoardPainter::new);
  private Game game = Game.start(Rules.freestyle());
  private BoardTheme theme = BoardTheme.defaults();
  private Overlay overlay = Overlay.defaults();
  private Symmetry orientation = Symmetry.IDENTITY;
  private boolean previewEnabled = true;
  private Function<? super Cell, String> describer = cell -> CellWords.of(cell, game, overlay);
  private @Nullable Cell pointer;

  /** Makes a panel that shows an empty 15 by 15 board in the default theme. */
  public BoardPanel() {
    setFocusable(true);
    getAccessibleContext().setAccessibleName("Board");
    BoardInput.attach(this, cell -> listeners.forEach(listener -> listener.accept(cell)));
  }

  /** Returns the game that is shown. */
  public final Game getGame() {
    return game;
  }

  /** Shows a game's latest position, on a board of its size. */
  public final void setGame(Game game) {
    Game old = this.game;
    if (pointer != null && !game.size().contains(pointer)) {
      setPointer(null);
    }
    if (!game.size().equals(old.size())) {
      revalidate();
    }
    this.game = game;
    changed("game", old, game);
  }

  /** Returns the look of the board and the stones. */
  public final BoardTheme getTheme() {
    return theme;
  }

  /** Sets the look of the board and the stones. */
  public final void setTheme(BoardTheme theme) {
    BoardTheme old = this.theme;
    this.theme = requireNonNull(theme);
    changed("theme", old, theme);
  }

  /** Returns what is shown beside the stones. */
  public final Overlay getOverlay() {
    return overlay;
  }

  /** Sets what is shown beside the stones. It stays when the game changes. */
  public final void setOverlay(Overlay overlay) {
    Overlay old = this.overlay;
    this.overlay = requireNonNull(overlay);
    changed("overlay", old, overlay);
  }

  /** Returns how the board is turned on the screen. At first a1 is at the bottom left. */
  public final Symmetry getOrientation() {
    return orientation;
  }

  /**
   * Turns or flips the board with its coordinates. Cells keep their names, and the arrow keys their
   * directions on the screen. A board that is not square takes all eight orientations too.
   */
  public final void setOrientation(Symmetry orientation) {
    Symmetry old = this.orientation;
    this.orientation = requireNonNull(orientation);
    revalidate();
    changed("orientation", old, orientation);
  }

  /**
   * Adds a listener for the points that the user chooses. It is also told of a point that may not
   * be played, so ask {@link Game#refusal} before you play it.
   */
  public final void onCell(Consumer<? super Cell> listener) {
    listeners.add(requireNonNull(listener));
  }

  /** Removes a listener that {@link #onCell} added. */
  public final void removeCellListener(Consumer<? super Cell> listener) {
    listeners.remove(listener);
  }

  /** Returns the point that the mouse or the keys point at, if any. */
  public final Optional<Cell> getPointer() {
    return Optional.ofNullable(pointer);
  }

  /** Moves the pointer. Null, or a cell off the board, hides it. */
  public final void setPointer(@Nullable Cell cell) {
    Optional<Cell> old = getPointer();
    pointer = cell != null && game.size().contains(cell) ? cell : null;
    if (!old.equals(getPointer())) {
      changed("pointer", old.orElse(null), pointer);
    }
  }

  /** Tells whether the pointer shows a faint stone where the side to move may play. */
  public final boolean isPreviewEnabled() {
    return previewEnabled;
  }

  /** Turns the faint stone on, as it is at first, or off, such as while the opponent thinks. */
  public final void setPreviewEnabled(boolean enabled) {
    previewEnabled = enabled;
    repaint();
  }

  /**
   * Sets the words for a point, in place of English ones such as "H8, empty". The panel's
   * accessible description has those of the pointer's point, or else of the last move.
   */
  public final void setCellDescriber(Function<? super Cell, String> describer) {
    this.describer = requireNonNull(describer);
    describe();
  }

  /** Returns the point nearest to a place in the panel; nothing for a place beside the grid. */
  public final Optional<Cell> cellAt(Point2D place) {
    return viewport().cellAt(place);
  }

  /** Returns the square in the panel that belongs to a point, and that a stone nearly fills. */
  public final Rectangle2D boundsOf(Cell cell) {
    return viewport().boundsOf(cell);
  }

  @Override
  public Dimension getPreferredSize() {
    return isPreferredSizeSet() ? super.getPreferredSize() : sizeFor(PREFERRED_PITCH);
  }

  @Override
  public Dimension getMinimumSize() {
    return isMinimumSizeSet() ? super.getMinimumSize() : sizeFor(SMALLEST_PITCH);
  }

  private Dimension sizeFor(int pitch) {
    int side = Math.min(LONGEST_PREFERRED_SIDE, BoardGeometry.longerSideFor(game.size(), pitch));
    return Viewport.outerSize(this, BoardGeometry.withLongerSide(turned().shownSize(), side));
  }

  @Override
  protected void paintComponent(Graphics g) {
    super.paintComponent(g);
    Viewport viewport = viewport();
    Font font = requireNonNullElse(getFont(), FALLBACK_FONT);
    BoardPainter painter =
        painters.get(new BoardPainter.Plan(viewport.geometry(), theme.parts(), font));
    Graphics2D pixels = viewport.inPixels((Graphics2D) g);
    painter.paint(pixels, new Scene(game, overlay));
    if (pointer != null && isEnabled()) {
      boolean playable = previewEnabled && game.refusal(pointer).isEmpty();
      painter.paintPointer(pixels, pointer, playable ? game.toMove() : null);
    }
    pixels.dispose();
  }

  private Viewport viewport() {
    return Viewport.of(this, turned());
  }

  private TurnedBoard turned() {
    return new TurnedBoard(game.size(), orientation);
  }

  private void changed(String property, @Nullable Object old, @Nullable Object now) {
    describe();
    repaint();
    firePropertyChange(property, old, now);
  }

  private void describe() {
    Optional<Cell> last = game.lastMove().filter(Cell.class::isInstance).map(Cell.class::cast);
    getAccessibleContext()
        .setAccessibleDescription(getPointer().or(() -> last).map(describer).orElse(""));
  }
}
