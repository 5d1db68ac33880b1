// Loose pieces on the desk, and their solution.
import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Bench, benchOf, desk, update } from "../desk/desk.js";
import { cutAgain } from "../desk/opening.js";
import { type Photo, photoFrom } from "../desk/pictures.js";
import type { PhaseTimes } from "../desk/progress.js";
import { run, timed } from "../desk/running.js";
import { type Scene, sceneOfPictures } from "../stage/scene.js";
import type { Advice, Engine, PiecesLayout } from "./engine.js";
import { assembledScene, placementOf } from "./scene.js";

export interface Result<Layout> {
  layout: Layout;
  times: PhaseTimes;
  scene: Scene;
  shares?: Record<string, number>;
  /** The box picture, if the pieces were found on it. It settles which way is up. */
  reference?: ImageData;
}

export interface Scans<Layout, Truth> extends Bench {
  scene: Scene;
  truth?: Truth;
  /** How many pieces the page was asked to cut, and how many it made. */
  cutting?: { wanted: number; count: number };
  result?: Result<Layout>;
}

export const picturesOf = ({ photos }: Bench): ImageData[] => photos.map(({ pixels }) => pixels);

/** The state and the actions of one kind of loose pieces. */
export class Pieces<Layout extends PiecesLayout = PiecesLayout, Truth = unknown> {
  readonly scans: ReadonlySignal<Scans<Layout, Truth> | undefined>;
  readonly shapeOnly: Signal<boolean> = signal(false);
  /** The slider's value, which the cutting follows. */
  readonly wanted: Signal<number>;

  constructor(readonly engine: Engine<Layout, Truth>) {
    this.scans = benchOf(engine.kind);
    this.wanted = signal(engine.counts.usual);
    this.scans.subscribe((scans) => {
      if (scans?.cutting) this.wanted.value = scans.cutting.wanted;
    });
  }

  lay(photos: Photo[]): Scans<Layout, Truth> {
    return { photos, notes: [], scene: sceneOfPictures(photos.map(({ bitmap }) => bitmap)) };
  }

  async cut(photo: Photo, signal: AbortSignal): Promise<Scans<Layout, Truth>> {
    const wanted = this.wanted.value;
    const { picture, truth, count } = await this.engine.cut(photo.pixels, wanted, signal);
    return { ...this.lay([await photoFrom(photo.name, picture)]), truth, cutting: { wanted, count } };
  }

  cutInto(pieces: number): void {
    this.wanted.value = pieces;
    cutAgain((photo, signal) => this.cut(photo, signal), "cut");
  }

  solve(advice: Advice = {}): Promise<void> {
    const [{ engine }, input] = [this, this.scans.value];
    const reference = input?.truth || advice.reference === null ? undefined : desk.value?.source.reference?.pixels;
    const options = { shapeOnly: advice.shapeOnly ?? this.shapeOnly.value, reference };
    this.shapeOnly.value = options.shapeOnly;
    return run(async (signal) => {
      if (!input) return;
      const { layout: solved, times } = await timed("find", signal, (onProgress) =>
        engine.solve(picturesOf(input), { ...options, signal, onProgress }),
      );
      const named = {
        ...solved,
        pictures: solved.pictures.map((size, at) => ({ ...size, file: input.photos[at].name })),
      };
      const layout = input.truth ? engine.upright(named, input.truth) : named;
      const scene = assembledScene(input.scene, engine.piecesOf(layout), engine.groupsOf(layout));
      const shares = input.truth && engine.score(layout, input.truth);
      const isUnused = layout.notes?.some(({ code }) => code === "reference-unused");
      update({ ...input, result: { layout, times, scene, shares, reference: isUnused ? undefined : reference } });
    });
  }

  turn(): void {
    const input = this.scans.value;
    if (!input?.result) return;
    const { scene } = input.result;
    const layout = this.engine.turned(input.result.layout);
    const now = placementOf(this.engine.groupsOf(layout), scene.sprites);
    update({ ...input, result: { ...input.result, layout, scene: { ...scene, now } } });
  }
}
