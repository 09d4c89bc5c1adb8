package dev.gomoku.demo.window;

import dev.gomoku.demo.play.Controller;
import java.awt.AWTEvent;
import java.awt.Dialog;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a game still for as long as any modal dialog, of any window, keeps its players away. */
final class ModalPause implements AWTEventListener, AutoCloseable {
  private final Controller controller;
  private @Nullable Runnable release;

  ModalPause(Controller controller) {
    this.controller = controller;
  }

  void start() {
    // A dialog that is disposed of at once never reports that it was hidden, only that it closed.
    Toolkit.getDefaultToolkit()
        .addAWTEventListener(this, AWTEvent.COMPONENT_EVENT_MASK | AWTEvent.WINDOW_EVENT_MASK);
    update();
  }

  @Override
  public void eventDispatched(AWTEvent event) {
    if (event.getSource() instanceof Dialog) {
      update();
    }
  }

  private void update() {
    boolean blocked =
        Stream.of(Window.getWindows())
            .anyMatch(
                any -> any instanceof Dialog dialog && dialog.isModal() && dialog.isVisible());
    if (blocked && release == null) {
      release = controller.hold();
    } else if (!blocked && release != null) {
      release.run();
      release = null;
    }
  }

  @Override
  public void close() {
    Toolkit.getDefaultToolkit().removeAWTEventListener(this);
  }
}
