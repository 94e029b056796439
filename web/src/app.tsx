// The frame of the page: which screen is shown, for which puzzle, and in which language.

import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";

import { addressOf, puzzleIn } from "./address.ts";
import type { Calls } from "./engine/engine.ts";
import { useAnswer } from "./engine/hooks.ts";
import { useImporting } from "./importing.ts";
import { Footer, Header } from "./parts/frame.tsx";
import { Notices } from "./parts/notices.tsx";
import { OpenDialog } from "./parts/open-dialog.tsx";
import { ShareDialog } from "./parts/share-dialog.tsx";
import { PrintedSheet } from "./parts/sheet.tsx";
import { firstPlace, leavePlace, notePlace } from "./place.ts";
import { EMPTY_LINE } from "./puzzle/draft.ts";
import { usePuzzle } from "./puzzle/puzzle.ts";
import { Enter } from "./screens/enter.tsx";
import { Learn } from "./screens/learn.tsx";
import { Play } from "./screens/play.tsx";
import { Race } from "./screens/race.tsx";
import { load, type Place, type Screen } from "./storage.ts";
import { useIncoming } from "./use-incoming.ts";
import { useKeptFocus } from "./use-kept-focus.ts";
import { useStored } from "./use-stored.ts";
import { firstKnown, LanguageContext, useWords } from "./words.ts";

export function App() {
  const chosen = useStored(() => load("language"));
  const language = firstKnown([...(chosen ? [chosen] : []), ...navigator.languages]);
  useLayoutEffect(() => void (document.documentElement.lang = language), [language]);
  return (
    <LanguageContext.Provider value={language}>
      <Page />
    </LanguageContext.Provider>
  );
}

function Page() {
  const [words, language] = useWords();
  const [visit] = useState(firstPlace);
  const [isLoading, setIsLoading] = useState(visit.line !== EMPTY_LINE);
  const [screen, setScreen] = useState(visit.screen);
  const [dialog, setDialog] = useState<"open" | "share">();
  const [game, setGame] = useState(visit.game);
  const puzzle = usePuzzle();
  const { line } = puzzle;
  const { latest: sheet, error: failure } = useAnswer(
    useCallback((calls: Calls) => calls.sheet(line, language), [line, language]),
  );

  function show(next: Screen) {
    if (next !== screen) leavePlace();
    setScreen(next);
  }
  useLayoutEffect(
    () => void (document.title = `${words[screen]} · ${words.title}`),
    [words, screen],
  );

  const importing = useImporting(puzzle, (opened) => {
    setGame(opened);
    show("play");
  });

  async function open(line: string, on: Screen, id?: string) {
    await puzzle.load(line);
    importing.dismiss();
    if (id) setGame(id);
    show(on);
  }

  function returnTo(place: Place) {
    setScreen(place.screen);
    // The puzzle stays as it now is, unless the step was from one address to another.
    if (place.screen !== screen || place.line === line) return;
    importing.dismiss();
    setIsLoading(true);
    void puzzle.load(place.line).finally(() => setIsLoading(false));
  }

  useEffect(() => {
    if (!isLoading) return;
    const imported = () => importing.openText(addressOf(visit.line), words.address);
    const opened = visit.isKnown ? puzzle.load(visit.line).catch(imported) : imported();
    void opened.finally(() => setIsLoading(false));
    // eslint-disable-next-line hooks/exhaustive-deps -- It is for the first visit alone.
  }, []);

  // An address that cannot be read stays, so that it can be mended.
  const isMisaddressed =
    importing.error && line === EMPTY_LINE && screen === "enter" && location.hash;
  const isSettled = !isLoading && !puzzle.isLineBehind && !isMisaddressed;
  useLayoutEffect(() => {
    if (isSettled) notePlace({ line, screen, game });
  }, [isSettled, line, screen, game]);

  useIncoming({
    onData: (data) => {
      setDialog(undefined);
      if (screen === "race") show("enter");
      if (data instanceof File) void importing.openFile(data, data.name);
      else void importing.openText(data, words.text);
    },
    onHistory: (place) => {
      setDialog(undefined);
      if (place || !puzzleIn(location.hash)) return returnTo(place ?? { line: EMPTY_LINE, screen });
      if (screen === "race") setScreen("enter");
      void importing.openText(location.hash, words.address);
    },
  });

  const isWaiting = isLoading || (puzzle.isLineBehind && screen !== "enter");
  useKeptFocus();
  const close = () => setDialog(undefined);
  const screens = {
    enter: <Enter puzzle={puzzle} sheet={sheet} onOpen={open} onDialog={setDialog} />,
    learn: <Learn key={line} puzzle={puzzle} sheet={sheet} onOpen={open} />,
    play: (
      <Play key={line} puzzle={puzzle} sheet={sheet} game={game} onGame={setGame} onOpen={open} />
    ),
    race: <Race />,
  };
  return (
    <>
      <Header screen={screen} onScreen={show} onDialog={setDialog} />
      <main>
        <Notices
          importing={screen === "race" || dialog ? undefined : importing}
          failure={failure}
          onOpen={(line) => void open(line, screen)}
        />
        {isWaiting ? <p role="status">{words.loading}</p> : screens[screen]}
        {sheet && <PrintedSheet sheet={sheet} />}
      </main>
      <Footer />
      {dialog === "open" && <OpenDialog importing={importing} onOpen={open} onClose={close} />}
      {dialog === "share" && <ShareDialog puzzle={puzzle} onClose={close} />}
    </>
  );
}
