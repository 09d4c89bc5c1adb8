package dev.gomoku.demo.window;

import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.swing.BoardImages;
import dev.gomoku.swing.BoardTheme;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JLabel;

/** The dialogs of the Help menu. */
record Help(Context context) {
  private static final int WIDTH = 620;

  void howToPlay() {
    Form form = new Form();
    for (String topic : List.of("goal", "mouse", "keys", "swap2", "after", "study")) {
      section(form, context.text("how." + topic), context.text("how." + topic + ".text"));
    }
    context.dialogs().inform("how", form.panel());
  }

  void winCondition() {
    Rules rules = context.controller().shown().rules();
    Form form = new Form();
    section(form, context.names().rules(rules), context.names().winCondition(rules));
    if (Stream.of(Side.values()).anyMatch(side -> !rules.forbidden(side).isEmpty())) {
      section(form, context.text("wins.fouls"), context.text("wins.fouls.text"));
    }
    section(
        form,
        RecordedResult.draw(RecordedResult.Reason.UNSTATED).describe(context.texts().locale()),
        context.text("wins.draw.text"));
    context.dialogs().inform("wins", form.panel());
  }

  private static void section(Form form, String heading, String text) {
    form.heading(heading).row(Widgets.paragraph(text, WIDTH));
  }

  void about() {
    String version = Help.class.getPackage().getImplementationVersion();
    BoardTheme theme = context.preferences().theme();
    Form form =
        new Form()
            .row(new JLabel(Widgets.icon(88, side -> BoardImages.swatch(side, side, theme))))
            .row(Widgets.centered(context.text("title"), "font: bold +10"))
            .row(Widgets.centered(context.text("about.text"), ""));
    if (version != null) {
      form.row(Widgets.centered(context.text("about.version", version), Widgets.MUTED));
    }
    form.row(Widgets.centered(context.text("about.licence"), Widgets.MUTED));
    context.dialogs().inform("about", form.panel());
  }
}
