// The page's own words, which the build takes from the crates' catalogues.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import opening from "../generated/opening.json";

export type Language = keyof typeof opening.words;
export type Words = (typeof opening.words)["en"];

export const LANGUAGES = Object.keys(opening.words) as Language[];
export const LEVELS = ["easy", "medium", "hard", "expert", "diabolical"] as const;
export type Level = (typeof LEVELS)[number];

export const LanguageContext = createContext<Language>("en");

/** The first of these locales that the page speaks. */
export function firstKnown(locales: readonly string[]): Language {
  const codes = locales.map((locale) => locale.split("-")[0] as Language);
  return codes.find((code) => LANGUAGES.includes(code)) ?? "en";
}

export function ownName(language: Language): string {
  return opening.words[language]["own-name"];
}

export function useWords(): [Words, Language] {
  const language = useContext(LanguageContext);
  return [opening.words[language], language];
}

export function clock(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
