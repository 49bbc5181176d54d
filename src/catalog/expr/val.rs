//! The values that expressions work on.

use std::cell::{OnceCell, RefCell};
use std::cmp::Ordering;
use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use smol_str::SmolStr;

use crate::base::redact::{MASKED, mask};
use crate::base::text::listed;
use crate::base::time::Time;
use crate::base::value::Value;
use crate::cluster::hit::{Gap, Hit};
use crate::cluster::object::Object;
use crate::report::Subject;

pub(crate) type Answer<'a> = Result<Val<'a>, Fault>;

#[derive(Clone, Debug)]
pub(crate) enum Fault {
    /// The answer depends on data that is missing.
    Unknown(Rc<Gap>),
    /// The expression is wrong.
    Broken(String),
}

#[derive(Clone, Debug)]
pub(crate) enum Val<'a> {
    Plain(Value),
    Whole(Row<'a>),
    /// A field of a row, with its name, so that it can be cited. A credential, and whatever is
    /// made from one, has the name [`MASKED`].
    Part(Row<'a>, SmolStr, Value),
    List(Rc<List<'a>>),
}

#[derive(Clone, Debug)]
pub(crate) enum Row<'a> {
    Object(&'a Object),
    Hit(Rc<Hit>),
}

#[derive(Debug)]
pub(crate) struct List<'a> {
    pub(crate) items: Vec<Val<'a>>,
    /// Why there may be more items than these.
    pub(crate) gap: Option<Rc<Gap>>,
    /// The steps that it takes to go through the items, and through theirs.
    weight: u64,
    /// One for each key that the list has been joined on.
    indexes: RefCell<HashMap<String, Index<'a>>>,
    /// Answers that depend on this list alone, by the address of the node that asked.
    answers: RefCell<Vec<(usize, Answer<'a>)>>,
}

/// For each key, the positions of its items, and the list of them once it has been asked for.
type Index<'a> = HashMap<String, (Vec<usize>, OnceCell<Val<'a>>)>;

impl Row<'_> {
    pub(crate) fn hit(&self) -> Option<&Hit> {
        match self {
            Self::Object(_) => None,
            Self::Hit(hit) => Some(hit),
        }
    }

    pub(crate) fn subject(&self) -> Option<Subject> {
        match self {
            Self::Object(object) => Some(object.subject()),
            Self::Hit(hit) => hit.subject.clone(),
        }
    }

    pub(crate) fn node(&self) -> Option<&str> {
        match self {
            Self::Object(object) => object.node(),
            Self::Hit(hit) => hit.node.as_deref(),
        }
    }
}

impl<'a> Val<'a> {
    pub(crate) const NULL: Self = Self::Plain(Value::Null);

    pub(crate) fn of(value: impl Into<Value>) -> Self {
        Self::Plain(value.into())
    }

    pub(crate) fn hit(hit: Hit) -> Self {
        Self::Whole(Row::Hit(Rc::new(hit)))
    }

    pub(crate) fn list(items: impl IntoIterator<Item = Self>, gap: Option<Rc<Gap>>) -> Self {
        Self::List(List::new(items.into_iter().collect(), gap))
    }

    /// The steps that it takes to go through this value.
    pub(super) fn weight(&self) -> u64 {
        match self {
            Self::Plain(value) => weight_with_parts(value),
            // No rule can make what was collected any larger, so its depth need not be paid for.
            Self::Part(_, _, value) => weight_of(value, |_| 1),
            Self::Whole(_) => 1,
            Self::List(list) => list.weight,
        }
    }

