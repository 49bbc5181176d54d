//! A rule's explanation for a terminal: the outcome first, and then each step towards it.

use super::console::{Console, Paint, Style};
use super::phrases;
use super::text::{counted, shorten};
use crate::queries::explain::answer::{
    Binding, Clause, Explanation, Item, MissingData, NamedValue, Ranked, Sample, SampleStatus,
    Truth,
};
use crate::report::{Masked, Outcome};

const QUOTE: usize = 420;
const DEFINITION: usize = 100;
const ALWAYS_SHOWN: usize = 2;

pub(crate) fn explain(explanation: &Masked<Explanation>, style: &Style) -> String {
    let mut console = Console::new(style);
    let out = &mut console;
    let paint = match explanation.outcome {
        Outcome::Found | Outcome::Broken => Paint::Red,
        Outcome::Clear | Outcome::NotApplicable => Paint::Green,
        Outcome::NotChecked => Paint::Yellow,
    };
    let label = format!("{}  ", phrases::outcome(explanation.outcome).to_uppercase());
    out.labelled(&label, paint, Paint::Bold, &explanation.why);
    out.facts(0, &[explanation.rule.clone(), explanation.title.clone()]);
    section(out, "Missing", &explanation.missing, |out, missing| missing_data(out, 0, "", missing));
    section(out, "In the report", &explanation.findings, finding);
    section(out, "Applies", &explanation.applies, |out, condition| clause(out, 0, condition, &[]));
    section(out, "Inputs", &explanation.inputs, input);
    if explanation.items_judged > 1 {
        let title = format!("Clauses, over {}", counted(explanation.items_judged, "item"));
        section(out, &title, &explanation.when, |out, tally| {
            out.text(0, Paint::Plain, &tally.clause);
            let counts =
                [(tally.holds, "true"), (tally.fails, "false"), (tally.undecided, "unknown")];
            out.facts(2, &nonzero(counts));
        });
    }
    let (fired, missed): (Vec<&Item>, Vec<&Item>) =
        explanation.items.iter().partition(|item| item.fired);
    let lists = [
        ("Fired", fired, explanation.items_fired),
        ("Nearest misses", missed, explanation.items_judged - explanation.items_fired),
    ];
    for (title, items, total) in lists {
        let cut = if total > items.len() {
            format!(", {} of {total}", items.len())
        } else {
            String::new()
        };
        section(out, &format!("{title}{cut}"), &items, |out, shown| item(out, shown));
    }
    out.gap();
    out.caveats(&[], &explanation.problems);
    console.finish().trim_end().to_owned() + "\n"
}

fn section<T>(out: &mut Console, title: &str, all: &[T], write: impl Fn(&mut Console, &T)) {
    if !all.is_empty() {
        out.heading(title);
    }
    all.iter().for_each(|entry| write(out, entry));
}

fn nonzero<const N: usize>(counts: [(usize, &str); N]) -> Vec<String> {
    let counts = counts.into_iter().filter(|(count, _)| *count > 0);
    counts.map(|(count, what)| format!("{count} {what}")).collect()
}

fn missing_data(out: &mut Console, indent: usize, label: &str, missing: &MissingData) {
    out.text(indent, Paint::Yellow, &format!("{label}{}", missing.reason));
    missing.collect.iter().for_each(|command| out.command(indent + 2, command));
}

fn finding(out: &mut Console, Ranked { rank, caused_by_rule, finding }: &Ranked) {
    let label = format!("#{rank} {}: ", phrases::standing(finding));
    out.labelled(&label, finding.severity.into(), Paint::Plain, &shorten(&finding.message, QUOTE));
    let cause = caused_by_rule.as_ref().map(|rule| format!("a consequence of {rule}"));
    let facts =
        [Some(finding.id.clone()), cause, phrases::because(finding), phrases::seen(finding)];
    out.facts(2, &facts.into_iter().flatten().collect::<Vec<_>>());
}

