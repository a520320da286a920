//! Profiles and batteries: a built-in one by name, or a user's file.

use std::path::Path;

use entrospec_core::record;
use entrospec_procedures::health;
use entrospec_procedures::qualify::Profile;
use entrospec_procedures::testu01::Battery;

use super::files::SpecFile;
use super::yaml::Document;
use super::{BATTERY_SHELF, Catalogue, Embedded, PROFILE_SHELF, SpecError, files};

impl Catalogue {
    pub fn profile(&self, name: &str) -> Result<Profile, SpecError> {
        let file = shelved(&self.embedded, PROFILE_SHELF, name, Path::new(""))?;
        let text = file.text()?;
        let document = Document::new(&file.name, &text)?;
        let folder = Path::new(name).parent().unwrap_or(Path::new(""));
        let profile =
            document.parse::<Profile<String>>()?.resolve(|name| battery(&self.embedded, name, folder))?;
        profile.check().map_err(|(field, cause)| document.error(&[field], cause))?;
        Ok(profile)
    }

    /// The text of a profile, and of the user's own batteries that it names.
    pub fn profile_documents(&self, name: &str) -> Result<Vec<record::Document>, SpecError> {
        let profile = self.document(PROFILE_SHELF, name, Path::new(""))?;
        let named = Document::new(name, &profile.text)?.parse::<Profile<String>>()?.testu01;
        let folder = Path::new(name).parent().unwrap_or(Path::new(""));
        let batteries =
            named.each.iter().chain(&named.set).map(|name| self.document(BATTERY_SHELF, name, folder));
        let own = batteries.filter(|battery| !battery.as_ref().is_ok_and(|battery| battery.built_in));
        [Ok(profile)].into_iter().chain(own).collect()
    }

    /// The text of a battery, if it is the user's own.
    pub fn battery_document(&self, name: &str) -> Result<Option<record::Document>, SpecError> {
        Ok(Some(self.document(BATTERY_SHELF, name, Path::new(""))?).filter(|battery| !battery.built_in))
    }

    fn document(&self, shelf: &str, name: &str, folder: &Path) -> Result<record::Document, SpecError> {
        let file = shelved(&self.embedded, shelf, name, folder)?;
        Ok(record::Document { name: name.into(), built_in: file.is_built_in(), text: file.text()? })
    }

    pub fn monitor_profile(&self, name: &str) -> Result<health::Profile, SpecError> {
        let file = shelved(&self.embedded, &format!("{PROFILE_SHELF}/monitor"), name, Path::new(""))?;
        Document::new(&file.name, &file.text()?)?.parse()
    }

    pub fn battery(&self, name: &str) -> Result<Battery, SpecError> {
        battery(&self.embedded, name, Path::new(""))
    }
}

pub(super) fn battery(embedded: &Embedded, name: &str, folder: &Path) -> Result<Battery, SpecError> {
    read_battery(&shelved(embedded, BATTERY_SHELF, name, folder)?)
}

pub(super) fn read_battery(file: &SpecFile) -> Result<Battery, SpecError> {
    let text = file.text()?;
    let document = Document::new(&file.name, &text)?;
    let battery: Battery = document.parse()?;
    let index = |test: Option<usize>| test.map(|index| index.to_string()).unwrap_or_default();
    battery.check().map_err(|(test, cause)| document.error(&["tests", &index(test)], cause))?;
    Ok(battery)
}

/// The built-in file of that name on a shelf, or else the user's, from `folder`.
fn shelved(embedded: &Embedded, shelf: &str, name: &str, folder: &Path) -> Result<SpecFile, SpecError> {
    let mut known = files::built_in(embedded);
    known.retain(|file| file.stem.rsplit_once('/').is_some_and(|(parent, _)| parent == shelf));
    let names: Vec<String> = known.iter().map(|file| file.stem[shelf.len() + 1..].into()).collect();
    match names.iter().position(|known| known.eq_ignore_ascii_case(name)) {
        Some(index) => Ok(known.swap_remove(index)),
        None if folder.join(name).is_file() => Ok(files::on_disk(&folder.join(name))?.remove(0)),
        None => {
            let cause = format!("neither a file nor one of the built-in {shelf} ({})", names.join(", "));
            Err(SpecError::in_file(name, cause))
        }
    }
}
