package dev.gomoku.core.live;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import dev.gomoku.core.live.LiveAction.Kind;
import dev.gomoku.core.opening.Seat;
import java.util.Optional;

/**
 * The offers of a draw and the requests to take back.
 *
 * @param pending who waits for an answer, for each of the two kinds
 * @param sinceLastMove those that may not be repeated yet, so that nobody can be pestered
 */
record Proposals(ImmutableMap<Kind, Seat> pending, ImmutableSet<Proposal> sinceLastMove) {
  static final Proposals NONE = new Proposals(ImmutableMap.of(), ImmutableSet.of());

  record Proposal(Seat by, Kind kind) {}

  Optional<Seat> proposer(Kind kind) {
    return Optional.ofNullable(pending.get(kind));
  }

  Optional<LiveRefusal> refusalToPropose(Seat seat, Kind kind) {
    if (pending.containsKey(kind)) {
      return Optional.of(LiveRefusal.ANSWER_PENDING);
    }
    return sinceLastMove.contains(new Proposal(seat, kind))
        ? Optional.of(LiveRefusal.ALREADY_ASKED)
        : Optional.empty();
  }

  Optional<LiveRefusal> refusalToAnswer(Seat seat, Kind proposal) {
    return isMadeTo(seat, proposal) ? Optional.empty() : Optional.of(LiveRefusal.NOTHING_TO_ANSWER);
  }

  boolean isMadeTo(Seat seat, Kind proposal) {
    return pending.get(proposal) == seat.opponent();
  }

  boolean awaitsAnswerOf(Seat seat) {
    return pending.containsValue(seat.opponent());
  }

  Proposals plus(Seat seat, Kind kind) {
    return new Proposals(
        ImmutableMap.<Kind, Seat>builder().putAll(pending).put(kind, seat).buildOrThrow(),
        ImmutableSet.<Proposal>builder()
            .addAll(sinceLastMove)
            .add(new Proposal(seat, kind))
            .build());
  }

  Proposals declined(Kind proposal) {
    return new Proposals(
        ImmutableMap.copyOf(Maps.filterKeys(pending, kind -> kind != proposal)), sinceLastMove);
  }

  /** Only the mover's own offer of a draw outlasts a move. */
  Proposals afterMoveBy(Seat seat) {
    return pending.get(Kind.OFFER_DRAW) == seat ? NONE.plus(seat, Kind.OFFER_DRAW) : NONE;
  }
}
