//! Keeps the keys and the element's attributes in step, and holds the rules that tie attributes to
//! each other.

use crate::browser::catalogue::is_known_language;
use crate::browser::element::{AttributeWatcher, CHILD_DATA};
use crate::browser::files::script_address;
use crate::export::snippets::{Entry, attribute_name};
use crate::prelude::*;
use crate::state::link::{AnyKey, Cause, Choice, Example, Layout, Params, Slot, keys, same_name};
use crate::state::own_data::Input;
use crate::state::{Sources, Tasks, callback, on_removal};
use js_sys::Array;
use wasm_bindgen::JsCast;

const DATA_SOURCES: [&str; 3] = ["src", "data", CHILD_DATA];

#[derive(Clone, Copy)]
pub struct Attributes {
    /// Names and values from a link or attribute that could not be used.
    pub rejected: RwSignal<Vec<Entry>>,
    /// Where links to the whole app lead.
    pub page_url: RwSignal<String>,
    watcher: StoredValue<Option<AttributeWatcher>>,
    params: Params,
    sources: Sources,
}

impl Attributes {
    /// Reads them all. `earlier_files` is what the element held before it was last removed.
    pub fn watch(
        element: &web_sys::HtmlElement,
        params: Params,
        sources: Sources,
        earlier_files: Array,
    ) -> Self {
        let own = Self {
            rejected: RwSignal::default(),
            page_url: RwSignal::default(),
            watcher: StoredValue::new(None),
            params,
            sources,
        };
        let on_change = Tasks::new().listener(move |names| {
            let names: Array = names.unchecked_into();
            own.take_in(&|name| names.includes(&name.into(), 0));
        });
        let watcher = AttributeWatcher::new(element, &on_change);
        own.watcher.set_value(Some(watcher.clone()));
        on_removal(move || watcher.stop());
        params.on_change(callback(move |(key, cause)| own.reflect(key, cause)));
        AnyKey::all().into_iter().for_each(|key| _ = own.read_key(key));
        own.read_addresses();
        own.read_data(earlier_files);
        sources.language.reload();
        own
    }

    fn watcher(self) -> AttributeWatcher {
        self.watcher.get_value().expect("it is set while watching starts")
    }

    /// An attribute's text, unless that is empty.
    fn given(self, name: &str) -> Option<String> {
        self.watcher().read(name).filter(|text| !text.is_empty())
    }

    /// Takes in any attribute that was set but not yet seen.
    pub fn flush(self) {
        self.watcher().flush();
    }

    /// Notes that `value` could not be used for `name`; `None` withdraws that.
    fn reject(self, name: String, value: Option<String>) {
        if value.is_some() || self.rejected.read_untracked().iter().any(|entry| entry.0 == name) {
            let mut list = self.rejected.write();
            list.retain(|entry| entry.0 != name);
            list.extend(value.map(|value| (name, value)));
        }
    }

    fn reflect(self, key: AnyKey, cause: Cause) {
        let (name, value) = (key.name(), self.params.printed(key));
        self.watcher()
            .write(&attribute_name(&name), Some(&*value).filter(|value| !value.is_empty()));
        if key == keys::LANG.any() {
            self.sources.language.reload();
        } else if key == keys::DATA.any() {
            self.watcher().write("example", Some(self.params.get(keys::EXAMPLE).name()));
        }
        self.reject(name.clone(), None);
        if cause == Cause::User {
            self.watcher().announce(&name, &value);
        }
    }

    /// False if its value is not valid. The key then stays as it was.
    fn read_key(self, key: AnyKey) -> bool {
        let name = key.name();
        // Data needs no `example="own"` beside it.
        let brings_data = || {
            key == keys::EXAMPLE.any() && DATA_SOURCES.iter().any(|name| self.given(name).is_some())
        };
        let text = self
            .watcher()
            .read(&attribute_name(&name))
            .or_else(|| brings_data().then(|| Example::Own.name().into()));
        let is_valid = self.params.assign(key, text.as_deref());
        self.reject(name, text.filter(|_| !is_valid));
        is_valid
    }

    fn read_addresses(self) {
        let script = script_address();
        let beside_script =
            || [&script[..script.rfind('/').map_or(0, |slash| slash + 1)], "index.html"].concat();
        self.page_url.set(self.given("page-url").unwrap_or_else(beside_script));
        self.sources.live.model.folder.set_value(self.given("model-url"));
    }