    pub(crate) fn row(&self) -> Option<&Row<'a>> {
        match self {
            Self::Whole(row) | Self::Part(row, ..) => Some(row),
            Self::Plain(_) | Self::List(_) => None,
        }
    }

    pub(super) fn object(&self) -> Option<&'a Object> {
        match self {
            Self::Whole(Row::Object(object)) => Some(object),
            _ => None,
        }
    }

    /// The data itself, for everything but hits and lists of rows.
    pub(crate) fn data(&self) -> Option<&Value> {
        match self {
            Self::Plain(value) | Self::Part(_, _, value) => Some(value),
            Self::Whole(Row::Object(object)) => Some(&object.value),
            Self::Whole(Row::Hit(_)) | Self::List(_) => None,
        }
    }

    pub(crate) fn is_null(&self) -> bool {
        self.data().is_some_and(Value::is_null)
    }

    pub(crate) fn as_str(&self) -> Option<&str> {
        self.data()?.as_str()
    }

    /// A time, or a condition's last transition.
    pub(crate) fn as_time(&self) -> Option<Time> {
        let value = self.data()?;
        Time::parse(value.as_str().or_else(|| value.text("lastTransitionTime"))?)
    }

    pub(super) fn as_number(&self) -> Option<f64> {
        match self.data()? {
            Value::Int(number) => Some(*number as f64),
            Value::Uint(number) => Some(*number as f64),
            Value::Float(number) => Some(*number),
            _ => None,
        }
    }

    /// Another value from the same row.
    pub(super) fn part(&self, name: &str, value: Value) -> Self {
        let name = if self.is_secret() { MASKED } else { name };
        match self.row() {
            Some(row) => Self::Part(row.clone(), name.into(), value),
            None => Self::Plain(value),
        }
    }

    /// Text that was taken from `whole`, which is this value's text.
    pub(super) fn piece(&self, whole: &str, text: &str) -> Self {
        let is_secret = whole.contains(text) && is_masked_in([whole], text);
        self.part(if is_secret { MASKED } else { "message" }, text.into())
    }

    fn is_secret(&self) -> bool {
        matches!(self, Self::Part(_, name, _) if name == MASKED)
    }

    /// This value, or an item of it, if that is a credential.
    pub(super) fn secret(&self) -> Option<&Self> {
        match self {
            Self::List(list) => list.items.iter().find_map(Self::secret),
            _ => self.is_secret().then_some(self),
        }
    }

    /// As it may be shown. Out of its line, a credential no longer looks like one, so the masking of
    /// output would miss it.
    pub(crate) fn masked(&self) -> Self {
        match self {
            Self::Part(_, _, Value::Str(_) | Value::List(_) | Value::Map(_))
                if self.is_secret() =>
            {
                self.part("message", MASKED.into())
            }
            Self::Part(Row::Hit(_), name, Value::Map(captures)) if name == "captures" => {
                Self::of(Value::map(
                    captures
                        .iter()
                        .map(|(key, _)| (key.clone(), self.field(key).masked().to_value())),
                ))
            }
            Self::List(list) => Self::list(list.items.iter().map(Self::masked), list.gap.clone()),
            _ => self.clone(),
        }
    }

    /// Null if there is no such field, since Kubernetes omits what is false or empty.
    pub(super) fn field(&self, name: &str) -> Self {
        match self {
            Self::Whole(Row::Hit(hit)) => self.part(name, hit.field(name)),
            Self::Part(Row::Hit(hit), field, captures) if field == "captures" => {
                let quotes =
                    hit.evidence.iter().map(|evidence| &*evidence.text).chain([&*hit.text]);
                let capture = captures.get(name);
                let is_secret = capture.as_str().is_some_and(|text| is_masked_in(quotes, text));
                self.part(if is_secret { MASKED } else { name }, capture.clone())
            }
            _ => self.part(name, self.data().map_or(Value::Null, |data| data.get(name).clone())),
        }
    }

    /// A map lists its keys, and null lists nothing.
    pub(crate) fn as_list(&self) -> Rc<List<'a>> {
        let name = if let Self::Part(_, name, _) = self { name.as_str() } else { "" };
        let items = match (self, self.data()) {
            (Self::List(list), _) => return Rc::clone(list),
            (_, Some(Value::List(items))) => {
                items.iter().map(|item| self.part(name, item.clone())).collect()
            }
            (Self::Whole(_), _) => vec![self.clone()],
            (_, Some(Value::Map(entries))) => {
                entries.iter().map(|(key, _)| Self::of(key.clone())).collect()
            }
            _ => Vec::new(),
        };
        List::new(items, None)
    }

    pub(super) fn is_list(&self) -> bool {
        matches!(self, Self::List(_)) || matches!(self.data(), Some(Value::List(_)))
    }

    pub(crate) fn to_value(&self) -> Value {
        match self {
            Self::List(list) => Value::list(list.items.iter().map(Self::to_value)),
            Self::Whole(Row::Hit(hit)) => hit.text.as_str().into(),
            _ => self.data().cloned().unwrap_or_default(),
        }
    }

    pub(super) fn equals(&self, other: &Self) -> bool {
        match (self.data(), other.data()) {
            (Some(Value::Float(_)), _) | (_, Some(Value::Float(_))) => {
                self.as_number() == other.as_number()
            }
            (Some(a), Some(b)) => a == b,
            _ => self.to_value() == other.to_value(),
        }
    }

    /// `None` if either is null, or they are of different types.
    pub(super) fn compare(&self, other: &Self) -> Option<Ordering> {
        match (self.data()?, other.data()?) {
            (Value::Str(a), Value::Str(b)) => Some(a.cmp(b)),
            (Value::Int(a), Value::Int(b)) => Some(a.cmp(b)),
            _ => self.as_number()?.partial_cmp(&other.as_number()?),
        }
    }

    /// An absent flag is false.
    pub(crate) fn truth(&self) -> Result<bool, Fault> {
        match (self, self.data()) {
            (_, Some(Value::Bool(flag))) => Ok(*flag),
            // A field of the wrong type is the input's fault, and not the rule's.
            (_, Some(Value::Null)) | (Self::Part(..), _) => Ok(false),
            _ => Err(Fault::Broken(format!("expected true or false, and got `{self}`"))),
        }
    }
}

