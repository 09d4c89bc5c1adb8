import { load } from "gomoku-web";
import { showPlay } from "./play";
import { showPuzzle } from "./puzzle";
import { showReview } from "./review";
import { currentState, recall, remember, save, type State } from "./state";
import { board, find, say, sayFailure } from "./view";

const VIEWS = { play: showPlay, review: showReview, puzzle: showPuzzle };
const SETTINGS = ["rule", "opponent", "side"] as const;

const select = (id: string) => find(`#${id}`, HTMLSelectElement);
const tabs = document.querySelectorAll<HTMLButtonElement>("nav button");

async function start(): Promise<void> {
  const { Game, Engine, PlayerRating } = await load();
  const engine = await Engine.create();
  let shown = new AbortController();

  function show(): void {
    shown.abort();
    shown = new AbortController();
    const state = currentState();
    const view = state.view === "review" || state.view === "puzzle" ? state.view : "play";
    for (const name of Object.keys(VIEWS)) find(`#${name}`, HTMLElement).hidden = name !== view;
    tabs.forEach((tab) => (tab.ariaCurrent = String(tab.dataset.view === view)));
    for (const name of SETTINGS) select(name).value = state[name];
    board.marks = [];
    board.setAttribute("disabled", "");
    board.toggleAttribute("numbers", view === "review");
    const language = select("language").value;
    VIEWS[view]({ Game, PlayerRating, engine, state, language, signal: shown.signal, go }).catch(
      sayFailure,
    );
  }

  function go(changes: Partial<State>): void {
    save(changes);
    show();
  }

  function startAnew(): void {
    const settings = Object.fromEntries(SETTINGS.map((name) => [name, select(name).value]));
    const seed = String(Date.now() % 100_000);
    save({});
    save({ ...settings, moves: "", ply: "", puzzle: "", tries: "", seed }, "pushState");
    show();
  }

  for (const rule of Game.presets)
    select("rule").add(
      new Option(
        rule.replace(/^./, (first) => first.toUpperCase()),
        rule,
      ),
    );
  for (const { level, elo } of Engine.levels) {
    select("opponent").add(new Option(`Level ${String(level)} (${String(elo)})`, String(level)));
  }
  select("opponent").add(new Option("Engine", "engine"));
  select("language").value = recall("language") ?? navigator.language.slice(0, 2);
  select("language").value ||= "en";

  tabs.forEach(
    (tab) =>
      (tab.onclick = () => {
        go({ view: tab.dataset.view });
      }),
  );
  select("opponent").onchange = () => {
    go({ opponent: select("opponent").value });
  };
  select("side").onchange = startAnew;
  select("rule").onchange = startAnew;
  select("language").onchange = () => {
    remember("language", select("language").value);
    show();
  };
  find("#new", HTMLElement).onclick = startAnew;
  find("#share", HTMLElement).onclick = () => void share();
  addEventListener("hashchange", show);
  // From here on, another tab's game must not become this one's.
  if (location.hash === "") save({});
  show();
}

async function share(): Promise<void> {
  save({});
  try {
    await navigator.clipboard.writeText(location.href);
    say("The link is copied.");
  } catch {
    say(`Copy this link: ${location.href}`);
  }
}

await start().catch(sayFailure);
document.body.inert = false;
