import { Game, jsonOf, type Mark } from "../game.js";
import { engineLibrary } from "../wasm/library.js";
import { type BoardWords, div, ENGLISH, Grid } from "./grid.js";
import { paintEmptyBoard, paintPosition } from "./paint.js";
import { type Scene, sceneOf } from "./scene.js";
import { styleFor } from "./style.js";

/** The user has chosen a point, free or not. `x` and `y` count from 0 at the bottom left. */
export type CellEvent = CustomEvent<{ cell: string; x: number; y: number }>;

declare global {
  interface HTMLElementTagNameMap {
    "gomoku-board": GomokuBoard;
  }
  interface HTMLElementEventMap {
    cell: CellEvent;
  }
}

const GAME_ATTRIBUTES = ["rule", "size", "moves"];

// Node has no elements, and imports this file with the rest.
const Base = "HTMLElement" in globalThis ? HTMLElement : (Object as unknown as typeof HTMLElement);

/** `<gomoku-board>` shows a game, and fires a `cell` event. It never plays a move itself. */
export class GomokuBoard extends Base {
  static readonly observedAttributes = [...GAME_ATTRIBUTES, "numbers", "disabled", "confirm-touch"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #sheet = new CSSStyleSheet();
  readonly #announcement = div("status");
  #game: Game | undefined;
  #marks: readonly Mark[] = [];
  #words = ENGLISH;
  #shown: { grid: Grid; position: Element } | undefined;
  #painted: Promise<void> = Promise.resolve();
  #isStale = false;

  constructor() {
    super();
    this.#sheet.replaceSync(styleFor(15, 15));
    this.#root.adoptedStyleSheets = [this.#sheet];
  }

  /** The game to show. Of this and the attributes `rule`, `size` and `moves`, the later one set holds. */
  get game(): Game | undefined {
    return this.#game;
  }

  set game(game: Game | undefined) {
    if (game !== undefined) jsonOf(game);
    this.#game = game;
    this.#repaint();
  }

  get marks(): readonly Mark[] {
    return this.#marks;
  }

  set marks(marks: readonly Mark[]) {
    this.#marks = marks;
    this.#repaint();
  }

  /** What a screen reader hears. It is English unless you replace it. */
  get words(): BoardWords {
    return this.#words;
  }

  set words(words: Partial<BoardWords>) {
    this.#words = { ...ENGLISH, ...words };
    this.#repaint();
  }

  /** Settles when the changes so far are in the picture, or their error is in its place. */
  get painted(): Promise<void> {
    return this.#painted;
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides its setter.
    for (const name of ["game", "marks", "words"].filter((own) => Object.hasOwn(this, own))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#repaint();
  }

  attributeChangedCallback(name: string): void {
    if (GAME_ATTRIBUTES.includes(name)) this.#game = undefined;
    this.#repaint();
  }

  /** Paints once for all the changes that are made together. */
  #repaint(): void {
    if (this.#isStale) return;
    this.#isStale = true;
    this.#painted = engineLibrary
      .load()
      .finally(() => (this.#isStale = false))
      .then(() => {
        this.#paint();
      })
      .catch((error: unknown) => {
        this.#showError(error);
      });
  }

  #paint(): void {
    const [rule, size, moves] = GAME_ATTRIBUTES.map((name) => this.getAttribute(name) ?? undefined);
    const game = (this.#game ??= Game.parse(moves ?? "", { rule, size }));
    const scene = sceneOf(game, { numbers: this.hasAttribute("numbers"), marks: this.#marks });
    const position = paintPosition(scene);
    const grid = this.#shown?.grid.fits(scene) ? this.#shown.grid : this.#layOut(scene, position);
    this.#shown?.position.replaceWith(position);
    this.#shown = { grid, position };
    grid.confirmsTouch = this.hasAttribute("confirm-touch");
    const lastMove = grid.show(game, scene, this.#words, this.hasAttribute("disabled"));
    if (this.#announcement.textContent !== lastMove) this.#announcement.textContent = lastMove;
  }

  #layOut(scene: Scene, position: Element): Grid {
    const grid = new Grid(scene, (point) => {
      this.dispatchEvent(
        new CustomEvent("cell", { detail: { ...point }, bubbles: true, composed: true }),
      );
    });
    const slab = document.createElement("div");
    slab.className = "slab";
    slab.setAttribute("part", "board");
    slab.append(paintEmptyBoard(scene), position, grid.element);
    this.#sheet.replaceSync(styleFor(scene.width, scene.height));
    this.#root.replaceChildren(slab, this.#announcement);
    this.#shown = undefined;
    return grid;
  }

  #showError(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    const alert = div("alert");
    alert.textContent = message;
    this.#root.replaceChildren(alert);
    this.#shown = undefined;
    this.dispatchEvent(new ErrorEvent("error", { error, message }));
  }
}
