//! Declares a type for each message of the English catalogue, so that a wrong name or argument does not compile.

use std::{collections::BTreeSet, env, fmt::Write, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource},
    parser, serializer,
};

fn main() {
    println!("cargo::rerun-if-changed=src");
    let english = catalogue(Path::new("src"));
    let resource = parser::parse(english.as_str()).unwrap_or_else(|(_, errors)| {
        let faults: Vec<_> = errors.iter().map(|error| error.slice.clone().map(|at| &english[at])).collect();
        panic!("the catalogue is not valid Fluent: {faults:?}")
    });
    let (mut ids, mut types) = (String::new(), String::new());
    for entry in resource.body {
        let Entry::Message(mut message) = entry else { continue };
        let (id, mut arguments) = (message.id.name, BTreeSet::new());
        message.value.iter().for_each(|pattern| collect_arguments(pattern, &mut arguments));
        message.comment = None;
        let source = serializer::serialize(&Resource { body: vec![Entry::Message(message)] });
        let constant = id.to_uppercase().replace('-', "_");
        writeln!(ids, "#[doc = {:?}]", format!("```text\n{source}```")).unwrap();
        writeln!(ids, "pub const {constant}: Self = Self({id:?});").unwrap();
        types += &declare(id, &constant, &arguments);
    }
    let out = env::var("OUT_DIR").unwrap();
    for (name, content) in
        [("ids.rs", format!("impl Id {{ {ids} }}")), ("types.rs", types), ("en.ftl", english)]
    {
        fs::write(Path::new(&out).join(name), content).unwrap();
    }
}

/// Every `en.ftl` under a folder, as one text.
fn catalogue(path: &Path) -> String {
    if path.ends_with("en.ftl") {
        return fs::read_to_string(path).unwrap() + "\n";
    }
    let entries: BTreeSet<_> =
        fs::read_dir(path).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    entries.iter().map(|entry| catalogue(entry)).collect()
}

fn collect_arguments<'a>(pattern: &Pattern<&'a str>, found: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                collect_inline(inline, found)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                collect_inline(selector, found);
                variants.iter().for_each(|variant| collect_arguments(&variant.value, found));
            }
            PatternElement::TextElement { .. } => {}
        }
    }
}

fn collect_inline<'a>(inline: &InlineExpression<&'a str>, found: &mut BTreeSet<&'a str>) {
    match inline {
        InlineExpression::VariableReference { id } => found.extend([id.name]),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| collect_inline(argument, found));
        }
        _ => {}
    }
}

/// `ragged-row` with `$line` gives `struct RaggedRow<T0> { line: T0 }`, which turns into a `Fact`.
fn declare(id: &str, constant: &str, arguments: &BTreeSet<&str>) -> String {
    let name: String = id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let each = |write: &dyn Fn(usize, &str) -> String| -> String {
        arguments.iter().enumerate().map(|(index, argument)| write(index, argument) + ",").collect()
    };
    let types = each(&|index, _| format!("T{index}"));
    let bounds = each(&|index, _| format!("T{index}: Into<super::Value>"));
    let fields = each(&|index, argument| format!("pub {argument}: T{index}"));
    let names = each(&|_, argument| format!("{argument:?}"));
    let values = each(&|_, argument| format!("self.{argument}.into()"));
    let body = if arguments.is_empty() { ";".into() } else { format!("{{ {fields} }}") };
    format!(
        "pub struct {name}<{types}> {body}
        impl<{bounds}> {name}<{types}> {{
            pub fn stated(self) -> super::Fact {{ super::Fact::new(&(super::Id::{constant}, &[{names}]), [{values}]) }}
        }}\n"
    )
}
