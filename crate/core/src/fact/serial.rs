//! Facts as data. One that stands alone is its text; a reason or a note also has its name and arguments.

use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{Fact, Value};

#[cfg(feature = "wire")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Something that the core says, in the language of `init`. */
export type Fact = string;

/** A message's name in the catalogue, and its arguments. */
export interface Statement {
    id: string;
    values: Record<string, Value>;
}

/** A whole number past 2⁵³ is given as its `digits`. */
export type Value = number | string | boolean | { digits: string } | Statement | Value[];

export interface Stated extends Statement {
    text: string;
}
"#;

impl Serialize for Fact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Fact {
    /// For `serialize_with`: `id`, `values` and `text`.
    pub(crate) fn serialize_stated<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = self.begin(serializer, 3)?;
        fields.serialize_field("text", self)?;
        fields.end()
    }

    fn begin<S: Serializer>(&self, serializer: S, length: usize) -> Result<S::SerializeStruct, S::Error> {
        let mut fields = serializer.serialize_struct("Statement", length)?;
        fields.serialize_field("id", self.id().0)?;
        fields.serialize_field("values", &Values(self))?;
        Ok(fields)
    }
}

/// Serialises as a fact's arguments, by their names.
pub struct Values<'a>(pub &'a Fact);

impl Serialize for Values<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Values", self.0.values().len())?;
        self.0.values().try_for_each(|(name, value)| fields.serialize_field(name, value))?;
        fields.end()
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
                (*number as i64).serialize(serializer)
            }
            Self::Number(number) => number.serialize(serializer),
            Self::Digits(digits) => {
                let mut fields = serializer.serialize_struct("Digits", 1)?;
                fields.serialize_field("digits", digits)?;
                fields.end()
            }
            Self::Flag(flag) => flag.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::Fact(fact) => fact.begin(serializer, 2)?.end(),
            Self::List(items) => items.serialize(serializer),
        }
    }
}
