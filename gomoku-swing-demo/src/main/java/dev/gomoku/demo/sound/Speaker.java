package dev.gomoku.demo.sound;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineUnavailableException;

/** Plays sounds on a thread of its own. Without an audio device it does nothing. */
public final class Speaker implements AutoCloseable {
  /** The audio device. */
  @FunctionalInterface
  interface Device {
    Clip newClip() throws LineUnavailableException;
  }

  private final Device device;
  private final ExecutorService thread = Executors.newSingleThreadExecutor(Speaker::daemon);
  private final Map<Sound, Optional<Clip>> clips = new EnumMap<>(Sound.class);
  private boolean musicOn;

  /** Makes a speaker on the system's audio device. */
  public Speaker() {
    this(AudioSystem::getClip);
  }

  Speaker(Device device) {
    this.device = device;
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "gomoku-sound");
    thread.setDaemon(true);
    return thread;
  }

  /** Plays a sound once. */
  public void play(Sound sound) {
    thread.execute(() -> clip(sound).ifPresent(Speaker::restart));
  }

  private static void restart(Clip clip) {
    clip.stop();
    clip.setFramePosition(0);
    clip.start();
  }

  /** Starts or stops the background music. */
  public void setMusic(boolean on) {
    if (on != musicOn) {
      musicOn = on;
      thread.execute(() -> clip(Sound.MUSIC).ifPresent(on ? Speaker::loop : Clip::stop));
    }
  }

  private static void loop(Clip clip) {
    clip.loop(Clip.LOOP_CONTINUOUSLY);
  }

  private Optional<Clip> clip(Sound sound) {
    return clips.computeIfAbsent(sound, this::open);
  }

  private Optional<Clip> open(Sound sound) {
    try {
      Clip clip = device.newClip();
      byte[] bytes = sound.synthesize().toBytes();
      clip.open(Track.FORMAT, bytes, 0, bytes.length);
      return Optional.of(clip);
    } catch (LineUnavailableException | IllegalArgumentException | SecurityException noDevice) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    if (!thread.isShutdown()) {
      thread.execute(() -> clips.values().forEach(clip -> clip.ifPresent(Clip::close)));
      thread.shutdown();
    }
  }
}
