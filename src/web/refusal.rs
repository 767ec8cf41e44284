//! Why a request was not carried out, in words that the page shows.

use crate::folder::Fault;
use crate::lang::Lang;
use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use std::path::Path;

pub(super) struct Refusal(pub StatusCode, pub String);

pub(super) type Reply<T = Value> = Result<T, Refusal>;

impl Refusal {
    pub(super) fn not_found(words: String) -> Self {
        Self(StatusCode::NOT_FOUND, words)
    }

    pub(super) fn too_large(words: String) -> Self {
        Self(StatusCode::PAYLOAD_TOO_LARGE, words)
    }

    pub(super) fn unusable(words: String) -> Self {
        Self(StatusCode::UNPROCESSABLE_ENTITY, words)
    }

    pub(super) fn of_fault(fault: &Fault, folder: &Path, lang: Lang) -> Self {
        let (fact, advice) = fault.describe(folder, lang);
        Self::unusable(format!("{fact} {advice}"))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(json!({"error": self.1}))).into_response()
    }
}
