import type { ReviewedMove } from "gomoku-web";
import { save } from "./state";
import { board, type Context, find, offer, say } from "./view";

const graph = find("#graph", SVGSVGElement);
const slider = find("#ply", HTMLInputElement);

export async function showReview({
  Game,
  engine,
  state,
  language,
  signal,
}: Context): Promise<void> {
  const game = Game.parse(state.moves, { rule: state.rule });
  const total = game.moves.length;
  board.game = game;
  drawGraph([], total, total);
  if (total === 0) {
    say("Play some moves first.");
    return;
  }

  const found: ReviewedMove[] = [];
  const review = await engine.review(game, {
    nodes: 15_000,
    language,
    signal,
    onProgress({ move, done }) {
      found.unshift(move);
      drawGraph(found, total, move.number);
      say(`Reviewing: ${String(done)} of ${String(total)} moves`);
    },
  });

  const show = (wanted: number) => {
    const ply = Math.max(1, Math.min(Math.round(wanted), total));
    const move = review.moves[ply - 1];
    if (move === undefined) return;
    const better = move.better?.move ?? "pass";
    save({ ply: String(ply) });
    slider.value = String(ply);
    board.game = game.atPly(ply);
    board.marks = better === "pass" ? [] : [{ cell: better, shape: "target", color: "#0f9d6e" }];
    drawGraph(review.moves, total, ply);
    say(`Move ${String(ply)}: ${move.text}`);
  };
  slider.max = String(total);
  slider.addEventListener(
    "input",
    () => {
      show(slider.valueAsNumber);
    },
    { signal },
  );
  graph.addEventListener(
    "click",
    ({ clientX }) => {
      const { left, width } = graph.getBoundingClientRect();
      show(((clientX - left) / width) * total);
    },
    { signal },
  );
  offer("back", signal, () => {
    show(slider.valueAsNumber - 1);
  });
  offer("forward", signal, () => {
    show(slider.valueAsNumber + 1);
  });
  show(Number(state.ply) || (review.turningPoint ?? total));
}

/** Black's chance of winning rises from the bottom. Dots are the marked moves. */
function drawGraph(moves: readonly ReviewedMove[], total: number, ply: number): void {
  const x = (number: number) => String((300 * number) / Math.max(total, 1));
  const y = ({ score }: ReviewedMove) =>
    String(100 * (score.side === "black" ? 1 - score.winChance : score.winChance));
  const start = x((moves[0]?.number ?? total + 1) - 1);
  const points = moves.map((move) => `${x(move.number)},${y(move)}`);
  const dot = (move: ReviewedMove) =>
    move.mark ? `<circle class="${move.mark}" cx="${x(move.number)}" cy="${y(move)}" r="4"/>` : "";
  graph.innerHTML = `
    <polygon class="black" points="${start},100 ${start},50 ${points.join(" ")} ${x(total)},100"/>
    <path class="even" d="M0 50H300"/>
    <path class="cursor" d="M${x(ply)} 0V100"/>
    ${moves.map(dot).join("")}`;
}
