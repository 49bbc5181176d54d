//! Go or no-go, for a terminal or a ticket: the verdict, then each blocker and each risk once.

use indexmap::{IndexMap, IndexSet};

use super::console::{Console, Paint, Style};
use super::markup::Markup;
use super::phrases;
use super::text::{counted, listed, shorten};
use crate::queries::risks::answer::{Blocker, Outlook, Readiness, Update};
use crate::report::{Exposure, Masked, Risk};

const LONGEST: usize = 900;
const BLOCKERS: usize = 20;
const VERSIONS: usize = 6;
const SECTIONS: [(Exposure, &str); 3] = [
    (Exposure::Exposed, "Exposed"),
    (Exposure::Unknown, "Could not decide"),
    (Exposure::NotExposed, "Not exposed"),
];

pub(crate) fn outlook(outlook: &Masked<Outlook>, style: &Style) -> String {
    let mut out = Console::new(style);
    let (word, paint, summary) = verdict(outlook);
    out.labelled(&format!("{}  ", word.to_uppercase()), paint, Paint::Bold, &summary);
    match outlook.updates.as_slice() {
        [] => {}
        [update] => update.note.iter().for_each(|note| out.text(0, Paint::Plain, note)),
        updates => {
            out.gap();
            let row = |update: &Update| {
                let (word, paint) = readiness(update.readiness);
                (paint, vec![word.into(), update.to.clone(), reasons(update, outlook)])
            };
            out.table(&["Readiness", "To", "Why"], updates.iter().map(row));
        }
    }
    let blockers = blockers(outlook);
    if !blockers.is_empty() {
        out.heading("Blockers");
    }
    for (blocker, targets) in blockers.iter().take(BLOCKERS) {
        out.text(0, Paint::Red, &shorten(&blocker.message, LONGEST));
        out.facts(2, &Vec::from_iter([blocker.rule.clone()].into_iter().chain(targets.clone())));
        out.prose(2, &blocker.remediation);
        out.gap();
    }
    phrases::more(blockers.len(), BLOCKERS).iter().for_each(|more| out.text(0, Paint::Red, more));
    for (exposure, title) in SECTIONS {
        let mut alike: IndexMap<_, Vec<&Risk>> = IndexMap::new();
        for risk in outlook.risks.iter().filter(|risk| risk.exposure == exposure) {
            alike.entry((&risk.name, &risk.message, &risk.reason)).or_default().push(risk);
        }
        if !alike.is_empty() {
            out.heading(title);
        }
        alike.values().for_each(|same| risk(&mut out, same, outlook.updates.len() > 1));
    }
    out.heading("Not checked");
    for caveat in caveats(outlook) {
        out.labelled("- ", Paint::Dim, Paint::Plain, &shorten(caveat, LONGEST));
    }
    out.finish()
}

pub(crate) fn ticket(outlook: &Masked<Outlook>, markup: Markup) -> String {
    markup.write(|ticket| {
        let (word, _, summary) = verdict(outlook);
        ticket.verdict(word, &summary);
        match outlook.updates.as_slice() {
            [update] => update.note.iter().for_each(|note| ticket.paragraph(note)),
            updates => ticket.list(updates, |ticket, update| {
                let line = format!("{}: {}", update.to, reasons(update, outlook));
                (0, ticket.labelled(readiness(update.readiness).0, &line))
            }),
        }
        let blockers = blockers(outlook);
        if !blockers.is_empty() {
            ticket.heading(2, "Blockers");
        }
        for (blocker, targets) in ticket.first_items(&blockers) {
            ticket.heading(3, &blocker.rule);
            [&blocker.message].into_iter().chain(targets).for_each(|line| ticket.paragraph(line));
            ticket.steps(&blocker.remediation);
        }
        ticket.risks(&outlook.risks);
        ticket.heading(2, "Not checked");
        ticket.list(&caveats(outlook), |ticket, caveat| (0, ticket.prose(caveat)));
    })
}

/// Of several updates, the best one speaks, since the user needs only one.
fn verdict(outlook: &Outlook) -> (&'static str, Paint, String) {
    let updates = &outlook.updates;
    let count = |wanted| updates.iter().filter(|update| update.readiness == wanted).count();
    let best = [Readiness::Go, Readiness::Unknown, Readiness::NoGo]
        .into_iter()
        .find(|one| count(*one) > 0);
    let from =
        updates.first().and_then(|update| update.from.as_deref()).unwrap_or("an unknown version");
    let summary = match updates.as_slice() {
        [] => "The input gives no version, so there is no update to assess. Name one with --to."
            .into(),
        [update] => format!("{from} → {}: {}.", update.to, reasons(update, outlook)),
        _ => format!(
            "Of {} on offer from {from}: {} go, {} no-go, {} unknown.",
            counted(updates.len(), "update"),
            count(Readiness::Go),
            count(Readiness::NoGo),
            count(Readiness::Unknown),
        ),
    };
    let (word, paint) = readiness(best.unwrap_or(Readiness::Unknown));
    (word, paint, summary)
}