fn input(out: &mut Console, input: &Binding) {
    let noun = if input.patterns.is_empty() { "object" } else { "hit" };
    let count = input.count.map_or("unknown".into(), |count| counted(count, noun));
    let others =
        nonzero([(input.recovered, "of them recovered"), (input.fell_short, "more fell short")]);
    let counts = [vec![count], others].concat().join(", ");
    out.labelled(&format!("{}: ", input.name), Paint::Bold, Paint::Plain, &counts);
    input
        .patterns
        .iter()
        .for_each(|pattern| out.labelled("  pattern: ", Paint::Dim, Paint::Plain, pattern));
    out.facts(2, &input.asks);
    input.partial.iter().for_each(|missing| missing_data(out, 2, "Partial: ", missing));
    input.samples.iter().for_each(|shown| sample(out, shown));
    let total = input.count.unwrap_or_default() + input.fell_short;
    phrases::more(total, input.samples.len()).iter().for_each(|more| out.text(2, Paint::Dim, more));
    out.gap();
}

fn sample(out: &mut Console, sample: &Sample) {
    let (word, paint) = match sample.status {
        SampleStatus::Selected => return out.source(2, &sample.evidence),
        SampleStatus::Active => ("active", Paint::Red),
        SampleStatus::Recovered => ("recovered", Paint::Green),
        SampleStatus::FellShort => ("fell short", Paint::Yellow),
    };
    let why = sample.why.as_ref().map(|why| format!(": {why}")).unwrap_or_default();
    out.labelled("  - ", Paint::Dim, paint, &format!("{word}{why}"));
    out.source(4, &sample.evidence);
    let facts = [
        sample.count.filter(|count| *count > 1).map(|count| format!("{count} times")),
        sample
            .first_seen
            .filter(|first| Some(*first) != sample.last_seen)
            .map(|first| format!("first {first}")),
        sample.last_seen.map(|time| format!("last {time}")),
    ];
    out.facts(4, &facts.into_iter().flatten().collect::<Vec<_>>());
    let text = shorten(&sample.evidence.text, QUOTE);
    out.hanging(("    │ ", "    │ "), Paint::Dim, Paint::Plain, &text);
}

fn item(out: &mut Console, item: &Item) {
    item.names.iter().for_each(|name| named_value(out, 0, Paint::Bold, name));
    // A false clause is shown next, and says why the item did not fire.
    if !item.clauses.iter().any(|clause| clause.key == "when" && clause.value == Truth::False) {
        out.labelled("  → ", Paint::Dim, Paint::Plain, &shorten(&item.why, QUOTE));
    }
    clauses(out, 2, &item.clauses);
    for bug in &item.bugs {
        let label = format!("  {} ", bug.id);
        out.labelled(
            &label,
            Paint::Bold,
            Paint::Plain,
            &format!("is {}: {}", bug.confidence, bug.why),
        );
        clauses(out, 4, &bug.clauses);
    }
    out.gap();
}

fn clauses(out: &mut Console, indent: usize, all: &[Clause]) {
    all.iter().enumerate().for_each(|(index, shown)| clause(out, indent, shown, &all[..index]));
}

fn clause(out: &mut Console, indent: usize, clause: &Clause, earlier: &[Clause]) {
    let (word, paint) = match clause.value {
        Truth::True => ("true", Paint::Green),
        Truth::False => ("false", Paint::Red),
        Truth::Unknown => ("unknown", Paint::Yellow),
        Truth::Broken => ("broken", Paint::Red),
    };
    let label = format!("{:indent$}{word:<8}", "");
    let text = match clause.key.as_str() {
        "when" | "applies" => clause.clause.clone(),
        key => format!("{key}: {}", clause.clause),
    };
    out.labelled(&label, paint, Paint::Plain, &text);
    clause.reason.iter().for_each(|reason| out.text(label.len() + 2, Paint::Yellow, reason));
    for (position, term) in clause.data.iter().enumerate() {
        // Clauses often read the same values, which are not shown again.
        if position < ALWAYS_SHOWN || !earlier.iter().any(|other| other.data.contains(term)) {
            named_value(out, label.len(), Paint::Dim, term);
        }
    }
}

fn named_value(out: &mut Console, indent: usize, paint: Paint, named_value: &NamedValue) {
    let definition = named_value
        .definition
        .as_ref()
        .map(|definition| format!(" = {}", shorten(definition, DEFINITION)));
    let name = format!("{}{}", named_value.expression, definition.unwrap_or_default());
    let values = named_value.values.join(" | ");
    let text = match named_value.times {
        times if times > 1 && named_value.definition.is_none() => {
            format!("{name} (×{times}, ending with) = {values}")
        }
        _ => format!("{name} = {values}"),
    };
    let margin = " ".repeat(indent);
    out.hanging((&format!("{margin}· "), &format!("{margin}  ")), Paint::Dim, paint, &text);
}
