import type { VNode } from "preact";
import { Button } from "../ui/controls.js";
import { count } from "../ui/words.js";
import {
  canFlip,
  canTurn,
  cellAtCursor,
  flipTile,
  locked,
  lockSureTiles,
  startFromTile,
  toggleLock,
  turnTile,
  unlockAll,
} from "./editing.js";

export function EditBar(): VNode {
  const cell = cellAtCursor();
  const locks = locked.value.size;
  return (
    <section class="card edit" aria-label="Correct by hand">
      <div>
        <h2>Correct by hand</h2>
        <p class="muted">
          Choose one tile, then another, to swap them. Lock what is right, and solve the rest.
          <span class="keys">
            Keys: arrows, <kbd>Enter</kbd> to pick up and swap, <kbd>L</kbd> to lock, <kbd>R</kbd> to turn.
          </span>
        </p>
      </div>
      <div class="buttons">
        <Button icon="turn" disabled={!cell || !canTurn()} onClick={turnTile}>
          Turn
        </Button>
        {canFlip() && (
          <Button disabled={!cell} onClick={flipTile}>
            Flip
          </Button>
        )}
        <Button disabled={!cell} onClick={startFromTile}>
          Make it the top left
        </Button>
        <Button icon="lock" disabled={!cell} onClick={toggleLock}>
          {cell && locked.value.has(cell.piece) ? "Unlock" : "Lock"}
        </Button>
        <Button onClick={lockSureTiles}>Lock the sure tiles</Button>
        <Button disabled={locks === 0} onClick={unlockAll}>
          Unlock {locks > 0 ? count(locks, "tile") : "all"}
        </Button>
      </div>
    </section>
  );
}