/// Whether masking takes `piece` out of these texts, and would not know it on its own.
fn is_masked_in<'t>(texts: impl IntoIterator<Item = &'t str>, piece: &str) -> bool {
    let mut masked = texts.into_iter().map(mask).filter(|text| text.contains(MASKED)).peekable();
    masked.peek().is_some()
        && !masked.any(|text| text.contains(piece))
        && !mask(piece).contains(MASKED)
}

fn weight_of(value: &Value, of_part: impl Fn(&Value) -> u64) -> u64 {
    let parts = value.items().iter().chain(value.entries().iter().map(|(_, part)| part));
    1 + value.as_str().map_or(0, |text| text.len() as u64 / 8) + parts.map(of_part).sum::<u64>()
}

fn weight_with_parts(value: &Value) -> u64 {
    weight_of(value, weight_with_parts)
}

impl<'a> List<'a> {
    fn new(items: Vec<Val<'a>>, gap: Option<Rc<Gap>>) -> Rc<Self> {
        let weight = items.iter().map(Val::weight).fold(1, u64::saturating_add);
        Rc::new(Self {
            items,
            gap,
            weight,
            indexes: RefCell::default(),
            answers: RefCell::default(),
        })
    }

    /// Works an answer out only the first time that `asker` asks for it.
    pub(super) fn remembered(&self, asker: usize, work: impl FnOnce() -> Answer<'a>) -> Answer<'a> {
        if let Some((_, answer)) = self.answers.borrow().iter().find(|(known, _)| *known == asker) {
            return answer.clone();
        }
        let answer = work();
        self.answers.borrow_mut().push((asker, answer.clone()));
        answer
    }

    /// The items whose key is `wanted`. The index is built once, so a join is linear.
    pub(super) fn lookup(
        &self,
        index: &str,
        key: impl Fn(&Val<'a>) -> String,
        wanted: &Val,
    ) -> Val<'a> {
        let mut indexes = self.indexes.borrow_mut();
        let by_key = indexes.entry(index.to_owned()).or_insert_with(|| {
            let mut by_key = Index::new();
            for (position, item) in self.items.iter().enumerate() {
                by_key.entry(key(item)).or_default().0.push(position);
            }
            by_key
        });
        let list = |positions: &[usize]| {
            Val::list(positions.iter().map(|at| self.items[*at].clone()), self.gap.clone())
        };
        match by_key.get(&wanted.to_string()).filter(|_| !wanted.is_null()) {
            Some((positions, found)) => found.get_or_init(|| list(positions)).clone(),
            None => list(&[]),
        }
    }

    /// For answers that an unseen item could change.
    pub(super) fn whole(&self) -> Result<&[Val<'a>], Fault> {
        self.gap.clone().map_or(Ok(&self.items), |gap| Err(Fault::Unknown(gap)))
    }
}

/// As a message shows it: objects by name, and long lists cut short.
impl fmt::Display for Val<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(Row::Object(object)) => f.write_str(&object.name),
            Self::Whole(Row::Hit(hit)) => f.write_str(&hit.text),
            _ if self.is_list() => {
                let items: Vec<String> = self.as_list().items.iter().map(Self::to_string).collect();
                f.write_str(&listed(&items))
            }
            Self::Plain(value) | Self::Part(_, _, value) => value.fmt(f),
            Self::List(_) => Ok(()),
        }
    }
}
