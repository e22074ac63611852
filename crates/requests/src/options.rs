//! Options as JavaScript and Python give them.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::error::RequestError;

/// Reads a question's options, or the list options. Names are in `snake_case` or `camelCase`,
/// `null` means that an option was not given, and an error names the option at fault.
pub fn read_options<T: DeserializeOwned>(given: Map<String, Value>) -> Result<T, RequestError> {
    let given = given.into_iter().filter(|(_, value)| !value.is_null());
    let given = Map::from_iter(given.map(|(name, value)| (snake_case(&name), value)));
    T::deserialize(&given).map_err(|error| {
        // Every option has a default, so the one at fault also fails alone.
        let alone = |(name, value): (String, Value)| {
            let error = T::deserialize(Map::from_iter([(name.clone(), value)])).err()?;
            Some((name, error))
        };
        let at_fault = given.into_iter().find_map(alone);
        let (name, error) = at_fault.unwrap_or((String::new(), error));
        let problem = match error.to_string() {
            // serde's list of the others would be in the wrong case for JavaScript.
            problem if problem.starts_with("unknown field") => "there is no such option".to_owned(),
            problem => problem,
        };
        let name = name.replace('_', "-");
        RequestError::BadOption { name, problem }
    })
}

fn snake_case(name: &str) -> String {
    let letters = name.chars().flat_map(|letter| {
        let joint = letter.is_ascii_uppercase().then_some('_');
        joint.into_iter().chain([letter.to_ascii_lowercase()])
    });
    letters.collect()
}
