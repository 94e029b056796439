//! The built-in catalogues.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

/// Each language's code and catalogue. English comes first.
pub const CATALOGUES: &[(&str, &str)] = &[
    ("en", include_str!("../catalogues/en.ftl")),
    ("ru", include_str!("../catalogues/ru.ftl")),
    ("fr", include_str!("../catalogues/fr.ftl")),
    ("nl", include_str!("../catalogues/nl.ftl")),
];

pub type Bundle = FluentBundle<FluentResource>;

pub fn bundle(index: usize) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; CATALOGUES.len()] =
        [const { OnceLock::new() }; CATALOGUES.len()];
    BUNDLES[index].get_or_init(|| parsed(CATALOGUES[index]))
}

pub fn parsed((code, catalogue): (&str, &str)) -> Bundle {
    let mut bundle = Bundle::new_concurrent(Vec::from_iter(code.parse()));
    // The marks that isolate each argument would show in a terminal.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(catalogue.to_owned()).unwrap_or_else(|(rest, _)| rest),
    );
    bundle
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_syntax::ast::Entry;

    use super::*;

    /// Each message and attribute, with the arguments that it uses in any form.
    fn outline(index: usize) -> BTreeMap<String, BTreeSet<String>> {
        let resource = fluent_syntax::parser::parse(CATALOGUES[index].1.to_owned()).unwrap();
        let arguments = |pattern: &dyn std::fmt::Debug| {
            let tree = format!("{pattern:?}");
            let names = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
            names.filter_map(|rest| rest.split(['"', '-']).next().map(str::to_owned)).collect()
        };
        let mut outline = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            assert!(outline.insert(message.id.name.clone(), arguments(&message.value)).is_none());
            let attributes = message.attributes.iter();
            outline
                .extend(attributes.map(|each| {
                    (format!("{}.{}", message.id.name, each.id.name), BTreeSet::new())
                }));
        }
        outline
    }

    #[test]
    fn every_catalogue_has_the_same_messages_and_arguments() {
        let english = outline(0);
        assert!(english["hidden-single"].contains("house") && english.len() > 150);
        for (index, (code, _)) in CATALOGUES.iter().enumerate().skip(1) {
            let other = outline(index);
            let differing =
                english.keys().chain(other.keys()).filter(|id| english.get(*id) != other.get(*id));
            let differing = Vec::from_iter(differing);
            assert!(differing.is_empty(), "{code}: {differing:?}");
        }
    }
}
