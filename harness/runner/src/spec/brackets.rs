//! Finds runaway brackets ahead of the YAML parser, whose time grows with the square of their depth.

/// Far past the limit on nesting, since the brackets of prose need not balance.
const MAX_OPEN: usize = 512;

#[derive(Clone, Copy)]
enum Within {
    Gap,
    Plain,
    /// In a plain scalar, after a space or a colon.
    PlainBlank,
    PlainColon,
    Anchor,
    Tag,
    Comment,
    Quotes(char),
    Escape,
}

/// The text after an opening bracket, read as if that bracket starts a collection.
struct Collection {
    depth: usize,
    within: Within,
}

impl Collection {
    /// Whether it is still open.
    fn read(&mut self, next: char) -> bool {
        use Within::*;
        let ends_line = matches!(next, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
        let is_blank = ends_line || matches!(next, ' ' | '\t');
        self.within = match (self.within, next) {
            (Escape, _) => Quotes('"'),
            (Quotes('"'), '\\') => Escape,
            (Quotes(quote), _) if next == quote => Gap,
            (Comment, _) if ends_line => Gap,
            (Tag | Anchor | PlainColon | Gap, _) if is_blank => Gap,
            (Tag, ',') => Gap,
            (Quotes(_) | Comment, _) => self.within,
            (_, '[' | '{') => {
                self.depth += 1;
                Gap
            }
            (Tag, _) => Tag,
            (_, ']' | '}') => {
                self.depth -= 1;
                Gap
            }
            (_, ',') | (Gap | Anchor, ':' | '?') => Gap,
            (Gap | PlainBlank, '#') => Comment,
            (Gap, '"' | '\'') => Quotes(next),
            (Gap, '!') => Tag,
            (Gap, '&' | '*') | (Anchor, _) => Anchor,
            (_, ':') => PlainColon,
            _ if is_blank => PlainBlank,
            _ => Plain,
        };
        self.depth > 0
    }
}

/// Only the parser knows which brackets are prose, so each is followed as if it were not. A closing bracket in quotes
/// or in a comment then closes none that is real.
pub fn line_of_runaway(text: &str) -> Option<usize> {
    let mut open: Vec<Collection> = Vec::new();
    let (at, _) = text.char_indices().find(|&(_, next)| {
        open.retain_mut(|collection| collection.read(next));
        if matches!(next, '[' | '{') {
            open.push(Collection { depth: 1, within: Within::Gap });
        }
        open.len() > MAX_OPEN
    })?;
    Some(text[..=at].lines().count())
}
