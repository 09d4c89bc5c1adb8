package dev.gomoku.ai.protocol.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.gomoku.ai.protocol.BrainException.Reason;
import dev.gomoku.ai.protocol.OutsideBrain;
import dev.gomoku.ai.protocol.wire.LineReader;
import dev.gomoku.ai.protocol.wire.Processes;
import dev.gomoku.ai.protocol.wire.ProtocolText;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An outside brain's process and pipes. Nothing here waits for the brain without a time limit. */
final class BrainProcess {
  private static final Logger LOG = LoggerFactory.getLogger(OutsideBrain.class);
  private static final ThreadFactory DAEMONS =
      new ThreadFactoryBuilder().setDaemon(true).setNameFormat("gomoku-outside-brain-%d").build();
  private static final int MAX_WAITING_LINES = 128;
  private static final long MAX_BYTES_PER_REQUEST = 8 << 20;
  // So that a flood of short lines is called one as soon as a flood of long ones.
  private static final int LEAST_BYTES_PER_LINE = 128;
  private static final long POLL_MILLIS = 5;
  private static final long EXIT_MILLIS = 500;
  private static final long SURVEY_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final String name;
  private final Process process;
  private final Processes family;
  private final Thread exitHook;
  private final ExecutorService readers = Executors.newFixedThreadPool(2, DAEMONS);
  private final ExecutorService writer = Executors.newSingleThreadExecutor(DAEMONS);
  private final BlockingQueue<String> output = new ArrayBlockingQueue<>(MAX_WAITING_LINES);
  private final CountDownLatch outputEnded = new CountDownLatch(1);
  private final CountDownLatch errorsEnded = new CountDownLatch(1);
  private final AtomicLong bytesWritten = new AtomicLong();
  private final AtomicBoolean killed = new AtomicBoolean();
  private volatile boolean lineTooLong;
  private volatile String lastError = "";
  private long lastSurvey = System.nanoTime();

  /** Whether the next UNKNOWN would be about a YXSTOP, and whether one has been. */
  boolean mayAnswerStop;

  boolean lacksStop;

  private BrainProcess(String name, Process process) {
    this.name = name;
    this.process = process;
    this.family = new Processes(process);
    this.exitHook = new Thread(family::killAll, "gomoku-outside-brain-exit");
  }

  static BrainProcess start(Launch launch) {
    String name = launch.command().get(0);
    BrainProcess started;
    try {
      ProcessBuilder builder = new ProcessBuilder(launch.command()).directory(launch.directory());
      started = new BrainProcess(name, builder.start());
    } catch (IOException e) {
      throw new BrainFailure(
          Reason.NOT_STARTED,
          "could not start the brain: " + e.getMessage() + CommandAdvice.about(launch));
    }
    try {
      Runtime.getRuntime().addShutdownHook(started.exitHook);
    } catch (IllegalStateException e) {
      started.kill();
      throw started.fault(Reason.NOT_STARTED, "was not started, as the JVM is shutting down");
    }
    started.readers.execute(started::readOutput);
    started.readers.execute(started::readErrors);
    return started;
  }

