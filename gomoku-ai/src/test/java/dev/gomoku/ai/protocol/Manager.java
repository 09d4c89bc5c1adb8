package dev.gomoku.ai.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;

/** Talks to a brain a line at a time, as a referee does. */
final class Manager implements AutoCloseable {
  private final Pipe commands = Pipe.open();
  private final BufferedReader replies;
  private final Thread thread;

  Manager(Brain brain) throws IOException {
    Pipe output = Pipe.open();
    replies =
        new BufferedReader(new InputStreamReader(Channels.newInputStream(output.source()), UTF_8));
    OutputStream out = Channels.newOutputStream(output.sink());
    thread = new Thread(() -> brain.serve(Channels.newInputStream(commands.source()), out));
    thread.start();
  }

  void send(String line) throws IOException {
    commands.sink().write(ByteBuffer.wrap((line + "\r\n").getBytes(UTF_8)));
  }

  String ask(String line) throws IOException {
    send(line);
    return replies.readLine();
  }

  @Override
  public void close() throws IOException, InterruptedException {
    send("END");
    thread.join(30_000);
    assertThat(thread.isAlive()).isFalse();
    commands.sink().close();
    replies.close();
  }
}
