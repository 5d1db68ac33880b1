import type { VNode } from "preact";
import { update } from "../desk/desk.js";
import { cutAgain } from "../desk/opening.js";
import { stemOf, toPng } from "../desk/pictures.js";
import { Button, Checkbox, Select, Slider, TextField } from "../ui/controls.js";
import { download } from "../ui/files.js";
import { count } from "../ui/words.js";
import { type Jigsaw, jigsaw, pending, type Scrambling, scramble, tileRange } from "./bench.js";
import type { Description } from "./description.js";

const ANSWERS = { auto: "Find out", yes: "Yes", no: "No" };

export function Settings(): VNode | null {
  const puzzle = jigsaw.value;
  if (!puzzle) return null;
  return puzzle.scrambling ? (
    <ScrambleSettings {...puzzle} scrambling={puzzle.scrambling} />
  ) : (
    <DescriptionFields {...puzzle} />
  );
}

/** Another description is another puzzle, so the result and its locks go. */
export function describe(changes: Partial<Description>, gesture?: string): void {
  const puzzle = jigsaw.value;
  if (puzzle) update({ ...puzzle, described: { ...puzzle.described, ...changes }, result: undefined }, gesture);
}

function ScrambleSettings({ photos: [scrambled], scrambling }: Jigsaw & Required<Pick<Jigsaw, "scrambling">>): VNode {
  const { photo, tile, rotate, noise } = { ...scrambling, ...pending.value };
  const tiles = Math.floor(photo.width / tile) * Math.floor(photo.height / tile);
  const change = (changes: Partial<Scrambling>): void => {
    pending.value = { ...pending.value, ...changes };
    cutAgain((photo, signal) => scramble(photo, signal, { tile, rotate, noise, ...changes }), "scramble");
  };
  const save = async (): Promise<void> =>
    download(`${stemOf(scrambled.name)}-scrambled.png`, await toPng(scrambled.pixels));
  return (
    <>
      <Slider
        label="Tile size"
        {...tileRange(photo)}
        value={tile}
        text={`${tile} px · ${count(tiles, "tile")}`}
        onChange={(tile) => change({ tile })}
      />
      <Slider
        label="Noise"
        min={0}
        max={30}
        value={noise}
        text={noise ? `${noise} of 255` : "none"}
        onChange={(noise) => change({ noise })}
      />
      <div class="toolbar">
        <Checkbox label="Turn the tiles too" value={rotate} onChange={(rotate) => change({ rotate })} />
        <Button icon="download" label="Download the scrambled picture" onClick={save} />
      </div>
    </>
  );
}

function DescriptionFields({ described, photos }: Jigsaw): VNode {
  const text = (field: "tile" | "grid" | "gap", label: string, example: string): VNode => (
    <TextField
      label={label}
      placeholder={example}
      value={described[field]}
      onChange={(typed) => describe({ [field]: typed }, field)}
    />
  );
  return (
    <>
      <p class="muted">The solver works these out. Fill in only what it gets wrong.</p>
      <div class="fields">
        {photos.length === 1 && text("tile", "Tile size", "28 or 64x48")}
        {text("grid", "Grid", "4x3")}
        <Select
          label="Turned tiles"
          choices={ANSWERS}
          value={described.rotate}
          onChange={(rotate) => describe({ rotate })}
        />
        <Select
          label="Mirrored tiles"
          choices={ANSWERS}
          value={described.mirror}
          onChange={(mirror) => describe({ mirror })}
        />
        {text("gap", "Lost between tiles", "0 px")}
      </div>
      <Checkbox
        label="Tiles are missing, or from several pictures"
        value={described.incomplete}
        onChange={(incomplete) => describe({ incomplete })}
      />
    </>
  );
}
