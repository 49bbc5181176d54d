//! The risks of an update for a terminal: each update's verdict, then each risk once.

use indexmap::IndexMap;

use super::console::{Console, Paint, Style};
use super::phrases;
use super::text::{counted, listed, shorten};
use crate::queries::risks::answer::{Outlook, Update};
use crate::report::{Exposure, Masked, Risk};

const LONGEST: usize = 900;
const VERSIONS: usize = 6;
const SECTIONS: [(Exposure, &str); 3] = [
    (Exposure::Exposed, "Exposed"),
    (Exposure::Unknown, "Could not decide"),
    (Exposure::NotExposed, "Not exposed"),
];

pub(crate) fn outlook(outlook: &Masked<Outlook>, style: &Style) -> String {
    let mut out = Console::new(style);
    match outlook.updates.as_slice() {
        [] => {}
        [update] => verdict(&mut out, update, &outlook.risks),
        _ => choices(&mut out, outlook),
    }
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
    out.gap();
    outlook.notes.iter().for_each(|note| out.text(0, Paint::Yellow, &shorten(note, LONGEST)));
    let scope = "This data does not say whether an update path exists; `oc adm upgrade` does.";
    out.text(0, Paint::Dim, scope);
    out.finish()
}

fn verdict(out: &mut Console, update: &Update, risks: &[Risk]) {
    let (word, paint) = standing(update.exposure);
    let from = update.from.as_deref().unwrap_or("an unknown version");
    let tally = match risks.len() {
        0 => "no risk is declared".into(),
        all => {
            let parts = SECTIONS.iter().filter_map(|(exposure, _)| {
                let count = risks.iter().filter(|risk| risk.exposure == *exposure).count();
                (count > 0).then(|| format!("{count} {}", standing(*exposure).0))
            });
            format!("{} ({})", counted(all, "known risk"), Vec::from_iter(parts).join(", "))
        }
    };
    let label = format!("{}  ", word.to_uppercase());
    out.labelled(&label, paint, Paint::Bold, &format!("{from} → {}: {tally}.", update.to));
    update.note.iter().for_each(|note| out.text(0, Paint::Plain, note));
}

fn choices(out: &mut Console, outlook: &Outlook) {
    let from = outlook.updates[0].from.as_deref().unwrap_or("an unknown version");
    let offered = counted(outlook.updates.len(), "update");
    out.text(0, Paint::Bold, &format!("The cluster is offered {offered} from {from}."));
    out.gap();
    let row = |update: &Update| {
        let (word, paint) = standing(update.exposure);
        let own = outlook.risks.iter().filter(|risk| risk.to.as_ref() == Some(&update.to));
        let open: Vec<_> = own
            .filter(|risk| risk.exposure != Exposure::NotExposed)
            .map(|risk| &*risk.name)
            .collect();
        let why = match &update.note {
            Some(note) if open.is_empty() && update.exposure == Exposure::Unknown => note.clone(),
            _ => open.join(", "),
        };
        (paint, vec![word.into(), update.to.clone(), why])
    };
    out.table(&["Exposure", "To", "Risks that may apply"], outlook.updates.iter().map(row));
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
    out.text(0, standing(risk.exposure).1, &shorten(&name, LONGEST));
    out.text(2, Paint::Plain, &shorten(&risk.message, LONGEST));
    let targets: Vec<_> = same.iter().filter_map(|risk| risk.to.as_ref()).collect();
    let targets = names_targets.then(|| format!("Updates to: {}", listed(&targets, VERSIONS)));
    let why = reason.map(|reason| format!("Why {}: {reason}", phrases::exposure(risk)));
    for line in targets.iter().chain(&why).chain(&risk.url) {
        out.text(2, Paint::Dim, &shorten(line, LONGEST));
    }
    out.gap();
}

fn standing(exposure: Exposure) -> (&'static str, Paint) {
    match exposure {
        Exposure::Exposed => ("exposed", Paint::Red),
        Exposure::Unknown => ("unknown", Paint::Yellow),
        Exposure::NotExposed => ("not exposed", Paint::Green),
    }
}
