//! Turns the renderer's SVG into pixels: a PNG, or the frames of a GIF.

use base64::{Engine, engine::general_purpose::STANDARD};
use futures::{StreamExt, channel::mpsc};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Object, Reflect, Uint8Array};
use leptos::prelude::{document, window};
use plyboard::picture::{Area, PICTURE, Picture, animation::Sprite, gif::Shot};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{Blob, CanvasRenderingContext2d, ClipboardItem, HtmlCanvasElement, HtmlImageElement};

use crate::browser::{download, worker::Worker};

/// Pixels to a unit of the SVG. Both give squares of whole pixels.
const PNG_SCALE: f64 = 1.5;
const GIF_SCALE: f64 = 0.8;

/// How long a GIF shows a move and its last position, in hundredths of a second.
const MOVE_DELAY: u16 = 90;
const LAST_DELAY: u16 = 400;

/// An address for an `<img>` that shows `svg`.
pub fn svg_address(svg: &str) -> String {
    format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(svg)))
}

/// A picture as a PNG file.
pub async fn png(picture: Picture) -> Result<Blob, JsValue> {
    let canvas = Canvas::showing(&picture.svg(), PICTURE, PNG_SCALE).await?;
    // Reading a pixel makes the browser draw now, so that drawing and encoding do not make one long task.
    canvas.context.get_image_data(0.0, 0.0, 1.0, 1.0)?;
    TimeoutFuture::new(0).await;
    // `toBlob` waits for idle time, which in Chromium can be a whole second.
    let address = canvas.element.to_data_url()?;
    let bytes = address.split_once(',').and_then(|(_, data)| STANDARD.decode(data).ok()).ok_or(JsValue::NULL)?;
    Ok(download::blob(&Uint8Array::from(bytes.as_slice()), "image/png"))
}

/// Puts a picture on the clipboard as PNG. Browsers allow that only during the click, so it is given as a promise.
pub fn copy_png(picture: Picture) -> Result<JsFuture, JsValue> {
    if !window().is_secure_context() {
        return Err(JsValue::NULL);
    }
    let formats = Object::new();
    Reflect::set(&formats, &"image/png".into(), &future_to_promise(async { Ok(png(picture).await?.into()) }))?;
    let item = ClipboardItem::new_with_record_from_str_to_blob_promise(formats.unchecked_ref())?;
    Ok(window().navigator().clipboard().write(Array::of1(&item).unchecked_ref()).into())
}

/// Pictures as an animated GIF. `proceed` is told how many are done, and can end the work.
pub async fn gif(pictures: impl Iterator<Item = Picture>, proceed: impl Fn(usize) -> bool) -> Result<Blob, JsValue> {
    let (sender, mut replies) = mpsc::unbounded();
    let mourner = sender.clone();
    let on_reply = move |(), file| _ = sender.unbounded_send(file);
    let worker = Worker::spawn("./gif_worker_loader.js", "gif", on_reply, move || mourner.close_channel())
        .ok_or(JsValue::NULL)?;
    let (canvas, mut sprites) = (Canvas::new(PICTURE, GIF_SCALE)?, Vec::new());
    let [width, height] = [canvas.element.width(), canvas.element.height()].map(|length| length as u16);
    let mut pictures = pictures.enumerate().peekable();
    while let Some((done, picture)) = pictures.next() {
        canvas.compose(&picture, &mut sprites).await?;
        let pixels = canvas.context.get_image_data(0.0, 0.0, width.into(), height.into())?;
        let is_last = pictures.peek().is_none();
        let shot = Shot { width, height, delay: if is_last { LAST_DELAY } else { MOVE_DELAY }, is_last };
        worker.send_with(&shot, &pixels);
        // The page stays one frame ahead of the worker, so that both are busy and frames do not pile up.
        if (done > 0 && replies.next().await.is_none()) || !proceed(done) {
            return Err(JsValue::NULL);
        }
    }
    Ok(download::blob(&replies.next().await.ok_or(JsValue::NULL)?, "image/gif"))
}

struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    scale: f64,
}

impl Canvas {
    fn new(area: Area, scale: f64) -> Result<Self, JsValue> {
        let element: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        element.set_width((f64::from(area.width) * scale).round() as u32);
        element.set_height((f64::from(area.height) * scale).round() as u32);
        let options = Object::new();
        Reflect::set(&options, &"willReadFrequently".into(), &JsValue::TRUE)?;
        let context = element.get_context_with_context_options("2d", &options)?.ok_or(JsValue::NULL)?.unchecked_into();
        Ok(Self { element, context, scale })
    }

    async fn showing(svg: &str, area: Area, scale: f64) -> Result<Self, JsValue> {
        let image = HtmlImageElement::new()?;
        image.set_src(&svg_address(svg));
        JsFuture::from(image.decode()).await?;
        let canvas = Self::new(area, scale)?;
        let (width, height) = (canvas.element.width().into(), canvas.element.height().into());
        canvas.context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
        Ok(canvas)
    }

    /// Draws a picture from its sprites, turning into pixels only those that are not `known`.
    async fn compose(&self, picture: &Picture, known: &mut Vec<(Sprite, Self)>) -> Result<(), JsValue> {
        for (sprite, area) in picture.sprites() {
            if let Some((_, pixels)) = known.iter().find(|(other, _)| *other == sprite) {
                self.stamp(pixels, area)?;
                continue;
            }
            let pixels = Self::showing(&sprite.svg(), area, self.scale).await?;
            self.stamp(&pixels, area)?;
            if sprite.recurs {
                known.push((sprite, pixels));
                // The first frame needs every sprite, and drawing them all in one task would block the page.
                TimeoutFuture::new(0).await;
            }
        }
        Ok(())
    }

    fn stamp(&self, pixels: &Self, area: Area) -> Result<(), JsValue> {
        let [x, y] = [area.x, area.y].map(|length| (f64::from(length) * self.scale).round());
        self.context.draw_image_with_html_canvas_element(&pixels.element, x, y)
    }
}
