//! Lays out text for a terminal, for every command.
//!
//! Whatever is given to a [`Console`] is made inert and fitted to its width, so callers pass
//! text from an archive as it is. Commands, links and paths are never broken, whatever their
//! length: a terminal folds them without adding anything, so they can be copied whole.

use comfy_table::{ColumnConstraint, ContentArrangement, LineStyle, Table, TableStyle};
use textwrap::core::display_width;

use super::phrases;
use super::text::{Step, inert, inert_lines, short_path, shorten, steps, words, wrap};
use crate::report::{Evidence, Problem, Severity};

const LONGEST_FACT: usize = 300;
/// No real path is longer.
const LONGEST_TARGET: usize = 1000;

/// What the terminal can show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub color: bool,
    pub width: usize,
    /// The reader asked for all that was not checked.
    pub verbose: bool,
}

impl Style {
    pub(crate) const PLAIN: Self = Self { color: false, width: 80, verbose: false };

    /// Colours text that is already inert.
    pub(crate) fn paint(&self, paint: Paint, text: &str) -> String {
        let code = match paint {
            _ if !self.color || text.is_empty() => return text.into(),
            Paint::Plain => return text.into(),
            Paint::Bold => "1",
            Paint::Dim => "2",
            Paint::Red => "1;31",
            Paint::Green => "1;32",
            Paint::Yellow => "1;33",
            Paint::Cyan => "36",
        };
        format!("\x1b[{code}m{text}\x1b[0m")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paint {
    Plain,
    Bold,
    Dim,
    Red,
    Green,
    Yellow,
    Cyan,
}

impl From<Severity> for Paint {
    fn from(severity: Severity) -> Self {
        match severity {
            Severity::Critical | Severity::Error => Self::Red,
            Severity::Warning => Self::Yellow,
            Severity::Info => Self::Cyan,
        }
    }
}

/// Terminal output under construction.
pub(crate) struct Console {
    style: Style,
    out: String,
}

impl Console {
    pub(crate) fn new(style: &Style) -> Self {
        // Below this width the indentation leaves no room for text.
        let width = style.width.clamp(40, u16::MAX.into());
        Self { style: Style { width, ..*style }, out: String::new() }
    }

    pub(crate) fn finish(self) -> String {
        self.out
    }

    /// An empty line, unless there is one already.
    pub(crate) fn gap(&mut self) {
        if !self.out.is_empty() && !self.out.ends_with("\n\n") {
            self.out.push('\n');
        }
    }

    pub(crate) fn heading(&mut self, title: &str) {
        self.gap();
        let title = inert(title);
        match self.style.width.min(Style::PLAIN.width).checked_sub(display_width(&title) + 1) {
            Some(rest) => {
                let rule = self.style.paint(Paint::Dim, &"─".repeat(rest));
                self.push(&format!("{} {rule}", self.style.paint(Paint::Bold, &title)));
            }
            None => self.text(0, Paint::Bold, &title),
        }
    }

    /// One wrapped paragraph.
    pub(crate) fn text(&mut self, indent: usize, paint: Paint, text: &str) {
        let margin = " ".repeat(indent);
        self.hanging((&margin, &margin), Paint::Plain, paint, text);
    }

    /// One line that is never wrapped, such as a path, so that it can be copied whole.
    pub(crate) fn whole(&mut self, indent: usize, paint: Paint, text: &str) {
        self.push(&(" ".repeat(indent) + &self.style.paint(paint, &inert(text))));
    }

    /// Short facts in a row, which breaks between them where it can.
    pub(crate) fn facts(&mut self, indent: usize, facts: &[String]) {
        let mut rows: Vec<String> = Vec::new();
        for fact in facts {
            match rows.last_mut() {
                Some(row)
                    if indent + display_width(row) + display_width(fact) + 3
                        <= self.style.width =>
                {
                    *row += &format!(" · {fact}");
                }
                _ => rows.push(fact.clone()),
            }
        }
        rows.iter().for_each(|row| self.text(indent, Paint::Dim, &shorten(row, LONGEST_FACT)));
    }

    /// A paragraph that hangs beside a label, such as `error: `.
    pub(crate) fn labelled(&mut self, label: &str, label_paint: Paint, paint: Paint, text: &str) {
        let label = inert(label);
        self.hanging((&label, &" ".repeat(display_width(&label))), label_paint, paint, text);
    }

    /// A paragraph with one margin on its first line and another, as wide, on the rest.
    pub(crate) fn hanging(&mut self, margins: (&str, &str), edge: Paint, paint: Paint, text: &str) {
        let room = self.style.width.saturating_sub(display_width(margins.0)).max(2);
        let text = inert(text);
        let mut margin = margins.0;
        let mut write = |console: &mut Self, line: &str, outdented: bool| {
            let shown = if outdented { "" } else { std::mem::replace(&mut margin, margins.1) };
            let style = console.style;
            console.push(&(style.paint(edge, shown) + &style.paint(paint, line)));
        };
        // What is too wide for the paragraph and must stay whole gives up the margin.
        let stands_alone = |word: &&str| {
            (word.contains("://") || word.contains(' ')) && display_width(word) > room
        };
        for run in words(text.trim_end()).chunk_by(|a, b| !stands_alone(a) && !stands_alone(b)) {
            if stands_alone(&run[0]) {
                write(self, run[0], true);
            } else {
                wrap(&run.join(" "), room).iter().for_each(|line| write(self, line, false));
            }
        }
    }

    pub(crate) fn command(&mut self, indent: usize, command: &str) {
        self.whole(indent, Paint::Cyan, &format!("$ {command}"));
    }

    /// Where a quotation is from, as two targets for `show`.
    pub(crate) fn source(&mut self, indent: usize, evidence: &Evidence) {
        let line = evidence.line.map(|line| format!(":{line}")).unwrap_or_default();
        let file = (!evidence.file.is_empty()).then(|| short_path(&evidence.file) + &line);
        let targets: Vec<_> = evidence.object.iter().cloned().chain(file).collect();
        let together = targets.join(" in ");
        let fits = indent + display_width(&together) <= self.style.width;
        for target in if fits { vec![together] } else { targets } {
            self.whole(indent, Paint::Dim, &shorten(&target, LONGEST_TARGET));
        }
    }

    /// A rule's prose, with its `$ ` commands and `DANGER:` steps.
    pub(crate) fn prose(&mut self, indent: usize, prose: &str) {
        for step in steps(prose) {
            match step {
                Step::Prose(text) => self.text(indent, Paint::Plain, &text),
                Step::Danger(text) => self.text(indent, Paint::Red, &text),
                Step::Command(command) => self.command(indent, &command),
            }
        }
    }

    /// What limits an answer. A damaged file may hold what was not found.
    pub(crate) fn caveats(&mut self, notes: &[String], problems: &[Problem]) {
        const MOST_PROBLEMS: usize = 3;
        notes.iter().for_each(|note| self.text(0, Paint::Yellow, note));
        for Problem { file, reason } in problems.iter().take(MOST_PROBLEMS) {
            self.text(0, Paint::Yellow, &shorten(&format!("{file}: {reason}"), LONGEST_FACT));
        }
        let more = phrases::more(problems.len(), MOST_PROBLEMS);
        more.iter().for_each(|more| self.text(0, Paint::Yellow, more));
    }

    /// A table, whose `header` may be empty. A row's paint colours its first cell, and a line
    /// break in a cell is kept.
    pub(crate) fn table(
        &mut self,
        header: &[&str],
        rows: impl IntoIterator<Item = (Paint, Vec<String>)>,
    ) {
        let mut table = Table::new();
        let rule = LineStyle::none().fill('─').junction('─');
        table.load_style(TableStyle::new().header_separator(rule));
        table.set_content_arrangement(ContentArrangement::Dynamic);
        table.force_no_tty().set_width(self.style.width as u16);
        if self.style.color {
            table.enforce_styling().style_text_only();
        }
        if !header.is_empty() {
            table.set_header(header.iter().map(|name| cell(name, Paint::Bold)));
        }
        for (paint, row) in rows {
            let paints = std::iter::once(paint).chain(std::iter::repeat(Paint::Plain));
            table.add_row(row.iter().zip(paints).map(|(text, paint)| cell(text, paint)));
        }
        // One column of wide characters, and its padding, must always fit.
        let narrowest = ColumnConstraint::LowerBoundary(comfy_table::Width::Fixed(4));
        for column in table.column_iter_mut() {
            column.set_padding((0, 2)).set_constraint(narrowest);
        }
        table.lines().for_each(|line| self.push(&line));
    }

    fn push(&mut self, line: &str) {
        self.out.push_str(line.trim_end());
        self.out.push('\n');
    }
}

fn cell(text: &str, paint: Paint) -> comfy_table::Cell {
    use comfy_table::{Attribute, Cell, Color};
    let cell = Cell::new(inert_lines(text));
    match paint {
        Paint::Plain => cell,
        Paint::Bold => cell.add_attribute(Attribute::Bold),
        Paint::Dim => cell.add_attribute(Attribute::Dim),
        Paint::Red => cell.fg(Color::DarkRed),
        Paint::Green => cell.fg(Color::DarkGreen),
        Paint::Yellow => cell.fg(Color::DarkYellow),
        Paint::Cyan => cell.fg(Color::DarkCyan),
    }
}