    /// Shows what `data` holds, or else `files`, or else what is inside the element or `src` names.
    fn read_data(self, files: Array) {
        let input = (self.given("data").map(|text| Input::text(&text)))
            .or_else(|| (files.length() > 0).then_some(Input::Files(files)))
            .or_else(|| self.given(CHILD_DATA).map(|text| Input::text(&text)))
            .or_else(|| self.given("src").map(Input::Address));
        self.sources.own_data.follow(input);
    }

    fn take_in(self, changed: &dyn Fn(&str) -> bool) {
        let new_source = DATA_SOURCES.into_iter().find(|name| changed(name));
        let is_given = new_source.is_some_and(|name| self.given(name).is_some());
        let mut cleared = Vec::new();
        // New data is shown from its start, unless the same change says otherwise. A link always does.
        if is_given && !changed("example") && self.params.layout != Layout::Page {
            cleared.extend(
                ["example", "position"]
                    .into_iter()
                    .chain((new_source != Some("data")).then_some("data")),
            );
        }
        cleared.iter().for_each(|name| self.watcher().write(name, None));
        for key in AnyKey::all() {
            let name = attribute_name(&key.name());
            if changed(&name)
                || cleared.contains(&&*name)
                || (key == keys::EXAMPLE.any() && new_source.is_some())
            {
                self.read_key(key);
            }
        }
        if new_source.is_some() {
            self.read_data(Array::new());
        } else if changed("kind") {
            self.read_data(self.sources.own_data.files());
        }
        if changed("page-url") || changed("model-url") {
            self.read_addresses();
        }
        if changed("lang") {
            self.sources.language.reload();
        }
    }

    /// Shows the figure as its author wrote it, with `entries` on top.
    pub fn follow_link(self, entries: &[Entry]) {
        self.rejected.write().retain(|entry| self.given(&attribute_name(&entry.0)).is_some());
        for (name, value) in self.params.return_to_authors_with(entries, &|_| true) {
            self.reject(name, Some(value));
        }
    }

    /// Makes `entries` the whole state, with a notice for each that cannot be used.
    pub fn replace_state(self, entries: &[Entry]) {
        let named: Vec<_> = entries.iter().map(|entry| (AnyKey::named(&entry.0), entry)).collect();
        let mut changed = Vec::new();
        self.rejected.write().clear();
        let given = |key| named.iter().rfind(|entry| entry.0 == Some(key)).map(|entry| &entry.1.1);
        let has_data = given(keys::DATA.any()).is_some();
        let names_own = [keys::EXAMPLE, keys::EXAMPLE_B]
            .iter()
            .filter_map(|key| given(key.any()))
            .any(|name| same_name(name, Example::Own.name()));
        let had_data = self.given("data").is_some();
        // The user's data outlives a link that is about something else, and a file keeps its `kind`.
        let stays = |key: AnyKey| match names_own {
            _ if has_data || given(key).is_some() => false,
            true => key == keys::KIND.any() && !had_data,
            false => key.describes_own_data(),
        };
        for key in AnyKey::all().into_iter().filter(|&key| !stays(key)) {
            let name = attribute_name(&key.name());
            // Or else the data that stays would be shown.
            let is_needed = key == keys::EXAMPLE.any() && had_data && stays(keys::DATA.any());
            let wanted =
                given(key).cloned().or_else(|| is_needed.then(|| Example::Flat.name().into()));
            if wanted != self.watcher().read(&name) {
                self.watcher().write(&name, wanted.as_deref());
                changed.push(name);
            }
        }
        for key in AnyKey::all() {
            if !self.read_key(key) {
                // A bad value gives the default, as it does in a fresh tab.
                self.params.assign(key, None);
            }
        }
        self.take_in(&|name| changed.iter().any(|own| own == name));
        if !has_data {
            self.sources.own_data.follow_bare_link();
        }
        [Slot::First, Slot::Second]
            .into_iter()
            .for_each(|slot| self.params.drop_idle_samplers(slot));
        for (key, (name, value)) in named {
            if key.is_none_or(|key| key == keys::LANG.any() && !is_known_language(value)) {
                self.reject(name.clone(), Some(value.clone()));
            }
        }
    }
}
