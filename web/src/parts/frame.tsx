// What stands above and below every screen.

import { type Screen, store } from "../storage.ts";
import { LANGUAGES, ownName, useWords } from "../words.ts";

const SCREENS = ["enter", "learn", "play", "race"] as const;

interface HeaderProps {
  screen: Screen;
  onScreen: (screen: Screen) => void;
  onDialog: (dialog: "open" | "share") => void;
}

export function Header({ screen, onScreen, onDialog }: HeaderProps) {
  const [words] = useWords();
  return (
    <header>
      <h1>{words.title}</h1>
      <nav>
        {SCREENS.map((each) => (
          <button
            key={each}
            aria-current={each === screen && "page"}
            onClick={() => onScreen(each)}
          >
            {words[each]}
          </button>
        ))}
      </nav>
      <div class="tools">
        <button onClick={() => onDialog("open")}>{words.open}</button>
        <button onClick={() => onDialog("share")}>{words.share}</button>
        <button onClick={() => print()}>{words.print}</button>
      </div>
    </header>
  );
}

export function Footer() {
  const [words, language] = useWords();
  return (
    <footer>
      <p>{words.private}</p>
      <select
        aria-label={words.language}
        value={language}
        onChange={(event) => store("language", "", event.currentTarget.value)}
      >
        {LANGUAGES.map((code) => (
          <option key={code} value={code} lang={code}>
            {ownName(code)}
          </option>
        ))}
      </select>
    </footer>
  );
}
