package dev.gomoku.demo.window;

import dev.gomoku.demo.play.UiThread;
import java.awt.EventQueue;
import java.time.Duration;
import javax.swing.Timer;

/** Swing's event thread, as the controller sees it. */
final class EventThread implements UiThread {
  @Override
  public void post(Runnable task) {
    EventQueue.invokeLater(task);
  }

  @Override
  public Runnable schedule(Duration delay, Runnable task) {
    Timer timer = new Timer((int) delay.toMillis(), tick -> task.run());
    timer.setRepeats(false);
    timer.start();
    return timer::stop;
  }
}
