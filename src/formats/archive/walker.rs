//! The state of one walk, which decides what to open and whose fault damage is.
//!
//! A cut breaks every layer inside it at once. So a layer returns its damage, and the
//! archive around it either reports that and goes on, or is broken too and passes it on.

use super::limits::{MAX_NAME, Usage};
use super::name;
use super::stream::{Fault, Stream};
use super::visitor::{Damage, Visitor};

/// Visits a member of an archive, which may be an archive in its turn.
pub(super) type Open = fn(&mut Walker, &str, &mut Stream) -> Result<(), Damage>;

pub(super) struct Walker<'a> {
    pub(super) visitor: &'a mut dyn Visitor,
    pub(super) usage: &'a Usage,
    /// How many layers of archive and compression are open.
    pub(super) depth: usize,
}

impl<'a> Walker<'a> {
    pub(super) fn new(visitor: &'a mut dyn Visitor, usage: &'a Usage) -> Self {
        Self { visitor, usage, depth: 0 }
    }

    pub(super) fn admits(&mut self, path: &str) -> bool {
        !name::is_macos_metadata(path) && self.visitor.wants(path)
    }

    /// Names a member of an archive, and says whether to open it.
    pub(super) fn admits_member(&mut self, archive: &str, name: &str) -> (String, bool) {
        if name.len() > MAX_NAME {
            let path = name::of_member(archive, &name[..name.floor_char_boundary(100)]);
            let reason = format!("name is longer than the limit of {MAX_NAME} bytes");
            self.report(Damage::hiding(&path, reason));
            return (path, false);
        }
        let path = name::of_member(archive, name);
        let is_wanted = self.admits(&path);
        (path, is_wanted)
    }

    pub(super) fn report(&mut self, damage: Damage) {
        self.visitor.damage(damage);
    }

    /// Settles whose fault it is if a member was damaged. `stored` is how reading its bytes from
    /// the archive went. If that failed too, the archive is broken and cannot go on.
    pub(super) fn close_member(
        &mut self,
        outcome: Result<(), Damage>,
        stored: Result<(), Fault>,
    ) -> Result<(), Damage> {
        if let Err(damage) = outcome {
            stored.map_err(|fault| Damage::in_member(&damage.path, fault))?;
            self.report(damage);
        }
        Ok(())
    }
}
