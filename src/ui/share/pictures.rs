//! The board as SVG and PNG, and the game as a GIF.

use icondata_lu::{LuCopy, LuDownload, LuFilm};
use leptos::{prelude::*, task::spawn_local};
use plyboard::picture::{Picture, animation};
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::{has_moves, shown_name};
use crate::{
    browser::download::{self, raster},
    ui::{
        app::App,
        widgets::{Face, button, copy},
    },
};

/// How many hundredths of a GIF are done, while one is being made. Taking it away ends the work.
pub type Progress = RwSignal<Option<usize>>;

/// The picture of what the board shows.
fn shown(app: App) -> Picture {
    let (diagram, theme) = (app.peek().diagram(), app.settings.get_untracked().theme());
    let captioned = app.with_game(|game, cursor| Picture::at(game, cursor, diagram.orientation, theme));
    Picture { diagram, ..captioned }
}

#[component]
pub fn PictureSection(progress: Progress) -> impl IntoView {
    let app = App::get();
    let save_svg =
        move || download::save(&shown_name(app, "svg"), &download::blob(&shown(app).svg().into(), "image/svg+xml"));
    let save_png = move || {
        let (name, picture) = (shown_name(app, "png"), shown(app));
        spawn_local(async move { deliver(app, &name, raster::png(picture).await) });
    };
    let gif = move || {
        view! {
            <div class="gif">
                {button("Download GIF", Face::Both(LuFilm), "outlined", move || save_gif(app, progress))}
                <Show when=move || progress.read().is_some()>
                    <progress aria-label="Making the GIF" max="100" value=move || progress.get().unwrap_or(0).to_string() />
                    {button("Cancel", Face::Text, "outlined", move || progress.set(None))}
                </Show>
            </div>
        }
    };
    let picture = shown(app);
    view! {
        <section>
            <h3 class="caption">"Picture"</h3>
            <div class="picture">
                <img src=raster::svg_address(&picture.svg()) alt=picture.description() />
                <div class="actions">
                    {button("Copy PNG", Face::Both(LuCopy), "outlined", move || copy_png(app))}
                    {button("Download PNG", Face::Both(LuDownload), "outlined", save_png)}
                    {button("Copy SVG", Face::Both(LuCopy), "outlined", move || copy(app, "SVG", &shown(app).svg()))}
                    {button("Download SVG", Face::Both(LuDownload), "outlined", save_svg)}
                    {has_moves(app).then(gif)}
                </div>
            </div>
        </section>
    }
}

fn save_gif(app: App, progress: Progress) {
    if progress.get_untracked().is_some() {
        return;
    }
    let (name, game) = (shown_name(app, "gif"), app.peek().game().clone());
    let (orientation, theme) = (app.orientation.get_untracked(), app.settings.get_untracked().theme());
    progress.set(Some(0));
    spawn_local(async move {
        let moves = game.main_line().count();
        let proceed = |done| progress.write().as_mut().map(|percent| *percent = done * 100 / moves).is_some();
        let file = raster::gif(animation::frames(&game, orientation, theme), proceed).await;
        if progress.write().take().is_some() {
            deliver(app, &name, file);
        }
    });
}

fn deliver(app: App, name: &str, file: Result<Blob, JsValue>) {
    match file {
        Ok(file) => download::save(name, &file),
        Err(_) => app.toast.set("The browser could not make the picture.".into()),
    }
}

fn copy_png(app: App) {
    let writing = raster::copy_png(shown(app));
    spawn_local(async move {
        let outcome = async { writing?.await }.await;
        let refusal = "The browser did not allow copying a picture. Download it instead.";
        app.toast.set(outcome.map_or(refusal, |_| "Picture copied").into());
    });
}
