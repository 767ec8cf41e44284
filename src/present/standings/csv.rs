//! Standings as CSV for a spreadsheet.

use super::Standings;
use csv::{QuoteStyle, Terminator, WriterBuilder};

/// Without it, Excel reads the file in the system's code page and garbles Hangul.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Standings {
    pub(crate) fn csv(&self) -> csv::Result<String> {
        let mut bytes = Vec::from(BYTE_ORDER_MARK);
        // Where lists are split at `;`, only the quotes keep `a;=1` in one cell.
        let mut writer = WriterBuilder::new()
            .terminator(Terminator::CRLF)
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(&mut bytes);
        let labels = self.problems.values().map(|problem| as_text(problem.label()));
        writer.write_record(self.member_headings().map(String::from).into_iter().chain(labels))?;
        for row in self.rows() {
            let cells = row.cells.iter().map(|cell| self.name_of(cell).to_owned());
            writer.write_record([as_text(row.member), row.solved.to_string()].into_iter().chain(cells))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// A spreadsheet would take `=1+1` for a formula, `007` for a number and `1-2` for a date.
fn as_text(text: String) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number = !text.contains(char::is_alphabetic) || text.parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula || is_number { format!("'{text}") } else { text }
}
