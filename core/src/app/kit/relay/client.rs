//! One request to the relay at a time, with a growing wait after each failure.

use serde::de::DeserializeOwned;

use crate::app::kit::{Cancelling, Context, HttpResponse, Signal, Ticket, Timer};
use crate::online::api::{Call, Cause, Refusal};
use crate::shell::{HttpHeader, HttpRequest};

/// Longer than the longest poll that a relay can be set to hold.
const LONG_POLL_TIMEOUT_MS: u32 = 35_000;
const TIMEOUT_MS: u32 = 15_000;
/// The longest game that the draw rules allow is far smaller.
const LARGEST_REPLY: u32 = 256 << 10;
const FIRST_RETRY_MS: u32 = 1000;
const SLOWEST_RETRY_MS: u32 = 30_000;

/// Why calls are failing. All of these may pass, so the client keeps trying.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CallFailure {
    Offline,
    Busy,
    TooManyGames,
    Outdated,
    /// The answer was not the API's, or broke the rules.
    Garbled,
    /// The answer can't be squared with what the relay said before.
    Contradicted,
}

impl CallFailure {
    pub fn message(self) -> &'static str {
        match self {
            Self::Offline => "failure-offline",
            Self::Busy => "failure-busy",
            Self::TooManyGames => "failure-too-many-games",
            Self::Outdated => "failure-outdated",
            Self::Garbled => "failure-garbled",
            Self::Contradicted => "failure-contradicted",
        }
    }
}

pub enum CallOutcome<T> {
    Answer(T),
    /// A long poll ran its time.
    Unchanged,
    /// A no that trying again won't change.
    Refused(Cause),
    /// A wait is over, and it is time to call again.
    TimeToRetry,
}

impl<T> CallOutcome<T> {
    pub fn map<U>(self, read: impl FnOnce(T) -> U) -> CallOutcome<U> {
        match self {
            Self::Answer(answer) => CallOutcome::Answer(read(answer)),
            Self::Unchanged => CallOutcome::Unchanged,
            Self::Refused(cause) => CallOutcome::Refused(cause),
            Self::TimeToRetry => CallOutcome::TimeToRetry,
        }
    }
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Idle,
    Calling(Ticket),
    Waiting(Ticket),
}

#[derive(Default)]
pub struct RelayClient {
    state: State,
    failures: u32,
    failure: Option<CallFailure>,
    /// Whether the caller can do without the latest call.
    is_optional: bool,
}

impl RelayClient {
    /// What to tell the player. One dropped connection is routine, and not worth a word.
    pub fn failure(&self) -> Option<CallFailure> {
        self.failure
            .filter(|&failure| failure != CallFailure::Offline || self.failures > 1)
    }

    pub fn is_failing(&self) -> bool {
        self.failures > 0
    }

    pub fn is_calling(&self) -> bool {
        matches!(self.state, State::Calling(_))
    }

    /// The call or the wait that is under way.
    pub fn ticket(&self) -> Option<Ticket> {
        match self.state {
            State::Idle => None,
            State::Calling(ticket) | State::Waiting(ticket) => Some(ticket),
        }
    }

    /// Makes a call that changes something, and is left to finish if the player walks away.
    pub fn send(&mut self, call: &impl Call, cx: &mut Context) {
        self.begin(call, TIMEOUT_MS, Cancelling::LetsItFinish, cx);
    }

    pub fn read(&mut self, call: &impl Call, cx: &mut Context) {
        self.begin(call, TIMEOUT_MS, Cancelling::GivesItUp, cx);
    }

    pub fn long_poll(&mut self, call: &impl Call, cx: &mut Context) {
        self.begin(call, LONG_POLL_TIMEOUT_MS, Cancelling::GivesItUp, cx);
    }

    pub fn retry_in(&mut self, ms: u32, cx: &mut Context) {
        self.stop(cx);
        self.state = State::Waiting(cx.effects.start_timer(Timer::after(ms)));
    }

