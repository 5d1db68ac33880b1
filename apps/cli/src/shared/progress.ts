/** Shows long work on standard error. Off a terminal it shows nothing. */
export interface ProgressBar {
  /** Whether anything is shown, so that callers can skip the cost of reporting. */
  readonly visible: boolean;
  update(progress: { phase?: string; done: number; total: number }): void;
  /** Clears the bar. A later `update` shows it again. */
  stop(): void;
}

export async function progressBar({ quiet = false }: { quiet?: boolean } = {}): Promise<ProgressBar> {
  if (quiet || !process.stderr.isTTY || process.env.TERM === "dumb") return { visible: false, update() {}, stop() {} };
  const { SingleBar, Presets } = (await import("cli-progress")).default;
  const bar = new SingleBar(
    { format: "{phase} {bar} {percentage}%", barsize: 30, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  process.on("exit", () => bar.stop());
  return {
    visible: true,
    update({ phase = "", done, total }) {
      const payload = { phase: phase.padEnd(8) };
      const share = total > 0 ? Math.min(done / total, 1) : 0;
      if (bar.isActive) bar.update(share, payload);
      else bar.start(1, share, payload);
    },
    stop: () => bar.stop(),
  };
}
