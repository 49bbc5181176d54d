//! Sorts long lists of large items.

use std::cmp::Ordering;
use std::mem;

/// A stable sort that moves each item once, where the standard one needs room for half of them.
pub(crate) fn sort_in_place<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources: Vec<usize> = (0..items.len()).collect();
    sources.sort_by(|a, b| compare(&items[*a], &items[*b]));
    for start in 0..items.len() {
        // Each step of a cycle fills one place, and marks it as its own source.
        let (mut place, mut source) = (start, mem::replace(&mut sources[start], start));
        while source != start {
            items.swap(place, source);
            (place, source) = (source, mem::replace(&mut sources[source], source));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_is_that_of_a_stable_sort() {
        for length in 0..60_usize {
            let mut ours: Vec<_> = (0..length).map(|at| ((at * at + length) % 7, at)).collect();
            let mut standard = ours.clone();
            sort_in_place(&mut ours, |a, b| a.0.cmp(&b.0));
            standard.sort_by_key(|(key, _)| *key);
            assert_eq!(ours, standard);
        }
    }
}