  private void readOutput() {
    try (InputStream in = process.getInputStream()) {
      LineReader lines = new LineReader(in);
      for (String line = lines.next(); line != null; line = lines.next()) {
        if (lines.wasCut()) {
          lineTooLong = true;
          return;
        }
        bytesWritten.addAndGet(Math.max(LEAST_BYTES_PER_LINE, line.length()));
        output.put(line);
      }
    } catch (IOException e) {
      LOG.debug("the output of {} broke off", name, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      outputEnded.countDown();
    }
  }

  private void readErrors() {
    try (InputStream in = process.getErrorStream()) {
      byte[] chunk = new byte[4096];
      for (int count = in.read(chunk); count >= 0 && !killed.get(); count = in.read(chunk)) {
        bytesWritten.addAndGet(count);
        String text = lastError + new String(chunk, 0, count, UTF_8);
        lastError = text.substring(Math.max(0, text.length() - ProtocolText.QUOTED_LENGTH));
      }
    } catch (IOException e) {
      LOG.debug("the standard error of {} broke off", name, e);
    } finally {
      errorsEnded.countDown();
    }
  }

  /** Sends lines from another thread, since a brain that does not read would block this one. */
  void send(List<String> lines) {
    LOG.trace("to {}: {}", name, lines);
    byte[] bytes = (String.join("\r\n", lines) + "\r\n").getBytes(UTF_8);
    try {
      writer.execute(() -> write(bytes));
    } catch (RejectedExecutionException e) {
      LOG.debug("{} was closed before it was sent {}", name, lines, e);
    }
  }

  private void write(byte[] bytes) {
    try {
      process.getOutputStream().write(bytes);
      process.getOutputStream().flush();
    } catch (IOException e) {
      LOG.debug("{} no longer reads, which the wait for its answer will show", name, e);
    }
  }

  /** Starts the count of output afresh. */
  void beginRequest() {
    bytesWritten.set(0);
  }

  /** Returns the next line with its last byte, or null after an interrupt or a few milliseconds. */
  @Nullable String poll() {
    boolean ended = outputEnded.getCount() == 0 || killed.get();
    String line = take(ended ? 0 : POLL_MILLIS);
    if (lineTooLong) {
      throw fault(Reason.FLOOD, "wrote a line of more than 64 KB");
    }
    if (bytesWritten.get() > MAX_BYTES_PER_REQUEST) {
      throw fault(Reason.FLOOD, "wrote more than 8 MB or 65,536 lines for one request");
    }
    // A child that has inherited the pipe keeps it open after the brain has gone.
    if (line == null && !ended && !process.isAlive()) {
      line = take(EXIT_MILLIS);
      ended = true;
    }
    if (line == null && ended) {
      throw crash();
    }
    if (line == null && System.nanoTime() - lastSurvey > SURVEY_NANOS) {
      survey();
    }
    if (line != null) {
      LOG.trace("from {}: {}", name, line.trim());
    }
    return line;
  }

  private @Nullable String take(long millis) {
    try {
      return output.poll(millis, MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return null;
    }
  }

  private BrainFailure crash() {
    String end = awaitExit() ? "ended with status " + process.exitValue() : "closed its output";
    boolean complete =
        Uninterruptibles.awaitUninterruptibly(errorsEnded, EXIT_MILLIS, MILLISECONDS);
    String errors = lastError.trim();
    return fault(
        Reason.CRASH,
        errors.isEmpty()
            ? end
            : end
                + "; its standard error "
                + (complete ? "ends " : "has ")
                + ProtocolText.quote(errors));
  }

  BrainFailure fault(Reason reason, String whatItDid) {
    return new BrainFailure(reason, name + " " + whatItDid);
  }

  /** Looks for processes that the brain has started, so that they can be ended with it. */
  void survey() {
    family.survey();
    lastSurvey = System.nanoTime();
  }

  /** Asks the brain to end, and then makes sure of it. */
  void end() {
    if (process.isAlive()) {
      family.survey();
      send(ImmutableList.of("END"));
      awaitExit();
    }
    kill();
  }

  void kill() {
    family.killAll();
    awaitExit();
    if (!killed.getAndSet(true)) {
      readers.shutdownNow();
      writer.execute(this::closeInput);
      writer.shutdown();
      try {
        Runtime.getRuntime().removeShutdownHook(exitHook);
      } catch (IllegalStateException e) {
        LOG.trace("the JVM is shutting down", e);
      }
    }
  }

  private void closeInput() {
    try {
      process.getOutputStream().close();
    } catch (IOException e) {
      LOG.trace("{} left input unread", name, e);
    }
  }

  private boolean awaitExit() {
    try {
      return process.waitFor(EXIT_MILLIS, MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
