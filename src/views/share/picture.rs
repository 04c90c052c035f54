//! The picture that goes with the Markdown form.

use crate::prelude::*;
use crate::views::chart::{Pictures, SaveFirstPicture};
use crate::views::widgets::{Group, Paragraph, t};

#[component]
pub fn SavedPicture(pictures: Pictures) -> impl IntoView {
    view! {
        <Paragraph text=t("share.markdown_how") class="hint" />
        <Group class="row">
            <SaveFirstPicture pictures label="share.save_picture" />
        </Group>
    }
}
