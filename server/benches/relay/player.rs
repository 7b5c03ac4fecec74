//! Simulated players, who call the relay as the apps do.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use crownhop_core::online::api::{Act, Call, Create, Join, Known, Snapshot, Watch};
use crownhop_core::online::{Action, Terms, Token};
use crownhop_core::rules::{BoardSize, DrawRule};
use reqwest::StatusCode;
use tokio::time::{Instant, sleep_until};

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    url: String,
}

impl Client {
    pub fn new(url: &str) -> Result<Self> {
        let builder = reqwest::Client::builder().no_proxy();
        Ok(Self {
            http: builder.pool_max_idle_per_host(128).build()?,
            url: url.to_owned(),
        })
    }

    async fn call<C: Call>(&self, call: &C) -> Result<Option<Snapshot>> {
        let request = self.http.post(format!("{}{}", self.url, C::PATH));
        let response = request.body(serde_json::to_vec(call)?).send().await?;
        match response.status() {
            StatusCode::OK => Ok(Some(serde_json::from_slice(&response.bytes().await?)?)),
            StatusCode::NO_CONTENT => Ok(None),
            status => bail!("{status}: {}", response.text().await?),
        }
    }
}

/// One game's part in the benchmark.
pub struct Script {
    pub opens: Instant,
    pub ends: Instant,
    /// False where open files are short: the player to move then waits without polling.
    pub both_poll: bool,
    pub moves: Vec<String>,
    pub times: Vec<Instant>,
}

impl Script {
    /// Gives, for each move, the time from when it was due until the friend had it.
    pub async fn play(self, client: Client) -> Result<Vec<Duration>> {
        sleep_until(self.opens).await;
        let (invite, host, guest) = (token()?, token()?, token()?);
        let terms = Terms {
            board: BoardSize::Classic,
            draw_rule: DrawRule::Standard,
            head_start: None,
        };
        let create = Create {
            portrait: None,
            invite,
            seat: host,
            terms,
        };
        let hosts = client.call(&create).await?.context("no room")?;
        let join = Join {
            portrait: None,
            invite,
            seat: guest,
        };
        let guests = client.call(&join).await?.context("no seat")?;
        let (first, second) = tokio::try_join!(
            self.sit(&client, host, hosts),
            self.sit(&client, guest, guests),
        )?;
        Ok([first, second].concat())
    }

    async fn sit(&self, client: &Client, seat: Token, mut seen: Snapshot) -> Result<Vec<Duration>> {
        let mut delays = Vec::new();
        loop {
            let turn = seen.room.game().moves().len();
            let my_turn = seen.room.is_turn_of(seen.you);
            let is_done = turn == self.times.len();
            let due = self.times.get(turn).unwrap_or(&self.ends);
            let known = Some(Known {
                revision: seen.room.revision(),
                friend_here: seen.friend_here,
            });
            let watch = Watch { seat, known };
            tokio::select! {
                            news = client.call(&watch), if self.both_poll || !my_turn => {
                                seen = news?.unwrap_or(seen);
                            }
                            () = sleep_until(*due), if my_turn || is_done => {
                                if is_done {
                                    return Ok(delays);
                                }
                                let stamped = seen.room.stamp(seen.you, Action::Move(self.moves[turn].clone()));
                                let position = Some(seen.room.game().position().to_string());
            seen = client.call(&Act { seat, stamped, position }).await?.context("no answer")?;
                            }
                        }
            let arrived = turn + usize::from(my_turn)..seen.room.game().moves().len();
            delays.extend(arrived.map(|turn| self.times[turn].elapsed()));
        }
    }
}

fn token() -> Result<Token> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("no randomness: {error}"))?;
    Ok(Token::from_bytes(bytes))
}
