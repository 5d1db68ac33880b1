import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { route } from "../route.js";
import { Segments } from "../ui/controls.js";
import { useDropAndPaste } from "../ui/files.js";
import { useKeys } from "../ui/keys.js";
import { Alert, Screen } from "../ui/layout.js";
import { Board, Printout } from "./board.js";
import { game, position, puzzle, timeline, typing } from "./game.js";
import { HelpCard } from "./help-card.js";
import { pressKey } from "./keys.js";
import { NewPuzzleCard, PuzzleCard, RulesList, TypingCard } from "./puzzle-card.js";
import { fetching, followLink, openFile, openText } from "./puzzles.js";
import { RecentCard } from "./recent-card.js";
import { isUnsaved } from "./storage.js";
import { language, speak, words } from "./words.js";

const LANGUAGES = { en: "English", de: "Deutsch" };

// An error is about the game as it stood.
game.subscribe(() => {
  fetching.error.value = "";
});

export function SudokuScreen(): VNode {
  const [shown, say] = [position.value, words.value];
  useEffect(() => {
    if (route.value.screen === "sudoku") followLink(route.value.query);
  }, [route.value]);
  useKeys(pressKey);
  return (
    <Screen
      title={say.title}
      lead={say.lead}
      history={timeline}
      lang={language.value}
      aside={<Segments label={say.language} choices={LANGUAGES} value={language.value} onChange={speak} />}
      dragging={useDropAndPaste(openFile, openText)}
      dropText={say.drop}
      board={
        <>
          <Alert text={fetching.error.value} />
          <Alert text={isUnsaved.value ? say.unsaved : ""} />
          {shown ? <Board position={shown} /> : <div class="sudoku-play waiting" />}
          {shown && (
            <Printout position={shown}>
              <RulesList grid={shown} />
            </Printout>
          )}
        </>
      }
      below={<RecentCard />}
    >
      {typing.value && <TypingCard />}
      {puzzle.value && <HelpCard />}
      {puzzle.value && <PuzzleCard puzzle={puzzle.value} />}
      {!typing.value && <NewPuzzleCard />}
    </Screen>
  );
}
