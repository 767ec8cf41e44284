//! Markdown as a flat list of parts, from which the page makes elements. No HTML, link or picture in it comes alive.

use crate::lang::printable;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use serde_json::{Value, json};

/// Deeper elements are left out around their text, since a browser gives up on a very deep page.
const DEEPEST: usize = 32;

/// A text is itself, `[name]` opens an element, and `null` closes one.
pub(super) fn parts(markdown: &str) -> Value {
    let text = |text: &str| json!(text.split('\n').map(printable).collect::<Vec<_>>().join("\n"));
    let (mut parts, mut depth, mut addresses) = (Vec::new(), 0, Vec::new());
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => addresses.push(dest_url),
            Event::End(TagEnd::Link | TagEnd::Image) => {
                let address = addresses.pop().filter(|address| parts.last() != Some(&text(address)));
                parts.extend(address.map(|address| text(&format!(" ({address})"))));
            }
            Event::Start(tag) => {
                depth += 1;
                parts.extend((depth <= DEEPEST).then(|| opening(&tag)));
            }
            Event::End(_) => {
                parts.extend((depth <= DEEPEST).then_some(Value::Null));
                depth -= 1;
            }
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => parts.push(text(&words)),
            Event::Code(code) => parts.extend([json!(["code"]), text(&code), Value::Null]),
            Event::SoftBreak => parts.push(text(" ")),
            Event::HardBreak => parts.extend([json!(["br"]), Value::Null]),
            Event::Rule => parts.extend([json!(["hr"]), Value::Null]),
            _ => {}
        }
    }
    parts.into()
}

fn opening(tag: &Tag) -> Value {
    json!([match tag {
        Tag::List(Some(first)) => return json!(["ol", first]),
        Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => "h2",
        Tag::Heading { .. } => "h3",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Table(_) => "table",
        Tag::TableHead | Tag::TableRow => "tr",
        Tag::TableCell => "td",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        _ => "p",
    }])
}

#[test]
fn html_links_and_pictures_become_text() {
    let made = parts("<b>a</b> [b](javascript:c) ![d](e.png) <http://f>&#27;");
    let texts: String = made.as_array().unwrap().iter().filter_map(Value::as_str).collect();
    assert_eq!(texts, r"<b>a</b> b (javascript:c) d (e.png) http://f\u{1b}");
    assert_eq!(Vec::from_iter(made.as_array().unwrap().iter().filter(|part| part.is_array())), [&json!(["p"])]);
}

#[test]
fn a_very_deep_text_keeps_its_words_and_closes_what_it_opens() {
    let made = parts(&(">".repeat(100_000) + " deep"));
    let count = |is: fn(&Value) -> bool| made.as_array().unwrap().iter().filter(|part| is(part)).count();
    assert_eq!([Value::is_array, Value::is_null, Value::is_string].map(count), [DEEPEST, DEEPEST, 1]);
}