/// "2 blockers; exposed to A and B".
fn reasons(update: &Update, outlook: &Outlook) -> String {
    let blockers = match (update.blockers.len(), update.unchecked.is_empty()) {
        (0, true) => "nothing in the cluster blocks it".into(),
        (0, false) => "not every blocker could be checked".into(),
        (count, _) => counted(count, "blocker"),
    };
    let own = || outlook.risks.iter().filter(|risk| risk.to.as_ref() == Some(&update.to));
    let worst: Vec<&str> =
        own().filter(|risk| risk.exposure == update.exposure).map(|risk| &*risk.name).collect();
    let risks = match (update.exposure, worst.len()) {
        (Exposure::Exposed, _) => format!("exposed to {}", listed(&worst, VERSIONS)),
        (Exposure::Unknown, 0) => "its published risks are not known".into(),
        (Exposure::Unknown, _) => format!("may be exposed to {}", listed(&worst, VERSIONS)),
        (Exposure::NotExposed, 0) => "no risk is declared".into(),
        (Exposure::NotExposed, count) => {
            format!("not exposed to its {}", counted(count, "known risk"))
        }
    };
    format!("{blockers}; {risks}")
}

/// Each once, with the updates that it blocks unless it blocks them all.
fn blockers(outlook: &Outlook) -> Vec<(&Blocker, Option<String>)> {
    let mut targets: IndexMap<&Blocker, Vec<&str>> = IndexMap::new();
    for update in &outlook.updates {
        update
            .blockers
            .iter()
            .for_each(|blocker| targets.entry(blocker).or_default().push(&update.to));
    }
    let scope = |targets: Vec<&str>| {
        (targets.len() < outlook.updates.len())
            .then(|| format!("Blocks only {}", listed(&targets, VERSIONS)))
    };
    targets.into_iter().map(|(blocker, targets)| (blocker, scope(targets))).collect()
}

fn caveats(outlook: &Outlook) -> Vec<&str> {
    let of_updates = outlook.updates.iter().flat_map(|update| {
        let is_told_above = outlook.updates.len() == 1 || update.exposure != Exposure::Unknown;
        update.unchecked.iter().chain(update.note.iter().filter(move |_| !is_told_above))
    });
    let all = of_updates.chain(&outlook.notes).map(String::as_str);
    let scope = "Whether an update path exists. `oc adm upgrade` says that.";
    IndexSet::<&str>::from_iter(all.chain([scope])).into_iter().collect()
}

fn readiness(readiness: Readiness) -> (&'static str, Paint) {
    match readiness {
        Readiness::Go => ("go", Paint::Green),
        Readiness::NoGo => ("no-go", Paint::Red),
        Readiness::Unknown => ("unknown", Paint::Yellow),
    }
}

/// One risk, as it stands for one or more targets.
fn risk(out: &mut Console, same: &[&Risk], names_targets: bool) {
    let risk = same[0];
    let reason = risk.reason.as_deref().map(|reason| shorten(reason, LONGEST));
    if risk.exposure == Exposure::NotExposed {
        let line = reason.map_or(risk.name.clone(), |reason| format!("{}: {reason}", risk.name));
        return out.labelled("- ", Paint::Dim, Paint::Plain, &line);
    }
    let mut fixes: Vec<_> = same.iter().filter_map(|risk| risk.fixed_in.as_ref()).collect();
    fixes.dedup();
    let fixed = (!fixes.is_empty()).then(|| format!(" (fixed in {})", listed(&fixes, VERSIONS)));
    let name = format!("{}{}", risk.name, fixed.unwrap_or_default());
    let paint = if risk.exposure == Exposure::Exposed { Paint::Red } else { Paint::Yellow };
    out.text(0, paint, &shorten(&name, LONGEST));
    out.text(2, Paint::Plain, &shorten(&risk.message, LONGEST));
    let targets: Vec<_> = same.iter().filter_map(|risk| risk.to.as_ref()).collect();
    let targets = names_targets.then(|| format!("Updates to: {}", listed(&targets, VERSIONS)));
    let why = reason.map(|reason| format!("Why {}: {reason}", phrases::exposure(risk)));
    for line in targets.iter().chain(&why).chain(&risk.url) {
        out.text(2, Paint::Dim, &shorten(line, LONGEST));
    }
    out.gap();
}
