//! Edits that leave JSON well formed, since changed bytes seldom get past its parser.

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;
use serde_json::{Value, json};

/// Edits one of the documents in `data`, and now and then its bytes.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    let documents = serde_json::Deserializer::from_slice(&data[..size]).into_iter();
    let mut documents: Vec<Value> = documents.collect::<Result<_, _>>().unwrap_or_default();
    if documents.is_empty() || rng.u8(..8) == 0 {
        return fuzzer_mutate(data, size, max_size);
    }
    let chosen = rng.usize(..documents.len());
    edit(&mut documents[chosen], &mut rng);
    let text: String = documents.iter().map(|document| format!("{document}\n")).collect();
    if text.len() > max_size {
        return fuzzer_mutate(data, size, max_size);
    }
    data[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
}

fn size(node: &Value) -> usize {
    match node {
        Value::Array(items) => 1 + items.first().map_or(0, size),
        Value::Object(fields) => fields.values().map(size).sum(),
        _ => 1,
    }
}

/// Each field is as likely as any other, however long the lists beside it are.
fn edit(node: &mut Value, rng: &mut Rng) {
    let mut place = rng.usize(..size(node).max(1));
    match node {
        _ if rng.u8(..100) == 0 => *node = Value::Null,
        Value::Object(fields) => {
            let is_chosen =
                |field: &&mut Value| place.checked_sub(size(field)).map(|rest| place = rest).is_none();
            if let Some(field) = fields.values_mut().find(is_chosen) {
                edit(field, rng);
            }
        }
        Value::Array(items) if !items.is_empty() => {
            let index = rng.usize(..items.len());
            match rng.u8(..12) {
                0 => items.truncate(index.min(2)),
                1 => drop(items.remove(index)),
                2 => items.push(items[index].clone()),
                3 => {
                    let same = rng.clone();
                    items.iter_mut().for_each(|item| edit(item, &mut same.clone()));
                }
                _ => edit(&mut items[index], rng),
            }
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::String(text) => {
            let texts = ["", "<fuzz>\x1b[2J|\n", "é€", "NaN", "pass", "fail", "measured", "2^-1000"];
            *text = rng.choice(texts).unwrap_or_default().into();
        }
        Value::Number(number) if number.is_f64() => {
            *node = json!(rng.choice([0.0, -1.0, 1.0, 0.5, 5e-324, 1e-300, 1e19, f64::MAX, f64::MIN]));
        }
        _ => {
            let power = 1_u64 << rng.u32(..64);
            *node = json!(rng.choice([
                0,
                1,
                2,
                rng.clone().u64(..600),
                power,
                power - 1,
                u32::MAX.into(),
                u64::MAX
            ]));
        }
    }
}
