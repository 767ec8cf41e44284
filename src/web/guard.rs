//! Who may ask: only a page of this very server that has the token of this start.

use axum::extract::{Query, Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use constant_time_eq::constant_time_eq;
use serde::Deserialize;
use std::io;

const HEADERS: [(HeaderName, &str); 6] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; \
         form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (HeaderName::from_static("cross-origin-opener-policy"), "same-origin"),
];

/// Who asks is not known, so neither is their language.
const REFUSAL: &str = "이 주소로는 열 수 없습니다. gridrun serve가 터미널에 출력한 주소를 끝까지 복사해서 여세요. 주소는 실행할 때마다 바뀝니다.\n\n\
    This address does not open the page. Copy the whole address that gridrun serve printed in its terminal. Each start has a new one.\n";

#[derive(Clone)]
pub(super) struct Guard {
    port: u16,
    /// It travels in the address, since a cookie would also go to every other server on this computer.
    pub token: String,
}

#[derive(Deserialize)]
struct Pass {
    token: String,
}

impl Guard {
    pub(super) fn new(port: u16) -> io::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(io::Error::other)?;
        Ok(Self { port, token: format!("{:032x}", u128::from_le_bytes(bytes)) })
    }

    pub(super) fn address(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    /// Another site can make its own name point here, but its requests then carry that name.
    fn is_own_host(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && port == self.port.to_string()
    }

    fn admits(&self, request: &Request) -> bool {
        let (headers, pass) = (request.headers(), Query::<Pass>::try_from_uri(request.uri()));
        let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
        self.is_own_host(host)
            && headers.get_all(header::ORIGIN).iter().all(|origin| *origin == format!("http://{host}"))
            && pass.is_ok_and(|pass| constant_time_eq(pass.token.as_bytes(), self.token.as_bytes()))
    }
}

pub(super) async fn check(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let mut response = match guard.admits(&request) {
        true => next.run(request).await,
        false => (StatusCode::FORBIDDEN, REFUSAL).into_response(),
    };
    response.headers_mut().extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
