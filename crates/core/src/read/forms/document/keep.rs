//! Gives the puzzles that are found in a record the values of its other keys.

use json_event_parser::{JsonEvent, WriterJsonSerializer};

use super::node::Node;
use crate::read::draft::Item;

pub fn attach(record: &Node, wanted: &[String], items: &mut [Item]) {
    if wanted.is_empty() || record.is_list() {
        return;
    }
    let names = Vec::from_iter(record.children.iter().map(|field| field.name.as_str()));
    let count = items.iter().filter_map(Item::entry_line).count();
    for (nth, kept) in items.iter_mut().filter_map(Item::kept).enumerate() {
        kept.fill(wanted, &names, |at| {
            let field = &record.children[at];
            // In a table that is written by columns, each key has a value for each puzzle.
            let is_column = count > 1 && field.children.len() == count;
            text(if is_column { &field.children[nth] } else { field })
        });
    }
}

/// A value as it was written. A list or a record comes as JSON.
fn text(node: &Node) -> Option<String> {
    match (node.word.as_deref(), &node.text) {
        (Some("null"), _) => None,
        (Some(word), _) => Some(word.to_owned()),
        (None, Some(text)) => Some(text.clone()),
        (None, None) => {
            let mut json = WriterJsonSerializer::new(Vec::new());
            write(node, &mut json).ok()?;
            String::from_utf8(json.finish().ok()?).ok()
        }
    }
}

fn write(node: &Node, json: &mut WriterJsonSerializer<Vec<u8>>) -> std::io::Result<()> {
    let is_record = node.children.iter().any(|child| !child.name.is_empty());
    let (open, close) = match (&node.word, &node.text) {
        (Some(word), _) => return json.serialize_event(JsonEvent::Number(word.into())),
        (None, Some(text)) => return json.serialize_event(JsonEvent::String(text.into())),
        _ if is_record => (JsonEvent::StartObject, JsonEvent::EndObject),
        _ => (JsonEvent::StartArray, JsonEvent::EndArray),
    };
    json.serialize_event(open)?;
    for child in &node.children {
        if is_record {
            json.serialize_event(JsonEvent::ObjectKey(child.name.as_str().into()))?;
        }
        write(child, json)?;
    }
    json.serialize_event(close)
}
