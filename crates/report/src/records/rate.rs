//! A puzzle and its difficulty.

use sudoku_language::Language;
use sudoku_logic::Rating;
use sudoku_tasks::Rate;

use super::*;

fn is_above(row: &Row<'_, Rate>) -> bool {
    row.finding.is_some_and(|found| found.is_above())
}

/// The rating, `ep` and `ed`.
fn ratings_of(row: &Row<'_, Rate>) -> [Option<Rating>; 3] {
    row.finding.map_or([None; 3], |found| [found.rating, found.ep, found.ed])
}

fn level_and_technique(row: &Row<'_, Rate>, sink: &mut dyn Sink) {
    let found = row.finding;
    let names = [
        found.map(|found| found.level.name()),
        found.and_then(|found| Some(found.technique?.name())),
    ];
    names.into_iter().for_each(|name| sink.put(name.map_or(Value::Null, Value::Text)));
}

/// The difficulty, or the status that keeps the puzzle from having one.
fn verdict(row: &Row<'_, Rate>) -> String {
    let status = row.answer.status;
    row.finding.map_or_else(|| status.to_string(), |found| found.to_string())
}

const fn columns(level_width: usize, technique_width: usize) -> [Column; 8] {
    [
        NUMBER,
        STATUS,
        Column("rating", Align::Right, 6),
        Column("ep", Align::Right, 5),
        Column("ed", Align::Right, 5),
        Column("level", Align::Left, level_width),
        Column("technique", Align::Left, technique_width),
        Column("puzzle", Align::Left, 0),
    ]
}

impl Record for Row<'_, Rate> {
    const FIELDS: &'static [&'static str] = field_names!["rating", "level", "technique", "above"; "solution", "guesses", "clues", "ep", "ed"];
    const COLUMNS: &'static [Column] = &columns(10, 26);
    const TRANSLATED_COLUMNS: &'static [Column] = &columns(11, 39);

    fn fields(&self, _: OutputStyle, sink: &mut dyn Sink) {
        let number = |rating: Option<Rating>| {
            rating.map_or(Value::Null, |rating| Value::Number(rating.value()))
        };
        let [rating, ep, ed] = ratings_of(self).map(number);
        first_fields(self, sink);
        sink.put(rating);
        level_and_technique(self, sink);
        sink.put(Value::Boolean(is_above(self)));
        last_fields(self, sink);
        sink.put(solution_of(self));
        sink.put(guesses_of(self));
        sink.put(
            self.puzzle.map_or(Value::Null, |puzzle| Value::Integer(puzzle.clue_count() as u64)),
        );
        sink.put(ep);
        sink.put(ed);
    }

    fn cells(&self, style: OutputStyle, sink: &mut dyn Sink) {
        first_cells(self, sink);
        for rating in ratings_of(self).map(|rating| rating.map(|rating| rating.to_string())) {
            let rating = rating.as_deref().or(is_above(self).then_some("above"));
            sink.put(rating.map_or(Value::Null, Value::Text));
        }
        match (self.finding, style.language) {
            (Some(found), language) if language != Language::ENGLISH => {
                sink.put(Value::Text(&language.say(&found.level)));
                sink.put(
                    found
                        .technique
                        .map(|technique| language.say(&technique))
                        .as_deref()
                        .map_or(Value::Null, Value::Text),
                );
            }
            _ => level_and_technique(self, sink),
        }
        sink.put(puzzle_of(self));
    }

    fn words(&self, _: OutputStyle, sink: &mut dyn Sink) {
        self.puzzle.into_iter().for_each(|puzzle| put_before_words(puzzle, sink));
        sink.put(Value::Text(&verdict(self)));
    }

    fn passed_on(&self) -> Value<'_> {
        puzzle_of(self)
    }

    fn drawing(&self) -> Drawing<'_> {
        clues_under(self, verdict(self))
    }
}

#[cfg(test)]
mod tests {
    use sudoku_logic::{Level, Technique};

    use super::*;

    #[test]
    fn every_translated_name_fits_its_column() {
        let [.., Column(_, _, level_width), Column(_, _, technique_width), _] =
            *Row::<Rate>::TRANSLATED_COLUMNS
        else {
            panic!("the table has lost its columns")
        };
        let fits = |name: String, width| assert!(name.chars().count() <= width, "{name}");
        for language in Language::all().filter(|&language| language != Language::ENGLISH) {
            Level::ALL.into_iter().for_each(|level| fits(language.say(&level), level_width));
            Technique::ALL.iter().for_each(|&each| fits(language.say(&each), technique_width));
        }
    }
}
