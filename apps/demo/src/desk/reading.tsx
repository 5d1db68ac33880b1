import type { VNode } from "preact";
import { Button } from "../ui/controls.js";
import { count } from "../ui/words.js";
import { type Desk, type Kind, keyOf } from "./desk.js";
import { takeAs } from "./opening.js";

const THINGS: Record<Kind, string> = {
  jigsaw: "scrambled tiles or strips",
  interlocking: "loose jigsaw pieces",
  fragments: "loose fragments",
};

/** Says what the person's pictures are taken for, and lets them say otherwise. */
export function Reading({ source: { photos, guess }, way }: Desk): VNode | null {
  if (!guess) return null;
  const isOne = photos.length === 1;
  const isGuess = guess.cutUp ? way.cutUp : keyOf(guess) === keyOf(way);
  const verb = isGuess ? `${isOne ? "looks" : "look"} like` : `${isOne ? "is" : "are"} taken as`;
  const what = way.cutUp ? "an ordinary photo, so the page has cut it up" : THINGS[way.kind];
  return (
    <div class="reading">
      <p aria-live="polite">
        {isOne ? `“${photos[0].name}”` : count(photos.length, "picture")} {verb} <strong>{what}</strong>.
      </p>
      {isOne && (
        <Button onClick={() => takeAs({ cutUp: !way.cutUp })}>
          {way.cutUp ? "It is a puzzle already" : "It is a photo: cut it up"}
        </Button>
      )}
    </div>
  );
}
