//! The lines between puzzles. Each is a heading, a rule or the title of the next grid, or else gets a row or a warning.

use super::{Entries, Form, Stray};
use crate::read::cells::token::cell_share;
use crate::read::error::{Cause, excerpt};
use crate::read::links;
use crate::read::text::answers::words_after_caption;
use crate::read::words::RuleLine;
use crate::read::words::names::{Heading, Role, Topic, heading};

/// Between two puzzles, no more lines than this are warned of, or kept as rules.
const MOST_REMARKS: usize = 1000;

impl<'t> Entries<'t, '_, '_> {
    pub fn blank(&mut self) {
        self.between.has_blank = true;
    }

    /// Takes a number alone. At the top it is the count of the puzzles, and elsewhere the label of the next.
    pub fn number(&mut self, line: u64, value: u64, text: &'t str) {
        let is_at_top = self.is_at_top();
        if let Some(survey) = &mut self.out.survey {
            // Numbers between the puzzles show that a 1 at the top was a label too.
            survey.count =
                survey.count.filter(|&(_, first)| first > 1).or(is_at_top.then_some((line, value)));
        }
        if !is_at_top {
            self.text(line, text);
        }
    }

    /// Takes a line of words.
    pub fn text(&mut self, line: u64, text: &'t str) {
        let is_value =
            text.starts_with([' ', '-']) && !text.contains(':') && cell_share(text) < 0.5;
        let (key, text) =
            (self.between.key.filter(|_| is_value), text.trim().trim_end_matches([',', ';']));
        self.between.key = key.or(text.trim_end_matches([' ', '|', '>', '-']).strip_suffix(':'));
        let under_key =
            key.and_then(|key| RuleLine::read(&format!("{key}: {text}"), self.options()));
        if let Some(rule) = under_key.or_else(|| RuleLine::read(text, self.options())) {
            return self.rule(rule);
        }
        if self.options().scores
            && let Some(words) = words_after_caption(text)
        {
            self.between.words_for_answer = Some((line, words));
        }
        self.between.heading = heading(text);
        if self.between.heading.is_none() {
            self.settle_stray();
            let is_in_list = self.last == Some(Form::Line) && !self.between.has_blank;
            self.between.stray = Some(Stray { line, text, is_in_list });
        }
    }

    /// Takes the name of a list that is in no record, which may say that it is an answer or a rule.
    pub fn name_of_list(&mut self, name: &str, role: Role) {
        match role {
            Role::Answer(_) => self.between.heading = Some(Heading::Solution),
            Role::Rule(Topic::Flag(_) | Topic::Rules) => {
                let rule = RuleLine::read(&format!("{name}: unknown"), self.options());
                rule.into_iter().for_each(|rule| self.rule(rule));
            }
            _ => {}
        }
    }

    /// There is no telling whether a rule on a line of its own is for the puzzle before it or after.
    fn rule(&mut self, rule: RuleLine) {
        if !self.between.has_blank {
            self.apply(std::slice::from_ref(&rule));
        }
        if self.between.rules.len() < MOST_REMARKS {
            let for_all = self.is_at_top().then(|| rule.clone());
            self.out.survey.iter_mut().for_each(|survey| survey.top_rules.extend(for_all.clone()));
            self.between.rules.push(rule);
        }
    }

    #[inline]
    pub(super) fn settle(&mut self, may_keep_map: bool) {
        if let Some((line, words)) = self.between.words_for_answer.take() {
            self.answer(line, |_| vec![Err(Cause::NoGridInAnswer(excerpt(words)))]);
        }
        if let Some((line, _)) = self.between.map.take_if(|_| !may_keep_map) {
            self.out.refuse(Cause::MapWithoutPuzzle.at(line));
        }
        if self.between.stray.is_some() {
            self.settle_stray();
        }
    }

    /// Text that no grid has followed is a damaged puzzle if it stands in a list of them.
    pub(super) fn settle_stray(&mut self) {
        let Some(Stray { line, text, is_in_list }) = self.between.stray.take() else { return };
        let link = links::refusal(text).filter(|_| !text.contains(' ')).map(|(cause, _)| cause);
        if is_in_list {
            self.out.refuse(link.unwrap_or_else(|| Cause::NotAPuzzle(excerpt(text))).at(line));
        } else if self.between.warnings < MOST_REMARKS {
            self.between.warnings += 1;
            self.out.warn(link.unwrap_or_else(|| Cause::SkippedText(excerpt(text))).at(line));
        }
    }
}
