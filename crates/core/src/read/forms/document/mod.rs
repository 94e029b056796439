//! Nested lists and records, from JSON, XML or a program's literals.
//!
//! Tokens are built into a tree, which is read as a [table](Table) once it is complete, so that neither its
//! size nor its order can change the result. A long list waits in a [spool](crate::read::spool).

mod choice;
mod layouts;
mod node;
mod record;
mod table;
mod variant;
mod written;

use std::collections::HashMap;
use std::sync::Arc;

use layouts::Groups;
pub use node::Node;
use node::{Holds, MOST_FIELDS};
pub use record::Field;
pub use table::Table;

use super::names::Role;
use super::rules::Topic;
use crate::read::draft::{Item, Written};
use crate::read::notation::whole_float;
use crate::read::{Cause, Foreign, Options, SAVED_GAME};

const DEEPEST: usize = 64;

#[derive(PartialEq, Eq)]
pub enum Token {
    Open(Bracket),
    Close,
    /// The name of the next value.
    Name(String),
    /// A number, or any other value without quotes.
    Word(String),
    Text(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bracket {
    List,
    Object,
    Element,
}

/// A value whose bracket is still open.
#[derive(Default)]
struct Open {
    node: Node,
    groups: Option<Groups>,
    /// pandas can name the columns once, and then list the rows as `data`.
    titles: Vec<String>,
    is_chat: bool,
}

#[derive(Default)]
pub struct Document {
    table: Table,
    /// The values that are complete, and the open brackets.
    root: Open,
    open: Vec<Open>,
    name: String,
    roles: HashMap<String, Role>,
}

impl Document {
    pub fn new(options: &Options) -> Self {
        Self {
            table: Table { options: options.clone().into(), ..Table::default() },
            ..Self::default()
        }
    }

    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    fn node(&mut self, line: u64, name: String) -> Node {
        let role = match self.roles.get(&name) {
            _ if self.table.options.column.is_none() && !name.contains(char::is_alphabetic) => {
                Role::Unknown
            }
            Some(&known) => known,
            None => {
                let role = Role::of(&name, &self.table.options);
                self.roles.extend((self.roles.len() < MOST_FIELDS).then(|| (name.clone(), role)));
                role
            }
        };
        Node::named(line, name, role)
    }

    fn next_node(&mut self, line: u64) -> Node {
        let title = match &self.open[..] {
            [.., table, rows, row] if ["data", "rows"].contains(&rows.node.name.as_str()) => {
                table.titles.get(row.node.children.count)
            }
            _ => None,
        };
        let name = title
            .filter(|_| self.name.is_empty())
            .cloned()
            .unwrap_or_else(|| std::mem::take(&mut self.name));
        self.node(line, name)
    }

    pub fn take(&mut self, line: u64, token: Token) -> Result<(), Cause> {
        let node = match token {
            Token::Name(name) => {
                self.name = name;
                return Ok(());
            }
            Token::Open(_) if self.open.len() >= DEEPEST => {
                return Err(Cause::DeepNesting(DEEPEST));
            }
            Token::Open(bracket) => {
                let node = Node { has_keys: bracket == Bracket::Object, ..self.next_node(line) };
                let groups = (bracket == Bracket::Element).then(Groups::default);
                self.open.push(Open { node, groups, ..Open::default() });
                return Ok(());
            }
            Token::Word(word) => {
                let written = (!self.table.options.keep.is_empty()).then(|| word.clone());
                let text = whole_float(&word).map_or(word, |digit| digit.to_string());
                Node { word: written, ..self.next_node(line).with_text(text, false) }
            }
            Token::Text(text) => self.next_node(line).with_text(text, true),
            Token::Close => match self.open.pop() {
                Some(open) => self.close(open)?,
                None => return Ok(()),
            },
        };
        let (parent, shelf) = (self.open.last_mut().unwrap_or(&mut self.root), &self.table.shelf);
        if ["columns", "header", "headers"].contains(&node.name.as_str()) {
            parent.titles = node.children.held.iter().map(|title| title.flattened()).collect();
            if !node.has_keys && !node.has_grids() && node.text.is_none() {
                return Ok(());
            }
        }
        parent.node.has_keys |= !node.name.is_empty();
        match &mut parent.groups {
            Some(groups) => groups.push(node, &mut parent.node, shelf),
            None => parent.node.push(node.into(), shelf),
        }
    }

    fn close(&mut self, Open { mut node, groups, is_chat, .. }: Open) -> Result<Node, Cause> {
        if let Some(groups) = groups {
            node = groups.close(node, &self.table.shelf)?;
        }
        if let Some((name, content)) = layouts::message(&node) {
            self.open.last_mut().into_iter().for_each(|chat| chat.is_chat = true);
            return Ok(self.node(node.line, name.to_owned()).with_text(content.flattened(), true));
        }
        if node.has_keys {
            node = variant::with_its_puzzle(node, &self.table.options, &self.table.shelf);
        }
        if is_chat {
            layouts::exchanges(node, &self.table.shelf)
        } else {
            node.closed(&self.table.shelf)
        }
    }

    /// Starts afresh, and returns the values that were complete, with the table that can read them.
    pub fn abandon(&mut self) -> (Node, Table) {
        self.open.clear();
        let (root, table) = (std::mem::take(&mut self.root).node, self.table.clone());
        self.table.shelf.renew();
        (root, table)
    }

    /// Ends a value that stands by itself in JSON or XML. It gets a row even if it has no puzzle.
    pub fn end_record(&mut self, items: &mut Vec<Item>) -> Result<(), Cause> {
        let (root, table) = self.abandon();
        for record in root.children.into_items(&table.shelf) {
            let record = record?;
            let field = |name| {
                record.children.held.iter().find(|field| field.name == name)?.text.as_deref()
            };
            let version = field("version").and_then(|version| version.parse().ok());
            if let Some(later) = version
                .filter(|&version| version > SAVED_GAME.1 && field("format") == Some(SAVED_GAME.0))
            {
                return Err(Cause::LaterGame(later));
            }
            if field("nbformat").is_some() {
                return Err(Cause::Foreign(Foreign::Notebook));
            }
            table.read(Field { head: record.clone(), value: record }, &[], false, items);
        }
        Ok(())
    }

    /// Ends a line of a program. Its variables are the fields of one record, up to the next with a puzzle.
    pub fn end_statement(&mut self, earlier: usize, items: &mut Vec<Item>) -> Result<(), Cause> {
        let (root, shelf) = (std::mem::take(&mut self.root).node, self.table.shelf.clone());
        let is_named = root.children.held.last().is_some_and(|last| !last.name.is_empty());
        for (at, value) in root.children.into_items(&shelf).enumerate() {
            let value = value?;
            let is_context = matches!(value.role, Role::Answer(_) | Role::Rule(_))
                && !value.holds_records
                || (value.holds < Holds::Open || value.holds_filled)
                    && value.role.rank().is_none()
                    && self.table.options.scores
                || !value.has_grids();
            let is_full = self.root.node.children.count == MOST_FIELDS;
            let has_puzzle = self.root.node.holds == Holds::Open;
            if at == earlier && (value.name.is_empty() || is_full || has_puzzle && !is_context) {
                self.end_statements(items);
            }
            self.root.node.push(value, &shelf)?;
        }
        if !is_named {
            self.end_statements(items);
        }
        Ok(())
    }

    /// How many values wait for the end of their record.
    pub fn statements(&self) -> usize {
        self.root.node.children.count
    }

    /// Without a puzzle of their own, they may still answer or constrain one that was drawn before them.
    pub fn end_statements(&mut self, items: &mut Vec<Item>) {
        let (root, start) = (Arc::new(std::mem::take(&mut self.root).node), items.len());
        let values = Vec::from_iter(root.members(&self.table.shelf).map_while(Result::ok));
        let is_wanted = |value: &Arc<Node>| {
            self.table.options.column.is_none()
                || value.holds_records
                || value.role.rank().is_some()
        };
        let is_puzzle =
            |value: &Arc<Node>| value.has_grids() && choice::may_hold(value) && is_wanted(value);
        match &values[..] {
            [only] if is_puzzle(only) => self.table.read(Field::of(only, 0), &[], true, items),
            _ if values.iter().any(is_puzzle) => {
                self.table.read(Field::of(&root, 0), &[], true, items)
            }
            _ => {
                for value in values.iter().filter(|value| is_wanted(value)) {
                    items.extend(
                        value.role.is_answer().then(|| Item::Text(value.line, value.name.clone())),
                    );
                    match value.role {
                        _ if value.is_grid || value.has_grids() && value.role.is_answer() => {
                            self.table.read(Field::of(value, 0), &[], true, items)
                        }
                        Role::Rule(Topic::Variant) if value.children.count > 0 => {
                            items.push(Item::Rule(value.line, value.name.clone()))
                        }
                        _ => {}
                    }
                }
            }
        }
        for item in &mut items[start..] {
            if let Item::Entry(_, Ok(draft), _) = item {
                draft.form = Written::Grid;
            }
        }
    }

    /// Hands over the puzzles that came before the place where the document breaks off.
    pub fn salvage(&mut self, items: &mut Vec<Item>) -> Result<(), Cause> {
        let has_rows = |node: &Node| node.has_grids() && !node.has_keys;
        let is_list =
            |open: &Open| open.groups.as_ref().map_or(has_rows(&open.node), Groups::has_rows);
        let depth = self.open.iter().position(is_list).map_or(0, |outermost| outermost + 1);
        self.open.truncate(depth);
        (0..depth).try_for_each(|_| self.take(0, Token::Close))?;
        self.end_statements(items);
        Ok(())
    }

    pub fn finish(&mut self, items: &mut Vec<Item>) {
        let unclosed = self.open.last().map(|unclosed| unclosed.node.line);
        let cause = self.salvage(items).err().unwrap_or(Cause::OpenBracket);
        items.extend(unclosed.map(|line| Item::fault(line, cause)));
    }
}
