//! A value as it was written, for a field that is to be kept.

use std::io;

use json_event_parser::{JsonEvent, WriterJsonSerializer};

use super::node::Node;
use crate::read::spool::Shelf;

/// A list or a record comes as JSON, and null as `None`.
pub fn text(node: &Node, shelf: &Shelf) -> Option<String> {
    match (node.word.as_deref(), &node.text) {
        (Some("null"), _) => None,
        (Some(word), _) => Some(word.to_owned()),
        (None, Some(text)) => Some(text.clone()),
        (None, None) => {
            let mut json = WriterJsonSerializer::new(Vec::new());
            write(node, shelf, &mut json).ok()?;
            String::from_utf8(json.finish().ok()?).ok()
        }
    }
}

fn write(node: &Node, shelf: &Shelf, json: &mut WriterJsonSerializer<Vec<u8>>) -> io::Result<()> {
    let (open, close) = match (&node.word, &node.text) {
        (Some(word), _) => return json.serialize_event(JsonEvent::Number(word.into())),
        (None, Some(text)) => return json.serialize_event(JsonEvent::String(text.into())),
        _ if node.has_keys => (JsonEvent::StartObject, JsonEvent::EndObject),
        _ => (JsonEvent::StartArray, JsonEvent::EndArray),
    };
    json.serialize_event(open)?;
    for child in node.members(shelf) {
        let child = child.map_err(io::Error::other)?;
        if node.has_keys {
            json.serialize_event(JsonEvent::ObjectKey(child.name.as_str().into()))?;
        }
        write(&child, shelf, json)?;
    }
    json.serialize_event(close)
}
