import type { Game, Side } from "../game.js";
import { columnName, type Point, type Scene } from "./scene.js";

/** What a screen reader hears. */
export type BoardWords = Record<
  Side | "board" | "empty" | "forbidden" | "lastMove" | "winning",
  string
>;

export const ENGLISH: BoardWords = {
  board: "Board",
  black: "Black",
  white: "White",
  empty: "empty",
  forbidden: "forbidden",
  lastMove: "last move",
  winning: "winning line",
};

const STEPS: Partial<Record<string, [right: number, up: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, Infinity],
  PageDown: [0, -Infinity],
};

/** The invisible cells over the picture, which take the pointer, the keys and a screen reader. */
export class Grid {
  readonly element = div("grid");
  /** Whether a touch first aims, and chooses only when it is repeated. */
  confirmsTouch = false;
  readonly #cells = new Map<string, HTMLElement>();
  readonly #size: Pick<Scene, "width" | "height">;
  readonly #onChosen: (point: Point) => void;
  #tabStop: HTMLElement | undefined;
  #aimed: HTMLElement | undefined;
  #isTouched = false;

  constructor(size: Pick<Scene, "width" | "height">, onChosen: (point: Point) => void) {
    this.#size = size;
    this.#onChosen = onChosen;
    for (let y = size.height - 1; y >= 0; y--) {
      const row = this.element.appendChild(div("row"));
      for (let x = 0; x < size.width; x++) row.append(this.#newCell({ cell: nameOf(x, y), x, y }));
    }
    this.#moveTabStop(this.#cells.get(nameOf(size.width >> 1, size.height >> 1)));
  }

  fits({ width, height }: Scene): boolean {
    return width === this.#size.width && height === this.#size.height;
  }

  #newCell(point: Point): HTMLElement {
    const cell = div("gridcell");
    cell.dataset.cell = point.cell;
    cell.tabIndex = -1;
    cell.onfocus = () => {
      this.#moveTabStop(cell);
    };
    cell.onpointerdown = (event) => {
      this.#isTouched = event.pointerType === "touch";
    };
    cell.onclick = () => {
      this.#click(point, cell);
    };
    cell.onkeydown = (event) => {
      this.#press(point, event);
    };
    this.#cells.set(point.cell, cell);
    return cell;
  }

  #click(point: Point, cell: HTMLElement): void {
    if (this.element.ariaDisabled === "true") return;
    const aims = this.confirmsTouch && this.#isTouched && cell !== this.#aimed;
    this.#isTouched = false;
    this.#aim(aims ? cell : undefined);
    if (!aims) this.#onChosen(point);
  }

  #press(point: Point, event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step !== undefined) {
      const x = Math.max(0, Math.min(this.#size.width - 1, point.x + step[0]));
      const y = Math.max(0, Math.min(this.#size.height - 1, point.y + step[1]));
      this.#cells.get(nameOf(x, y))?.focus();
    } else if (event.key !== "Enter" && event.key !== " ") {
      return;
    } else if (this.element.ariaDisabled !== "true") {
      this.#onChosen(point);
    }
    event.preventDefault();
  }

  #moveTabStop(cell: HTMLElement | undefined): void {
    this.#tabStop?.setAttribute("tabindex", "-1");
    cell?.setAttribute("tabindex", "0");
    this.#tabStop = cell;
  }

  #aim(cell: HTMLElement | undefined): void {
    this.#aimed?.classList.remove("aimed");
    cell?.classList.add("aimed");
    this.#aimed = cell;
  }

  /** Describes each cell anew, and returns the description of the last move. */
  show(game: Game, scene: Scene, words: BoardWords, isDisabled: boolean): string {
    this.#aim(undefined);
    this.element.ariaLabel = `${words.board}, ${game.size}`;
    this.element.ariaDisabled = String(isDisabled);
    this.element.dataset.turn = game.turn ?? "";
    const stones = new Map(scene.stones.map(({ cell, side }) => [cell, side]));
    const texts = new Map(
      scene.figures.flatMap((it) => (it.kind === "text" ? [[it.cell, it.text]] : [])),
    );
    const last = game.moves.at(-1) ?? "";
    for (const [name, cell] of this.#cells) {
      const isForbidden = name in game.forbidden;
      cell.classList.toggle(
        "free",
        !isDisabled && game.turn !== null && !stones.has(name) && !isForbidden,
      );
      const phrases = [
        name.toUpperCase(),
        words[stones.get(name) ?? "empty"],
        isForbidden && words.forbidden,
        name === last && words.lastMove,
        game.reason === "run" && game.cells.includes(name) && words.winning,
        texts.get(name),
      ];
      cell.ariaLabel = phrases.filter(Boolean).join(", ");
    }
    return this.#cells.get(last)?.ariaLabel ?? "";
  }
}

function nameOf(x: number, y: number): string {
  return columnName(x) + String(y + 1);
}

export function div(role: string): HTMLElement {
  const element = document.createElement("div");
  element.setAttribute("role", role);
  return element;
}
