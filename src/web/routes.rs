//! Every address that the server answers. None of them names a file: the page is in the binary, and the rest is JSON.

use super::guard::{self, Guard};
use super::refusal::{Refusal, Reply};
use super::{Site, history, judging, lesson, playground, shelf, status};
use crate::lang::{Lang, printable, printable_path, tr};
use crate::scene::html;
use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::Html;
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use html_escape::encode_double_quoted_attribute as attribute;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::sync::Arc;

/// It holds the largest source, as a list of its bytes, beside the largest input.
const LARGEST_BODY: usize = 6 << 20;

const SCRIPT: &str = concat!(
    include_str!("page/words.js"),
    include_str!("page/server.js"),
    include_str!("page/parts.js"),
    include_str!("page/list.js"),
    include_str!("page/statement.js"),
    include_str!("page/result.js"),
    include_str!("page/editor.js"),
    include_str!("page/paste.js"),
    include_str!("page/watched.js"),
    include_str!("page/judging.js"),
    include_str!("page/cells.js"),
    include_str!("page/playground.js"),
    include_str!("page/history.js"),
    include_str!("page/problem.js"),
    include_str!("page/app.js"),
);

#[derive(Deserialize)]
struct Wish {
    lang: Option<String>,
}

pub(super) fn router(site: Arc<Site>, guard: Guard) -> Router {
    let page = format!(
        include_str!("page/page.html"),
        lang = site.options.lang.code(),
        folder = attribute(printable_path(&site.options.folder).trim_start_matches(r"\\?\")),
        token = guard.token,
        templates = html::TEMPLATES,
    );
    let asset = |kind, parts: [&'static str; 2]| get(async move || ([(CONTENT_TYPE, kind)], parts.concat()));
    Router::new()
        .route("/", get(Html(page)))
        .route("/page.js", asset("text/javascript; charset=utf-8", [html::SCRIPT, SCRIPT]))
        .route("/page.css", asset("text/css; charset=utf-8", [html::STYLE, include_str!("page/page.css")]))
        .route("/api/problems", call(shelf::list))
        .route("/api/covers", call(lesson::covers))
        .route("/api/statement", call(lesson::statement))
        .route("/api/editorial", call(lesson::editorial))
        .route("/api/status", call(status::wait))
        .route("/api/judge", call(judging::submit))
        .route("/api/stop", call(judging::stop))
        .route("/api/history", call(history::list))
        .route("/api/submission", call(history::open))
        .route("/api/solve", call(playground::solve))
        .route("/api/try", call(playground::try_program))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(middleware::from_fn_with_state(guard, guard::check))
        .with_state(site)
}

/// The work reads files and runs programs, so it gets a thread of its own.
fn call<Ask: DeserializeOwned + Send + 'static>(work: fn(&Site, Ask, Lang) -> Reply) -> MethodRouter<Arc<Site>> {
    post(async move |State(site): State<Arc<Site>>, Query(wish): Query<Wish>, ask: Result<Json<Ask>, JsonRejection>| {
        let lang = Lang::ALL.into_iter().find(|lang| wish.lang.as_deref() == Some(lang.code()));
        let lang = lang.unwrap_or(site.options.lang);
        let Json(ask) = ask.map_err(|rejection| unreadable(&rejection, lang))?;
        let reply = tokio::task::spawn_blocking(move || work(&site, ask, lang)).await;
        reply.map_err(|error| Refusal(StatusCode::INTERNAL_SERVER_ERROR, error.to_string()))?.map(Json)
    })
}

fn unreadable(rejection: &JsonRejection, lang: Lang) -> Refusal {
    let (most, cause) = (LARGEST_BODY >> 20, printable(&rejection.body_text()));
    let words = match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => tr!(
            lang,
            "보낸 내용이 {most} MB를 넘습니다. 맞는 코드나 입력인지 확인하세요.",
            "What was sent is larger than {most} MB. Check that it is the right code or input."
        ),
        _ => tr!(
            lang,
            "요청을 읽을 수 없습니다({cause}). 페이지를 새로 고치세요.",
            "The request cannot be read ({cause}). Reload the page."
        ),
    };
    Refusal(rejection.status(), words)
}
