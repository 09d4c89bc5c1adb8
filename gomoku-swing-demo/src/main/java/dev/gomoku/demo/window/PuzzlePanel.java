package dev.gomoku.demo.window;

import dev.gomoku.ai.puzzle.Puzzle;
import dev.gomoku.ai.puzzle.PuzzleAttempt;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Refusal;
import dev.gomoku.core.picture.Overlay;
import dev.gomoku.demo.text.Names;
import dev.gomoku.swing.BoardPanel;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/** One puzzle: a board that hands each click to the attempt, and the attempt's answer. */
final class PuzzlePanel {
  private static final int TEXT_WIDTH = 250;

  final BoardPanel board = new BoardPanel();

  private final Context context;
  private final Locale locale;
  private final JTextArea task = text("task", "font: bold +3");
  private final JTextArea details = text("details", Widgets.MUTED);
  private final JTextArea answer = text("answer", "font: +1");
  private final JButton again;
  private final JButton solution;

  /** The latest attempt, and the latest one without a wrong move. */
  private @Nullable PuzzleAttempt shown;

  private @Nullable PuzzleAttempt right;

  PuzzlePanel(Context context) {
    this.context = context;
    this.locale = context.texts().locale();
    this.again = button("again", this::tryAgain);
    this.solution = button("solution", this::showSolution);
    Widgets.named(board, "puzzle-board", context.text("board.name"));
    board.setBackground(Look.color("table"));
    board.setTheme(context.preferences().theme());
    board.onCell(this::play);
  }

  private static JTextArea text(String name, String style) {
    JTextArea area = Widgets.styled(Widgets.paragraph(""), style);
    area.setName("puzzle-" + name);
    area.setMinimumSize(Widgets.size(TEXT_WIDTH, 0));
    return area;
  }

  /** Makes a button that gives the focus back to the board. */
  JButton button(String name, Runnable action) {
    JButton button = new Caption(context.text("puzzle." + name)).on(new JButton());
    button.setName("puzzle-" + name);
    button.addActionListener(
        click -> {
          board.requestFocusInWindow();
          action.run();
        });
    return button;
  }

  Form addTo(Form form) {
    return form.row(task).row(details).stretch(answer).row(again).row(solution);
  }

  void start(Puzzle puzzle) {
    task.setText(puzzle.describe(locale));
    details.setText(context.text("puzzle.rating", puzzle.rating()));
    show(puzzle.start());
  }

  /** Shows a game and a message in place of a puzzle. */
  void rest(Game game, String message) {
    shown = null;
    task.setText(message);
    details.setText("");
    answer.setText("");
    draw(game, Overlay.defaults(), false);
    again.setEnabled(false);
    solution.setEnabled(false);
  }

  private void play(Cell cell) {
    if (shown == null || shown.isOver()) {
      return;
    }
    Optional<Refusal> refusal = shown.game().refusal(cell);
    if (refusal.isPresent()) {
      say(refusal.get().describe(locale), "warning");
    } else {
      show(shown.play(cell));
    }
  }

  private void show(PuzzleAttempt attempt) {
    boolean isSolved = attempt.status() == PuzzleAttempt.Status.SOLVED;
    boolean hasFailed = attempt.isOver() && !isSolved;
    Game game = attempt.game();
    Overlay overlay = Overlay.defaults().with(Overlay.Feature.MOVE_NUMBERS, true);
    if (hasFailed) {
      Cell mistake = (Cell) game.undo().lastMove().orElseThrow();
      overlay = overlay.withMark(mistake, Overlay.Shape.SQUARE, Look.color("blunder").getRGB());
    } else {
      right = attempt;
    }
    shown = attempt;
    draw(game, overlay, !attempt.isOver());
    say(game.ply() == 0 ? "" : attempt.describe(locale), hasFailed ? "warning" : "accentText");
    again.setEnabled(hasFailed);
    solution.setEnabled(!isSolved);
    if (isSolved) {
      showThemes(attempt.puzzle());
    }
  }

  private void tryAgain() {
    show(Objects.requireNonNull(right));
  }

  private void showSolution() {
    Puzzle puzzle = Objects.requireNonNull(right).puzzle();
    right = puzzle.start();
    shown = null;
    draw(
        right.game().playAll(puzzle.solution()),
        Overlay.defaults().with(Overlay.Feature.MOVE_NUMBERS, true),
        false);
    say(context.names().moves(puzzle.solution()), "accentText");
    showThemes(puzzle);
    again.setEnabled(true);
    solution.setEnabled(false);
  }

  private void showThemes(Puzzle puzzle) {
    details.setText(
        context.text("puzzle.rating", puzzle.rating())
            + puzzle.themes().stream()
                .map(theme -> " · " + theme.describe(locale))
                .collect(Collectors.joining()));
  }

  private void draw(Game game, Overlay overlay, boolean takesMoves) {
    board.setGame(game);
    board.setOverlay(overlay);
    board.setPreviewEnabled(takesMoves);
  }

  private void say(String sentence, String color) {
    answer.setForeground(Look.color(color));
    answer.setText(Names.withCapitalCells(sentence));
  }
}
