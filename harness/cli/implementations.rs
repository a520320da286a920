//! The built-in implementations.

use entrospec_procedures::Implementation;

use crate::exit::Error;

/// Each with its own kernels only.
pub fn all() -> Vec<Implementation> {
    vec![
        entrospec_reference::implementation(),
        entrospec_fast::implementation(),
        entrospec_fixed::implementation(),
        entrospec_cycle::implementation(),
        entrospec_exact::implementation(),
    ]
}

/// What the others fall back on: `reference`, and the one set of kernels that TestU01's tests have.
pub fn base() -> Implementation {
    Implementation {
        testu01: entrospec_fast::implementation().testu01,
        ..entrospec_reference::implementation()
    }
}

/// The named implementation, completed with the base's kernels.
pub fn named(name: &str) -> Result<Implementation, Error> {
    let all = all();
    all.iter().find(|candidate| candidate.name == name).map(|found| found.over(&base())).ok_or_else(|| {
        let names: Vec<&str> = all.iter().map(|implementation| implementation.name).collect();
        Error::BadInput(format!("no implementation is named `{name}`; choose from {}", names.join(", ")))
    })
}

/// `fast`, completed with the base's kernels and then with `exact`'s: all that the documents' experiments need.
pub fn fastest() -> Implementation {
    entrospec_fast::implementation().over(&base()).over(&entrospec_exact::implementation())
}
