//! Nested lists and records, from JSON, XML or a program's literals.
//!
//! Tokens are built into a tree, which is searched once it is complete. A long list is searched and
//! let go piece by piece, so a document of any length takes little memory.

mod keep;
mod node;
mod search;

use node::Node;
use search::Search;

use crate::read::draft::{Item, Written};
use crate::read::forms::names;
use crate::read::{Cause, Options, SAVED_GAME};

const DEEPEST: usize = 64;
/// About how many bytes of a document are held before its longest list is let go.
const MOST_HELD: usize = 8 << 20;

#[derive(PartialEq, Eq)]
pub enum Token {
    Open,
    Close,
    /// The name of the next value.
    Name(String),
    /// A number, or any other value without quotes.
    Word(String),
    Text(String),
}

#[derive(Default)]
pub struct Document {
    search: Search,
    column: Option<String>,
    is_keeping: bool,
    /// The open brackets, after one that stands for the record or the statement.
    open: Vec<Node>,
    name: String,
    held: usize,
    /// Whether entries have been handed over since the last record or statement ended.
    has_entries: bool,
}

impl Document {
    pub fn new(options: &Options) -> Self {
        let (search, column) = (Search::new(options), options.column.clone());
        let (is_keeping, open) = (!options.keep.is_empty(), vec![Node::default()]);
        Self { search, column, is_keeping, open, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        self.open.len() > 1
    }

    pub fn take(&mut self, line: u64, token: Token, items: &mut Vec<Item>) -> Result<(), Cause> {
        let mut node = Node { line, name: std::mem::take(&mut self.name), ..Node::default() };
        let is_asked_for =
            self.column.as_ref().is_none_or(|wanted| names::is_same(&node.name, wanted));
        node.is_wanted = is_asked_for || self.open.last().is_some_and(|parent| parent.is_wanted);
        match token {
            Token::Name(name) => {
                self.name = name;
                return Ok(());
            }
            Token::Open if self.open.len() > DEEPEST => return Err(Cause::DeepNesting(DEEPEST)),
            Token::Open => {
                self.open.push(node);
                return Ok(());
            }
            Token::Word(word) => {
                node.word = self.is_keeping.then(|| word.clone());
                node.set_word(word);
            }
            Token::Text(text) => (node.text, node.is_quoted) = (Some(text), true),
            Token::Close
                if self.open.last().is_some_and(|last| last.is_piece) && self.is_open() =>
            {
                self.let_go(self.open.len() - 1, items);
                self.open.pop();
                return Ok(());
            }
            Token::Close if self.is_open() => {
                node = self.open.pop().unwrap_or_default().closed(&self.open)
            }
            Token::Close => return Ok(()),
        }
        self.held +=
            size_of::<Node>() + node.name.len() + node.text.as_ref().map_or(0, String::len);
        self.open
            .last_mut()
            .into_iter()
            .zip([node])
            .for_each(|(parent, node)| parent.children.push(node));
        if self.held > MOST_HELD {
            self.let_go(self.longest(), items);
        }
        Ok(())
    }

    /// The open bracket that holds the most.
    fn longest(&self) -> usize {
        (0..self.open.len()).rev().max_by_key(|&depth| self.open[depth].size()).unwrap_or(0)
    }

    /// Searches and drops what is complete in the open brackets, down to `depth`.
    fn let_go(&mut self, depth: usize, items: &mut Vec<Item>) {
        let mut holds_answers = false;
        for node in &mut self.open[..=depth] {
            holds_answers |= self.search.is_answer(&node.name);
            let found = self.search.piece(node, holds_answers);
            node.is_piece |= found.iter().any(|item| item.entry_line().is_some());
            node.children.retain(|child| child.name == "columns" && child.size() < 1000);
            self.has_entries |= node.is_piece;
            items.extend(found);
        }
        self.held = 0;
    }

    /// Ends a value that stands by itself in JSON or XML. It gets a row even if it has no puzzle.
    pub fn end_record(&mut self, items: &mut Vec<Item>) -> Result<(), Cause> {
        let (had_entries, root) = (self.has_entries, self.abandon());
        for record in root.children {
            let field =
                |name| record.children.iter().find(|field| field.name == name)?.text.as_deref();
            let version = field("version").and_then(|version| version.parse().ok());
            if let Some(later) = version
                .filter(|&version| version > SAVED_GAME.1 && field("format") == Some(SAVED_GAME.0))
            {
                return Err(Cause::LaterGame(later));
            }
            let found = self.search.find(&record, false);
            let is_empty = !had_entries && found.iter().all(|item| item.entry_line().is_none());
            if let (true, Some(name)) = (is_empty, self.column.clone()) {
                items.push(Item::fault(record.line, Cause::NoSuchKey(name)));
                continue;
            }
            items.extend(if is_empty { self.search.as_fault(&record) } else { found });
        }
        Ok(())
    }

    /// Ends a line of a program. A later one may assign the solution, as a heading would announce it.
    pub fn end_statement(&mut self, items: &mut Vec<Item>) {
        let mut root = Node { is_wanted: self.column.is_none(), ..self.abandon() };
        if let Some(first) =
            root.children.first_mut().filter(|first| names::is_solution(&first.name))
        {
            items.push(Item::Text(first.line, std::mem::take(&mut first.name)));
        }
        for mut item in self.search.find(&root, true) {
            if let Item::Entry(_, Ok(draft), _) = &mut item {
                draft.form = Written::Grid;
            }
            items.push(item);
        }
    }

    /// Starts afresh, and returns the values that were complete.
    pub fn abandon(&mut self) -> Node {
        (self.held, self.has_entries) = (0, false);
        std::mem::replace(&mut self.open, vec![Node::default()]).swap_remove(0)
    }

    /// Hands over the puzzles that came before the place where the document breaks off.
    pub fn salvage(&mut self, items: &mut Vec<Item>) {
        let mut found = Vec::new();
        let list = (0..self.open.len()).rev().find(|&depth| {
            self.open[depth].is_list()
                && self.open[depth]
                    .children
                    .iter()
                    .any(|child| !self.search.find(child, true).is_empty())
        });
        list.into_iter().for_each(|depth| self.let_go(depth, &mut found));
        items.append(&mut found);
        self.abandon();
    }

    pub fn finish(&mut self, items: &mut Vec<Item>) {
        if let Some(line) =
            self.open.get(1..).and_then(<[Node]>::last).map(|unclosed| unclosed.line)
        {
            self.salvage(items);
            items.push(Item::fault(line, Cause::OpenBracket));
        }
    }
}
