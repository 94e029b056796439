//! Undoes the layouts that hide a table: a chat's messages, and XML's repeated elements.

use std::sync::Arc;

use super::node::Node;
use crate::read::Cause;
use crate::read::forms::names::Role;
use crate::read::forms::rules::Topic;
use crate::read::spool::Shelf;

/// What a chat's message says, and what that is to the table.
pub fn message(record: &Node) -> Option<(&'static str, &Node)> {
    let field = |names: &[&str]| {
        record.children.held.iter().find(|child| names.contains(&child.name.as_str()))
    };
    let (speaker, content) = (field(&["role", "from"])?, field(&["content", "value", "parts"])?);
    let name = match speaker.text.as_deref().filter(|_| field(&["puzzle"]).is_none())? {
        "user" | "human" => "prompt",
        "assistant" | "gpt" | "model" => "reply",
        "system" => "system",
        _ => return None,
    };
    Some((name, content))
}

/// A record for each puzzle that is asked in a chat, with the last reply before the next.
pub fn exchanges(chat: Node, shelf: &Shelf) -> Result<Node, Cause> {
    let messages = chat.members(shelf).collect::<Result<Vec<_>, _>>()?;
    let is_asked = |message: &Arc<Node>| message.name == "prompt" && message.has_grids();
    let Some(first) = messages.iter().position(is_asked) else { return Ok(chat) };
    let mut list = Node::named(chat.line, chat.name, chat.role);
    for turns in messages[first..].chunk_by(|_, next| !is_asked(next)) {
        let mut record = Node { line: turns[0].line, has_keys: true, ..Node::default() };
        let reply = turns
            .iter()
            .rfind(|turn| turn.name == "reply" && turn.flattened().contains(char::is_numeric));
        let reply = reply.or(turns.iter().rfind(|turn| turn.name == "reply"));
        let system = messages[..first].iter().filter(|message| message.name == "system");
        for field in turns.first().into_iter().chain(reply).chain(system) {
            record.push(field.clone(), shelf)?;
        }
        list.push(record.into(), shelf)?;
    }
    Ok(Node { holds_records: true, ..list })
}

/// The children of an XML element by name, so that those of one name make a list wherever they stand.
#[derive(Default)]
pub struct Groups(Vec<Node>);

impl Groups {
    /// Past this many names, they are taken to be keys.
    const MOST: usize = 100;

    pub fn push(&mut self, child: Node, element: &mut Node, shelf: &Shelf) -> Result<(), Cause> {
        let at = self.0.iter().position(|group| group.name == child.name).unwrap_or(self.0.len());
        if at == Self::MOST {
            return element.push(child.into(), shelf);
        } else if at == self.0.len() {
            self.0.push(Node::named(child.line, child.name.clone(), child.role));
        }
        self.0[at].push(child.into(), shelf)
    }

    pub fn has_rows(&self) -> bool {
        self.0.iter().any(|group| {
            group.has_grids()
                && (group.children.count > 1
                    || !group.children.held.iter().all(|only| only.is_grid))
        })
    }

    /// An element is its text, or its one list, or a record.
    pub fn close(mut self, mut element: Node, shelf: &Shelf) -> Result<Node, Cause> {
        // `<antiknight/>` may be a flag, where `<cages/>` is an empty list.
        let is_flag = matches!(element.role, Role::Rule(Topic::Variant | Topic::Diagonal))
            && !element.name.ends_with('s');
        if self.0.is_empty() && is_flag {
            return Ok(element.with_text("?".into(), true));
        } else if let [only] = &self.0[..] {
            if only.children.count > 1 {
                let list = self.0.swap_remove(0);
                return Ok(Node {
                    line: element.line,
                    name: element.name,
                    role: element.role,
                    ..list
                });
            } else if let Some(text) = only.content().filter(|_| only.name.is_empty()) {
                return Ok(element.with_text(text.to_owned(), true));
            }
        }
        let later = std::mem::take(&mut element.children);
        element.has_keys = !self.0.is_empty();
        for group in self.0 {
            let only = group.members(shelf).next().filter(|_| group.children.count == 1);
            let child = only.unwrap_or_else(|| group.closed(shelf).map(Arc::new))?;
            let is_own_text = child.name.is_empty() && matches!(element.role, Role::Puzzle(_));
            element.push(
                if is_own_text {
                    Node { role: element.role, ..(*child).clone() }.into()
                } else {
                    child
                },
                shelf,
            )?;
        }
        later.into_items(shelf).try_for_each(|child| element.push(child?, shelf))?;
        Ok(element)
    }
}
