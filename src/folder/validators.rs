//! Asking a folder's validators whether an input is legal.

use super::contents::{CaseSource, Flags};
use super::fault::{Fault, Origin};
use super::files::last_part;
use super::programs::Programs;
use crate::problem::significant_lines;
use crate::system::Exit;
use crate::toolchain::{Call, Helper};

/// What a validator made of an input.
pub(crate) enum Admission<'a> {
    /// The text as it passed. It may have lost white space at the ends of its lines.
    Valid(String),
    Invalid {
        validator: &'a str,
        said: String,
    },
}

impl<'a> Programs<'a> {
    /// For the user's own input. A validator that refuses the folder's own too is itself at fault.
    pub(crate) fn admit_given(&self, text: &str) -> Result<Admission<'a>, Fault> {
        let admission = self.admit(text, &self.folder.flags(), &Origin::Given)?;
        if matches!(admission, Admission::Invalid { .. }) {
            self.require_own_input_valid()?;
        }
        Ok(admission)
    }

    /// Tries the first case that is a file, or else a generated one.
    fn require_own_input_valid(&self) -> Result<(), Fault> {
        for case in &self.folder.cases {
            if let CaseSource::File(file) = &case.source {
                let text = self.folder.files().text(file)?;
                return self.require_valid(&text, &case.flags, &Origin::File(file.clone())).map(drop);
            }
        }
        self.folder.generators.first().map_or(Ok(()), |generator| self.generate_valid(generator, 0).map(drop))
    }

    pub(super) fn require_valid(&self, text: &str, flags: &Flags, on: &Origin) -> Result<String, Fault> {
        match self.admit(text, flags, on)? {
            Admission::Valid(text) => Ok(text),
            Admission::Invalid { validator, said } => {
                Err(Fault::Invalid { input: on.clone(), validator: validator.to_owned(), said })
            }
        }
    }

    /// A validator is strict about white space, which people and editors are not. So the tidied text may pass in its place.
    fn admit(&self, text: &str, flags: &Flags, on: &Origin) -> Result<Admission<'a>, Fault> {
        let ended = if text.is_empty() || text.ends_with('\n') { text.to_owned() } else { format!("{text}\n") };
        let tidied = significant_lines(text)
            .into_iter()
            .skip_while(|line| line.is_empty())
            .map(|line| format!("{line}\n"))
            .collect();
        let (mut forms, mut refusal) = (vec![ended, tidied], None);
        forms.dedup();
        for form in forms {
            match self.refusal(&form, flags, on)? {
                None => return Ok(Admission::Valid(form)),
                Some((validator, said)) => refusal = Some(Admission::Invalid { validator, said }),
            }
        }
        Ok(refusal.unwrap_or(Admission::Valid(String::new())))
    }

    /// The first validator that refuses the text, and its words.
    pub(super) fn refusal(&self, input: &str, flags: &Flags, on: &Origin) -> Result<Option<(&'a str, String)>, Fault> {
        for validator in &self.folder.validators {
            let names = [last_part(&validator.file), validator.name(), ""];
            let own = names.into_iter().find_map(|name| flags.input.get(name)).into_iter().flatten();
            let arguments: Vec<&str> = own.map(String::as_str).collect();
            let outcome = self.run(validator, Call { arguments: &arguments, input, ..Call::default() }, None)?;
            if outcome.excess.is_some() {
                return Err(self.failure(validator, on, &outcome, None));
            } else if outcome.exit != Exit::Code(self.folder.layout.exit_codes().0) {
                return Ok(Some((&validator.file, Helper::remark(&outcome))));
            }
        }
        Ok(None)
    }
}
