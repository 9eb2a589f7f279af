//! Facts in English, for Rust callers. The WebAssembly leaves this out, and its host speaks instead.

use std::{borrow::Cow, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle, types::FluentNumber};

use super::{Fact, Value};

/// Parts the items of a list until a function of the catalogue joins them. No text holds a noncharacter.
const BETWEEN_ITEMS: &str = "\u{fdd0}";

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(decimal(number)),
        _ => None,
    }));
    bundle.add_builtins().expect("the bundle is new");
    for (name, last) in [("AND", " and "), ("OR", " or "), ("SERIES", ", ")] {
        bundle.add_function(name, move |list, _| joined(&list[0], last).into()).expect("the bundle is new");
    }
    let resource = FluentResource::try_new(source.into()).expect("the build has parsed it");
    bundle.add_resource(resource).expect("each name has become a type, so none stands twice");
    bundle
});

pub fn say(fact: &Fact) -> String {
    let pattern = BUNDLE.get_message(fact.id().0).and_then(|message| message.value());
    let arguments: FluentArgs = fact.values().map(|(name, value)| (name, argument(value))).collect();
    let mut faults = Vec::new();
    let text = BUNDLE.format_pattern(pattern.expect("each id has a message"), Some(&arguments), &mut faults);
    debug_assert_eq!(faults, []);
    text.into_owned()
}

fn argument(value: &Value) -> FluentValue<'_> {
    match value {
        Value::Number(number) => (*number).into(),
        other => written(other).into(),
    }
}

fn written(value: &Value) -> Cow<'_, str> {
    match value {
        Value::Number(number) => decimal(&(*number).into()).into(),
        Value::Digits(digits) => grouped(digits).into(),
        Value::Flag(flag) => flag.to_string().into(),
        Value::Text(text) => text.into(),
        Value::Fact(fact) => say(fact).into(),
        Value::List(items) => items.iter().map(written).collect::<Vec<_>>().join(BETWEEN_ITEMS).into(),
    }
}

fn joined(list: &FluentValue, last: &str) -> String {
    let FluentValue::String(items) = list else { unreachable!("only lists are joined") };
    match items.rsplit_once(BETWEEN_ITEMS) {
        Some((others, end)) => format!("{}{last}{end}", others.replace(BETWEEN_ITEMS, ", ")),
        None => items.to_string(),
    }
}

/// As `Intl.NumberFormat` writes it. fluent-bundle neither groups nor rounds.
fn decimal(FluentNumber { value, options }: &FluentNumber) -> String {
    let least = options.minimum_fraction_digits.unwrap_or(0);
    let most = options.maximum_fraction_digits.unwrap_or(3).max(least);
    let rounded = format!("{:.most$}", value.abs());
    let (whole, fraction) = rounded.split_once('.').unwrap_or((&rounded, ""));
    let fraction = &fraction[..fraction.trim_end_matches('0').len().max(least)];
    let (sign, point) = (if *value < 0.0 { "-" } else { "" }, if fraction.is_empty() { "" } else { "." });
    format!("{sign}{}{point}{fraction}", if options.use_grouping { grouped(whole) } else { whole.into() })
}

fn grouped(digits: &str) -> String {
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_are_written_as_english_does() {
        let numbers = [0.5, -1234.0, 1814400.0, 0.12345].map(|number: f64| decimal(&number.into()));
        assert_eq!(numbers, ["0.5", "-1,234", "1,814,400", "0.123"]);
        assert_eq!(written(&u64::MAX.into()), "18,446,744,073,709,551,615");
        let list = |items: Vec<u32>| joined(&argument(&items.into()), " or ");
        assert_eq!([list(vec![1]), list(vec![1, 2, 3000])], ["1", "1, 2 or 3,000"]);
    }
}
