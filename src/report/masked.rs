//! Proof, as a type, that an answer has had its credentials masked.

use std::ops::Deref;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::redact;

/// Renderers take only this. It can be made only by masking, and cannot be changed afterwards.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Masked<T>(T);

impl<T: Serialize + DeserializeOwned> Masked<T> {
    pub(crate) fn new(answer: T) -> Self {
        Self(redact::mask_all(answer))
    }

    /// Also replaces these hosts and domains, and any address.
    pub(crate) fn anonymized(self, hosts: &[String], domains: &[String]) -> Self {
        Self(redact::anonymize(self.0, hosts, domains))
    }

    pub(crate) fn into_inner(self) -> T {
        self.0
    }
}

impl<T> Deref for Masked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
