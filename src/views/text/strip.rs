//! A text as prose whose tokens can be tinted, marked and clicked.

use crate::prelude::*;
use crate::views::widgets::{effect, memo, t, text};
use nucleus_analysis::text::Word;
use nucleus_sampling::{Fate, PositionMeasures};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

/// Pixels kept clear around the current token.
const MARGIN: i32 = 4;
/// A text this long fills its box.
const LONG_BYTES: usize = 700;
/// The tint deepens at these effective numbers of choices.
const DEEPER_FROM: [f64; 2] = [2.0, 8.0];

/// How one word looks.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    /// From 0, for no choice, to 3.
    pub choice: usize,
    pub is_marked: bool,
    pub is_unsure: bool,
    pub is_repeated: bool,
    pub is_current: bool,
}

impl Marks {
    /// A word of several tokens shows the most that holds for any of them.
    pub fn of(positions: &[PositionMeasures]) -> Self {
        let choice = |position: &PositionMeasures| {
            let deeper = DEEPER_FROM.iter().filter(|choices| position.entropy.low >= choices.ln());
            usize::from(position.size.low > 1) + deeper.count()
        };
        let is_marked = positions.iter().any(PositionMeasures::is_cut);
        Self {
            choice: positions.iter().map(choice).max().unwrap_or(0),
            is_marked,
            is_unsure: !is_marked
                && positions.iter().any(|one| one.fate == Some(Fate::Undetermined)),
            ..Self::default()
        }
    }

    fn class(self) -> String {
        let flags = [
            (" marked", self.is_marked),
            (" unsure", self.is_unsure),
            (" repeated", self.is_repeated),
            (" current", self.is_current),
        ];
        let choice = ["choice-0", "choice-1", "choice-2", "choice-3"][self.choice];
        flags.iter().filter(|flag| flag.1).fold(choice.into(), |class, flag| class + flag.0)
    }
}

/// Scrolls `strip`, and nothing around it, to its current token or else its last.
fn reveal_current(strip: &HtmlElement) -> Option<()> {
    let token = strip.query_selector(".current").ok()?.or_else(|| strip.last_element_child())?;
    let token: &HtmlElement = token.unchecked_ref();
    let bottom = token.offset_top() + token.offset_height() + MARGIN - strip.client_height();
    strip.set_scroll_top(strip.scroll_top().min(token.offset_top() - MARGIN).max(bottom));
    Some(())
}

/// With `on_step` it is one stop for the keyboard, whose arrows then move along it.
#[component]
pub fn Strip(
    words: Memo<Vec<Word>>,
    /// By word.
    marks: Memo<Vec<Marks>>,
    /// Text before the words.
    lead: Signal<String>,
    /// Hears of the position that was clicked.
    #[prop(optional)]
    on_pick: Option<Callback<usize>>,
    /// Hears of an arrow key, as -1 or 1.
    #[prop(optional)]
    on_step: Option<Callback<isize>>,
) -> impl IntoView {
    let word = move |index: usize| {
        let class = marks.read_untracked().get(index).copied().unwrap_or_default().class();
        let shown =
            text(move || words.read().get(index).map(|word| word.text.clone()).unwrap_or_default());
        let pick = move |_| {
            let position = words.read_untracked().get(index).map(|word| word.positions.start);
            if let Some((on_pick, position)) = on_pick.zip(position) {
                on_pick.run(position);
            }
        };
        view! { <span class=class on:click=pick>{shown}</span> }.into_any()
    };
    let step = move |event: KeyboardEvent| {
        let direction = ["ArrowLeft", "", "ArrowRight"].iter().position(|&key| event.key() == key);
        if let Some((on_step, direction)) = on_step.zip(direction) {
            event.prevent_default();
            on_step.run(direction as isize - 1);
        }
    };
    // Unlike `list`, `For` keeps the words that are there when one is added.
    let count = memo(move || words.read().len());
    // Only indented text needs its lines. Prose fits in far fewer without them.
    let class = text(move || {
        let whole: String = words.read().iter().map(|word| &*word.text).collect();
        let is_indented = whole.contains("\n    ") || whole.contains("\n⇥");
        let is_long = whole.len() > LONG_BYTES;
        ["strip", if is_indented { " indented" } else { "" }, if is_long { " long" } else { "" }]
            .concat()
    });
    let node = NodeRef::<leptos::html::P>::new();
    // One effect for all words: one each would cost a drag ten times as much.
    let painted = StoredValue::new(Vec::<Marks>::new());
    effect(move || {
        let (marks, Some(strip)) = (marks.get(), node.get()) else { return };
        let (before, spans) = (painted.get_value(), strip.children());
        for (index, own) in
            marks.iter().enumerate().filter(|(index, own)| before.get(*index) != Some(own))
        {
            spans.item(index as u32 + 1).inspect(|span| span.set_class_name(&own.class()));
        }
        painted.set_value(marks);
    });
    let place =
        memo(move || marks.read().iter().position(|marks| marks.is_current).unwrap_or(count.get()));
    effect(move || {
        if let Some(strip) = node.get().filter(|_| on_step.is_some()) {
            _ = place.get();
            // By then the other effects have put the words in.
            wasm_bindgen_futures::spawn_local(async move { _ = reveal_current(&strip) });
        }
    });
    view! {
        <p
            node_ref=node
            class=class
            role=on_step.map(|_| "group")
            aria-label=on_step.map(|_| t("text.label"))
            tabindex=on_step.map(|_| "0")
            on:keydown=step
        >
            <span class="lead">{lead}</span>
            <For each=move || 0..count.get() key=|index| *index children=word />
        </p>
    }
}
