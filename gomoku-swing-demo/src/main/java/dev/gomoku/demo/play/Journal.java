package dev.gomoku.demo.play;

import dev.gomoku.core.records.GameRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A tree, and what was done to it since, which is far less to store than a large tree. */
record Journal(GameRecord base, List<Edit> edits) {
  static Journal of(GameRecord base) {
    return new Journal(base, List.of());
  }

  /** A comment that is being typed is one edit, however many keys it takes. */
  Journal plus(Edit edit) {
    List<Edit> longer = new ArrayList<>(edits);
    Edit last = edits.isEmpty() ? null : edits.get(edits.size() - 1);
    if (last != null
        && last.kind() == Edit.Kind.COMMENT
        && edit.kind() == Edit.Kind.COMMENT
        && last.path().equals(edit.path())) {
      longer.remove(edits.size() - 1);
    }
    longer.add(edit);
    return new Journal(base, longer);
  }

  /** Starts from the tree to which an earlier state of this journal had led. */
  Journal since(Journal earlier, GameRecord tree) {
    int differ = Arrays.mismatch(earlier.edits.toArray(), edits.toArray());
    return new Journal(tree, differ < 0 ? List.of() : edits.subList(differ, edits.size()));
  }

  /** Tells whether the edits can be done again: none restores what the base no longer has. */
  boolean isRepeatable() {
    int deleted = 0;
    for (Edit edit : edits) {
      deleted += edit.kind() == Edit.Kind.DELETE ? 1 : 0;
      if (edit.kind() == Edit.Kind.RESTORE && deleted-- == 0) {
        return false;
      }
    }
    return true;
  }
}
