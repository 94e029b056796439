//! The flag for the language of what players read.

use sudoku_language::Language;

#[derive(clap::Args)]
pub struct LanguageArgs {
    /// The language of steps, techniques, levels, the game and the sheets: en, ru, fr or nl
    #[arg(long, value_name = "CODE", env = "RUNNER_LANGUAGE", hide_env_values = true, value_parser = language)]
    language: Option<Choice>,
}

/// An empty value chooses nothing.
#[derive(Clone, Copy)]
struct Choice(Option<Language>);

fn language(text: &str) -> Result<Choice, String> {
    let codes = || Vec::from_iter(Language::all().map(Language::code)).join(", ");
    let known = || Language::named(text).ok_or_else(|| format!("expected one of {}", codes()));
    (!text.is_empty()).then(known).transpose().map(Choice)
}

impl LanguageArgs {
    pub fn chosen(&self) -> Option<Language> {
        self.language.and_then(|choice| choice.0)
    }

    pub fn or_english(&self) -> Language {
        self.chosen().unwrap_or_default()
    }
}
