//! Cuts JSON, or a literal of Python or a similar language, into brackets and values.

use crate::read::Cause;
use crate::read::lines::LONGEST_LINE;

pub enum Token {
    Open,
    Close,
    /// The value before was a key, or the name of a variable.
    Names,
    Word(String),
    Text(String),
}

/// Keeps its place between lines, and between the pieces of a long one.
#[derive(Default)]
pub struct Scanner {
    value: String,
    quote: Option<char>,
    escaped: bool,
    in_comment: bool,
}

impl Scanner {
    /// Takes one character, `\n` at the end of a line, and appends the tokens that it completes.
    pub fn scan(&mut self, character: char, tokens: &mut Vec<Token>) -> Result<(), Cause> {
        if self.value.len() > LONGEST_LINE {
            return Err(Cause::LongValue);
        }
        if self.in_comment {
            self.in_comment = character != '\n';
        } else if let Some(quote) = self.quote {
            self.scan_text(character, quote, tokens);
        } else if character.is_whitespace() || "[](){},;:=\"'#/".contains(character) {
            if !self.value.is_empty() {
                tokens.push(Token::Word(std::mem::take(&mut self.value)));
            }
            match character {
                '[' | '(' | '{' => tokens.push(Token::Open),
                ']' | ')' | '}' => tokens.push(Token::Close),
                ':' | '=' => tokens.push(Token::Names),
                '"' | '\'' => self.quote = Some(character),
                '#' | '/' => self.in_comment = true,
                _ => {}
            }
        } else {
            self.value.push(character);
        }
        Ok(())
    }

    fn scan_text(&mut self, character: char, quote: char, tokens: &mut Vec<Token>) {
        match (std::mem::take(&mut self.escaped), character) {
            (true, 'n' | 'r' | 't') => self.value.push(' '),
            (false, '\\') => self.escaped = true,
            // A string ends with its line, so that a lost quote spoils no more than that.
            (escaped, _) if character == '\n' || (!escaped && character == quote) => {
                self.quote = None;
                tokens.push(Token::Text(std::mem::take(&mut self.value)));
            }
            _ => self.value.push(character),
        }
    }
}
