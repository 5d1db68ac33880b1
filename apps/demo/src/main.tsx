import { useSignal } from "@preact/signals";
import { type ComponentType, render, type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { JigsawScreen } from "./jigsaw-screen.js";
import { route } from "./route.js";

interface Screen {
  title: string;
  load: () => Promise<ComponentType>;
}

const SCREENS: Record<string, Screen> = {
  jigsaw: { title: "Jigsaw", load: async () => JigsawScreen },
  sudoku: { title: "Sudoku", load: async () => (await import("./sudoku/screen.js")).SudokuScreen },
  magic: { title: "Magic squares", load: async () => (await import("./magic/screen.js")).MagicScreen },
};

function App(): VNode {
  const name = Object.hasOwn(SCREENS, route.value.screen) ? route.value.screen : "jigsaw";
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/jigsaw">
          <img src="icon.svg" alt="" width="26" height="26" />
          <span>Puzzlewerk</span>
        </a>
        <nav aria-label="Puzzles">
          {Object.entries(SCREENS).map(([tab, { title }]) => (
            <a key={tab} href={`#/${tab}`} aria-current={tab === name ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <LoadedScreen key={name} screen={SCREENS[name]} />
      </main>
      <footer>
        Everything runs on your device; nothing is uploaded. <a href="licences.txt">Licences and photo credits</a>
      </footer>
    </>
  );
}

function LoadedScreen({ screen }: { screen: Screen }): VNode {
  const content = useSignal(<p class="loading">Loading…</p>);
  useEffect(() => {
    document.title = `${screen.title} · Puzzlewerk`;
    screen
      .load()
      .then((Loaded) => <Loaded />)
      .catch(() => <p role="alert">This part of the page did not load. Check your connection, then reload.</p>)
      .then((loaded) => {
        content.value = loaded;
      });
  }, [screen, content]);
  return content.value;
}

const root = document.body.appendChild(document.createElement("div"));
root.className = "page";
render(<App />, root);
