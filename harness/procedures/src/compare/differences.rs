//! The values in which two records differ.

use entrospec_core::record::verification::Difference;
use serde_json::Value;

const MOST_KEPT: usize = 100;

#[derive(Default)]
pub struct Differences {
    pub compared: u64,
    pub differing: u64,
    pub first: Vec<Difference>,
}

/// Reals may differ by the `relative` tolerance; all else must be equal.
pub fn differences(recorded: &Value, recomputed: &Value, relative: f64) -> Differences {
    let mut found = Differences::default();
    found.walk(&mut String::new(), [Some(recorded), Some(recomputed)], relative);
    found
}

impl Differences {
    fn walk(&mut self, path: &mut String, sides: [Option<&Value>; 2], relative: f64) {
        let mut descend = |step: String, sides| {
            let length = path.len();
            path.push_str(&step);
            self.walk(path, sides, relative);
            path.truncate(length);
        };
        match sides {
            [Some(Value::Object(a)), Some(Value::Object(b))] => {
                for key in a.keys().chain(b.keys().filter(|&key| !a.contains_key(key))) {
                    descend(format!(".{key}"), [a.get(key), b.get(key)]);
                }
            }
            [Some(Value::Array(a)), Some(Value::Array(b))] => {
                (0..a.len().max(b.len()))
                    .for_each(|index| descend(format!("[{index}]"), [a.get(index), b.get(index)]));
            }
            [a, b] => {
                self.compared += 1;
                if a != b && !a.zip(b).is_some_and(|(a, b)| are_close(a, b, relative)) {
                    self.differing += 1;
                    let [recorded, recomputed] = sides.map(shown);
                    let path = path.trim_start_matches('.').into();
                    self.first.extend((self.first.len() < MOST_KEPT).then_some(Difference {
                        path,
                        recorded,
                        recomputed,
                    }));
                }
            }
        }
    }
}

/// Tools that rewrite JSON turn 1.0 into 1, so only two whole numbers are held to equality.
fn are_close(a: &Value, b: &Value, relative: f64) -> bool {
    let reals = a.as_f64().zip(b.as_f64()).filter(|_| a.is_f64() || b.is_f64());
    reals.is_some_and(|(a, b)| (a - b).abs() <= relative * a.abs().max(b.abs()))
}

fn shown(value: Option<&Value>) -> String {
    value.map_or("absent".into(), |value| format!("{:.200}", value.to_string()))
}