    /// Takes every signal that its screen hears. An answer counts only if `is_sound` agrees.
    pub fn hear<T: DeserializeOwned>(
        &mut self,
        signal: &Signal,
        is_sound: impl FnOnce(&T, &Context) -> bool,
        cx: &mut Context,
    ) -> Option<CallOutcome<T>> {
        let heard = match (self.state, signal) {
            (State::Waiting(awaited), Signal::Timer(ticket)) if awaited == *ticket => {
                self.state = State::Idle;
                return Some(CallOutcome::TimeToRetry);
            }
            (State::Calling(awaited), Signal::Reply(ticket, reply)) if awaited == *ticket => {
                self.state = State::Idle;
                let reply = reply.as_ref().ok_or(CallFailure::Offline);
                reply.and_then(|reply| understand(reply, self.is_optional))
            }
            _ => return None,
        };
        match heard {
            Ok(CallOutcome::Answer(answer)) if !is_sound(&answer, cx) => {
                self.back_off(CallFailure::Garbled, cx)
            }
            Err(failure) => self.back_off(failure, cx),
            Ok(heard) => {
                *self = Self::default();
                return Some(heard);
            }
        }
        None
    }

    fn back_off(&mut self, failure: CallFailure, cx: &mut Context) {
        self.retry_after(self.failures, cx);
        self.failures = self.failures.saturating_add(1);
        self.failure = Some(failure);
    }

    /// Waits twice as long for each earlier setback, up to a limit.
    pub fn retry_after(&mut self, setbacks: u32, cx: &mut Context) {
        let doubled = FIRST_RETRY_MS.saturating_mul(2_u32.saturating_pow(setbacks));
        let longest = doubled.min(SLOWEST_RETRY_MS);
        // Up to a quarter less, so that a restarted relay isn't met by everyone at once.
        let jitter = longest * u32::from(cx.secret()[0]) / 1024;
        self.retry_in(longest - jitter, cx);
    }

    fn begin<C: Call>(
        &mut self,
        call: &C,
        timeout_ms: u32,
        cancelling: Cancelling,
        cx: &mut Context,
    ) {
        self.stop(cx);
        if !cx.device.is_asleep {
            let request = request(call, timeout_ms, cx);
            self.state = State::Calling(cx.effects.fetch(request, cancelling));
            self.is_optional = C::IS_OPTIONAL;
        }
    }

    pub fn stop(&mut self, cx: &mut Context) {
        if let State::Calling(ticket) | State::Waiting(ticket) = std::mem::take(&mut self.state) {
            cx.effects.cancel(ticket);
        }
    }
}

fn request<C: Call>(call: &C, timeout_ms: u32, cx: &Context) -> HttpRequest {
    let relay = cx.edition.relay.as_deref().unwrap_or_default();
    HttpRequest {
        method: "POST".into(),
        url: format!("{}{}", relay.trim_end_matches('/'), C::PATH),
        headers: vec![HttpHeader {
            name: "Content-Type".into(),
            value: "application/json".into(),
        }],
        body: serde_json::to_string(call).ok(),
        timeout_ms,
        limit: LARGEST_REPLY,
    }
}

/// A status alone proves nothing, since proxies and sign-in pages send those too.
fn understand<T: DeserializeOwned>(
    reply: &HttpResponse,
    is_optional: bool,
) -> Result<CallOutcome<T>, CallFailure> {
    match reply.status {
        200 => (serde_json::from_str(&reply.body).map(CallOutcome::Answer))
            .map_err(|_| CallFailure::Garbled),
        204 => Ok(CallOutcome::Unchanged),
        _ => {
            let refusal = serde_json::from_str(&reply.body).map_err(|_| CallFailure::Offline)?;
            judge(refusal, is_optional).map(CallOutcome::Refused)
        }
    }
}

/// Tells a refusal that is final from one that may pass.
fn judge(refusal: Refusal, is_optional: bool) -> Result<Cause, CallFailure> {
    match refusal.error {
        Cause::NoSuchCall | Cause::TooLarge if is_optional => Ok(refusal.error),
        Cause::NoSuchGame
        | Cause::GameFull
        | Cause::TokenInUse
        | Cause::OutOfDate
        | Cause::NotYourTurn
        | Cause::IllegalMove
        | Cause::NotNow => Ok(refusal.error),
        Cause::TooManyRequests | Cause::TooManyConnections | Cause::Unavailable => {
            Err(CallFailure::Busy)
        }
        Cause::TooManyGames => Err(CallFailure::TooManyGames),
        Cause::UnknownVersion | Cause::NoSuchCall => Err(CallFailure::Outdated),
        Cause::BadRequest | Cause::TooLarge | Cause::ForeignOrigin => Err(CallFailure::Garbled),
    }
}
