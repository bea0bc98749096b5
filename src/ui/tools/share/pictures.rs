//! The board as SVG and PNG, and the game as a GIF.

use icondata_lu::{LuCopy, LuDownload, LuFilm};
use leptos::{prelude::*, task::spawn_local};
use plyboard::picture::{Picture, animation};
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::{
    dialog::{group, section},
    shown_name, with_shown,
};
use crate::{
    browser::download::{self, raster},
    ui::{
        state::App,
        widgets::{Face, button, copy, when},
    },
};

/// How many hundredths of a GIF are done, while one is being made. Taking it away ends the work.
pub type Progress = RwSignal<Option<usize>>;

/// The picture of what the board shows.
pub fn shown(app: App) -> Picture {
    let (diagram, theme) = untrack(|| (app.diagram(), app.settings.get().theme()));
    let captioned = with_shown(app, |game, cursor| Picture::at(game, cursor, diagram.orientation, theme));
    Picture { diagram, ..captioned }
}

pub fn picture_section(app: App, progress: Progress) -> AnyView {
    let save_svg =
        move || download::save(&shown_name(app, "svg"), &download::blob(&shown(app).svg().into(), "image/svg+xml"));
    let save_png = move || {
        let (name, picture) = (shown_name(app, "png"), shown(app));
        spawn_local(async move { deliver(app, &name, raster::png(picture).await) });
    };
    let mut actions = vec![
        button("Copy PNG", Face::Both(LuCopy), "outlined", move || copy_png(app)),
        button("Download PNG", Face::Both(LuDownload), "outlined", save_png),
        button("Copy SVG", Face::Both(LuCopy), "outlined", move || copy(app, "SVG", &shown(app).svg())),
        button("Download SVG", Face::Both(LuDownload), "outlined", save_svg),
    ];
    if with_shown(app, |game, _| game.main_line().next().is_some()) {
        actions.push(gif_control(app, progress));
    }
    let picture = shown(app);
    let preview = view! { <img src=raster::svg_address(&picture.svg()) alt=picture.description() /> };
    section("Picture", vec![group("picture", vec![preview.into_any(), group("actions", actions)])])
}

fn gif_control(app: App, progress: Progress) -> AnyView {
    let bar = move || {
        let done = move || progress.get().unwrap_or(0).to_string();
        let cancel = button("Cancel", Face::Text, "outlined", move || progress.set(None));
        view! { <progress aria-label="Making the GIF" max="100" value=done />{cancel} }
    };
    let start = button("Download GIF", Face::Both(LuFilm), "outlined", move || save_gif(app, progress));
    group("gif", vec![start, when(move || progress.read().is_some(), bar)])
}

fn save_gif(app: App, progress: Progress) {
    if progress.get_untracked().is_some() {
        return;
    }
    let (name, game) = (shown_name(app, "gif"), app.document.read_untracked().game.clone());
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
