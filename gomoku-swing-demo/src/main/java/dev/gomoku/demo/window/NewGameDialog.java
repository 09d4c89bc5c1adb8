package dev.gomoku.demo.window;

import dev.gomoku.ai.Level;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.TimeControl;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.demo.play.Participant;
import dev.gomoku.demo.play.Session;
import dev.gomoku.demo.play.Setup;
import dev.gomoku.demo.settings.DemoSettings;
import dev.gomoku.demo.settings.Setting;
import dev.gomoku.demo.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JTextArea;

/** Asks for the players, the rule, the board, the opening and the clock, and starts the game. */
final class NewGameDialog {
  private static final List<String> CLOCKS =
      List.of("none", "10s/move", "30s/move", "60s", "180s+2s", "300s+3s", "600s+5s", "1800s+30s");

  private final Context context;
  private final Game shown;
  private final JComboBox<Participant> black;
  private final JComboBox<Participant> white;
  private final JComboBox<Rules> rules;
  private final JTextArea winCondition = Widgets.styled(Widgets.paragraph(""), Widgets.MUTED);
  private final JComboBox<String> size;
  private final JComboBox<Optional<OpeningProtocol>> protocol;
  private final JComboBox<TimeControl> clock;
  private final JCheckBox resume = new JCheckBox();

  NewGameDialog(Context context) {
    Setup last = context.controller().session().setup();
    Names names = context.names();
    List<Participant> players = new ArrayList<>(List.of(Participant.HUMAN));
    Level.all().forEach(level -> players.add(Participant.of(level)));
    players.add(Participant.ENGINE);
    List<Optional<OpeningProtocol>> protocols = new ArrayList<>(List.of(Optional.empty()));
    Stream.of(OpeningProtocol.values()).map(Optional::of).forEach(protocols::add);
    this.context = context;
    this.shown = context.controller().shown();
    this.black = Widgets.comboBox("black", players, last.first(), names::player);
    this.white = Widgets.comboBox("white", players, last.second(), names::player);
    this.rules = Widgets.comboBox("rules", Rules.presets(), shown.rules(), names::rules);
    this.size =
        Widgets.comboBox(
            "size",
            List.of("15x15", "19x19", "20x20", "21x21"),
            shown.size().toString(),
            text -> text);
    size.setEditable(true);
    size.setToolTipText(context.text("new.size.other"));
    this.protocol =
        Widgets.comboBox(
            "protocol",
            protocols,
            Optional.ofNullable(last.protocol()),
            choice -> choice.map(names::protocol).orElse(context.text("protocol.none")));
    this.clock =
        Widgets.comboBox(
            "clock", CLOCKS.stream().map(TimeControl::parse).toList(), last.clock(), names::clock);
    new Caption(context.text("new.resume"))
        .on(resume)
        .setEnabled(shown.board().stoneCount() > 0 && !shown.isOver());
    winCondition.setRows(3);
    winCondition.setColumns(26);
    rules.addActionListener(change -> refresh());
    resume.addActionListener(change -> refresh());
    refresh();
  }

  private void refresh() {
    Rules chosen = resume.isSelected() ? shown.rules() : Widgets.selected(rules);
    winCondition.setText(context.names().winCondition(chosen));
    rules.setEnabled(!resume.isSelected());
    size.setEnabled(!resume.isSelected());
    protocol.setEnabled(!resume.isSelected());
  }

  void show(Transfers transfers) {
    Form form =
        new Form()
            .heading(context.text("new.players"))
            .row(context.names().side(Side.BLACK), black)
            .row(context.names().side(Side.WHITE), white)
            .heading(context.text("new.game"))
            .row(context.text("new.rule"), rules)
            .row("", winCondition)
            .row(context.text("new.size"), size)
            .row(context.text("new.protocol"), protocol)
            .row(context.text("new.clock"), clock)
            .row("", resume);
    while (context.dialogs().ask("new", form.panel(), black)) {
      try {
        start(transfers);
        return;
      } catch (IllegalArgumentException unsuitable) {
        context.dialogs().error(context.text("new.unsuitable"), unsuitable);
      }
    }
  }

  private void start(Transfers transfers) {
    OpeningProtocol opening = resume.isSelected() ? null : Widgets.selected(protocol).orElse(null);
    Setup setup =
        new Setup(
            Widgets.selected(black), Widgets.selected(white), opening, Widgets.selected(clock));
    if (resume.isSelected()) {
      context.controller().resume(setup);
      remember(setup, shown);
    } else {
      BoardSize board = BoardSize.parse(size.getEditor().getItem().toString().strip());
      Session session = Session.start(setup, Game.start(Widgets.selected(rules), board));
      transfers.leave(
          () -> {
            context.controller().start(session);
            remember(setup, session.game());
          });
    }
  }

  private void remember(Setup setup, Game game) {
    DemoSettings settings =
        context
            .preferences()
            .settings()
            .with(Setting.RULES, game.rules())
            .with(Setting.SIZE, game.size());
    if (setup.humans() == 1) {
      Optional<Level> level = setup.first().level().or(setup.second()::level);
      settings =
          settings
              .with(Setting.FULL_ENGINE, level.isEmpty())
              .with(Setting.LEVEL, level.orElse(settings.get(Setting.LEVEL)));
    }
    context.preferences().set(settings);
  }
}
